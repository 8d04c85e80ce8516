// The package has no types of its own.
declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's mate or -1. With `largest`, the heaviest of those with the most edges. */
  export default function blossom(edges: [from: number, to: number, weight: number][], largest?: boolean): number[];
}
