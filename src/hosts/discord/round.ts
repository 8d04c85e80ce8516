/** A job that is run again and again, never twice at once. */
export class Round {
  private running: Promise<void> = Promise.resolve();
  private queued = false;

  constructor(private readonly work: () => Promise<void>) {}

  /** Resolves after a run that began no earlier than now. */
  run(): Promise<void> {
    if (this.queued) return this.running;
    this.queued = true;
    this.running = this.running.then(() => {
      this.queued = false;
      return this.work();
    });
    return this.running;
  }
}
