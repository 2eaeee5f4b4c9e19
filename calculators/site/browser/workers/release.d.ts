/** Written by site/offline.py. `files` maps each address to its hash; `live` is true in `serve`. */
declare const RELEASE: { live: boolean; files: Record<string, string> };
