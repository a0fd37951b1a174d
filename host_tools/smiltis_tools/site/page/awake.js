// Keeps the screen from going off.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !lock) {
    lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

/** A browser may take the lock back, or grant it only in a gesture. So call this in each. */
export function renewAwake() {
  const asked = lock;
  asked?.then((held) => {
    if (lock !== asked || (held && !held.released)) return;
    lock = null;
    keepAwake(true);
  });
}
