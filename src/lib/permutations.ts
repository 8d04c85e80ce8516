/** Each order that these could be put in, starting with their own. */
export function permutations<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, nth) => permutations(items.toSpliced(nth, 1)).map((rest) => [first, ...rest]));
}
