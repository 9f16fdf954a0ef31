interface ManifestEntry {
  path: string;
  integrity: string;
  bytes: number;
}

/** Written by scripts/site/offline.js. `core` is cached on installation, and `extras` on demand. */
declare const BUILD: { id: string; core: ManifestEntry[]; extras: ManifestEntry[] };
