/** What a benchmark measured, with units in the names. `--json` prints it as it is. */
export type Figures = Record<string, unknown>;

export interface Options {
  /** A smaller run, where the benchmark has one. */
  short?: boolean;
  seed: string;
  /** How many battles are played at once. */
  cores: number;
  /** Interactions a second, in the load and rush benchmarks. */
  rate: number;
  /** How often the faults benchmark kills the bot, at least. */
  kills?: number;
  /** An empty database, which the faults benchmark shares between two bots. */
  postgres?: string;
}

/** A benchmark's file exports this as `run`. Progress goes to stderr. */
export type Benchmark = (options: Options) => Figures | Promise<Figures>;
