// The package has no types of its own. These are for the part that is used.
declare module 'gifenc' {
  interface Frame {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  interface Encoder {
    writeFrame(entries: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytesView(): Uint8Array;
  }
  const gifenc: { GIFEncoder(): Encoder };
  export default gifenc;
}
