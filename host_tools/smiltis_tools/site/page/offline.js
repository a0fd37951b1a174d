// Has worker.js keep the site for use offline, and learns when there is a newer one.

const VERSION_FOLDER = new URL(".", import.meta.url).pathname.split("/").at(-2);

/** @type {ServiceWorkerRegistration | null} */
let registration = null;
let replaced = false;

/** Whether a reload would bring a newer version, as far as is known. */
export const isOutdated = () => replaced;

/**
 * Call it once the page has loaded all that it needs, for a new version deletes the old files.
 * @param {() => void} onNewVersion a reload will bring it from now on
 */
export async function keepOffline(onNewVersion) {
  try {
    const workers = navigator.serviceWorker;
    let wasKept = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      replaced ||= wasKept;
      wasKept = true;
      if (replaced) onNewVersion();
    });
    const ours = (registration = await workers.register("worker.js", { updateViaCache: "none" }));
    const admit = () => ours.waiting?.postMessage("take over");
    const watch = () => ours.installing?.addEventListener("statechange", admit);
    const restore = () => ours.active?.postMessage("restore");
    ours.addEventListener("updatefound", watch);
    watch();
    admit();
    restore();
    // An installed app may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      ours.update().catch(() => {});
      restore();
    });
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game plays all the same.
  }
}

/**
 * Asks the host, and gives `isOutdated` once any newer version is ready.
 * @param {AbortSignal} signal ends the wait
 */
export async function findNewVersion(signal) {
  const cancelled = new Promise((done) => signal.addEventListener("abort", done));
  if (!replaced && !signal.aborted) await Promise.race([askHost().catch(() => {}), cancelled]);
  return replaced;
}

async function askHost() {
  if (!registration?.active) {
    const text = await (await fetch("worker.js", { cache: "no-store" })).text();
    replaced ||= text.startsWith("self.SITE") && !text.includes(`${VERSION_FOLDER}/`);
    return;
  }
  await registration.update();
  const next = registration.installing ?? registration.waiting ?? registration.active;
  while (next.state !== "activated" && next.state !== "redundant") {
    await new Promise((done) => next.addEventListener("statechange", done, { once: true }));
  }
}
