import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Dice } from './dice.ts';
import { seededRoll } from './seeded.ts';

/** 256 random bits, in hex. */
export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** The hash of the secret as text, so that `echo -n SECRET | sha256sum` checks it. */
export function secretHash(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Each label has a stream of its own, so one order never shifts another's dice, and no roll foretells a later one. */
export function secretDice(secret: string): Dice {
  return { stream: (label) => seededRoll(createHmac('sha256', secret).update(JSON.stringify(label)).digest('hex')) };
}
