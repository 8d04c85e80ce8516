/** What a benchmark measured, with units in the names. `--json` prints it as it is. */
export type Figures = Record<string, unknown>;

/** A benchmark's file exports this as `run`. Progress goes to stderr. */
export type Benchmark = () => Figures | Promise<Figures>;
