import pLimit from 'p-limit';

/** A job that is run again and again, never twice at once. */
export class Round {
  private readonly inTurn = pLimit(1);
  private next: Promise<void> | undefined;

  constructor(private readonly work: () => Promise<void>) {}

  /** Resolves after a run that began no earlier than now. */
  run(): Promise<void> {
    this.next ??= this.inTurn(() => {
      this.next = undefined;
      return this.work();
    });
    return this.next;
  }
}
