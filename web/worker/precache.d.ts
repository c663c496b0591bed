/** Every file of the build, listed by scripts/site/worker.js. */
declare const PRECACHE: import("workbox-precaching").PrecacheEntry[];
