export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;

/** Such as "−2 cover" and "+2 stern", leaving out what adds nothing. */
export function modifierWords(modifiers: Record<string, number> = {}): string[] {
  return Object.entries(modifiers).flatMap(([name, amount]) => (amount === 0 ? [] : `${signed(amount)} ${name}`));
}
