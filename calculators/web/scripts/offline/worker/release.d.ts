/** Written by publish/offline.py. */
declare const RELEASE: {
  /** True in `serve`. */
  live: boolean;
  /** Each address, and its hash. */
  files: Record<string, string>;
  /** The 404 page. */
  notFound: string;
};
