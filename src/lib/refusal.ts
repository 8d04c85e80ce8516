/** Why something may not be done. The message is a whole sentence or two: the cause, then what would work. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly message: string,
  ) {}
}

export const badFile = (message: string): Refusal => new Refusal('bad-file', message);
