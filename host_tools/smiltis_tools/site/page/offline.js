// Has worker.js keep the site for use offline, and learns when there is a newer one.

/**
 * Call it once the page has loaded all that it needs, for a new version deletes the old files.
 * @param {() => void} onNewVersion a reload will bring it from now on
 */
export async function keepOffline(onNewVersion) {
  try {
    const workers = navigator.serviceWorker;
    let wasKept = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (wasKept) onNewVersion();
      wasKept = true;
    });
    const registration = await workers.register("worker.js", { updateViaCache: "none" });
    const admit = () => registration.waiting?.postMessage("take over");
    const watch = () => registration.installing?.addEventListener("statechange", admit);
    registration.addEventListener("updatefound", watch);
    watch();
    admit();
    // An installed app may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game plays all the same.
  }
}
