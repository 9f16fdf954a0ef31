// The build settings that depend on the names of workers, crates and modules. `checks.js` fails the
// build if a rename leaves one of them without a match.

/**
 * The workers that wasm-opt processes, because a first visit waits for them.
 *
 * `noInlinePattern` is a wildcard pattern of functions that must stay separate. If the stages of the
 * sampling kernel are inlined into one function, its values no longer fit in registers. Symbol
 * names include a crate hash, as in `lda[18db…]::kernel::dense`, which the second `*` matches.
 *
 * @type {{ name: string, noInlinePattern?: string }[]}
 */
export const OPTIMIZED_WORKERS = [
  { name: "topics-worker", noInlinePattern: "*lda*::kernel::*" },
  { name: "lessons-worker" },
];

/** The workers and examples that the service worker always caches. It caches others on demand. */
export const PRECACHED_PARTS = ["topics-worker", "reader-worker", "lessons-worker", "sonnets"];
