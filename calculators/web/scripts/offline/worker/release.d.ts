/** Each file's hash, by its address. */
type Files = Record<string, string>;

/** publish/offline.py writes this at the top of sw.js. */
declare const RELEASE: {
  /** Under `serve`, the host always answers first. */
  live: boolean;
  /** What every language needs. */
  shared: Files;
  /** The hash of each language's own list, by its folder. English, with none, is first. */
  editions: Files;
};
