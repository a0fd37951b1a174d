// The service worker. It keeps one whole version of the site, and serves from that alone.
// The language packs are kept apart, by page/packs.js, and only those that have been chosen.

/**
 * The builder puts these before this text. Each file's name leads to its hash.
 * @type {{version: string, files: Record<string, string>, packs: Record<string, string>}}
 */
const { version, files, packs } = /** @type {any} */ (self).SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const ours = `smiltis ${scope} `; // a host may have the site in several folders
const PACKS = `smiltis-packs ${scope}`;

/**
 * It fails on anything but the file itself, such as the index.html that a host sends in its place.
 * @param {string} name @returns {Promise<[string, Response]>}
 */
async function download(name) {
  const integrity = files[name] ?? packs[name];
  // The browser's own copy saves a transfer, but may be just such a wrong answer.
  const response = await fetch(name, { integrity, cache: "no-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  const body = await response.blob();
  // A new response, because one that was redirected cannot answer a navigation.
  const type = response.headers.get("Content-Type") ?? "";
  const headers = { "Content-Type": name.endsWith(".txt") ? "text/plain; charset=utf-8" : type };
  return [name, new Response(body, { headers })];
}

/** @param {string} path */
const codeOf = (path) => path.replace(/.*\/|-\w+\.pack$/g, "");

/** It kept no packs apart, but had Latvian and English within it. */
async function hasFirstRelease() {
  for (const name of await caches.keys()) {
    const kept = name.startsWith(ours) && (await (await caches.open(name)).keys());
    if (kept && !kept.some(({ url }) => url.endsWith("/packs.js"))) return true;
  }
  return false;
}

/** What played offline in the old version must do so in the new. */
async function renewPacks() {
  const kept = await (await caches.open(PACKS)).keys();
  const codes = kept.map(({ url }) => codeOf(url));
  if (await hasFirstRelease()) codes.push("lv", "en");
  const isNew = (/** @type {string} */ name) => !kept.some(({ url }) => url.endsWith(name));
  const wanted = Object.keys(packs).filter((name) => codes.includes(codeOf(name)) && isNew(name));
  await keep(PACKS, await Promise.all(wanted.map(download)));
}

/** @param {string} cacheName @param {[string, Response][]} responses */
async function keep(cacheName, responses) {
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map(([name, response]) => cache.put(name, response)));
}

async function install() {
  const responses = await Promise.all(Object.keys(files).map(download));
  await renewPacks();
  await keep(ours + version, responses);
}

/** @param {string} name */
const keptFile = (name) => caches.match(name, { cacheName: ours + version });

/** The user, the browser or another site of this origin may have deleted the caches. */
async function restore() {
  const lost = [];
  for (const name of Object.keys(files)) if (!(await keptFile(name))) lost.push(name);
  if (lost.length) await keep(ours + version, await Promise.all(lost.map(download)));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + version) await caches.delete(name);
  }
  const cache = await caches.open(PACKS);
  for (const request of await cache.keys()) {
    if (!(request.url.slice(scope.length) in packs)) await cache.delete(request);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  // Offline, nothing can be restored. The next visit asks again.
  event.waitUntil(event.data === "restore" ? restore().catch(() => {}) : worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  // The rest is left to the browser, for a page cannot cancel a fetch that is made here.
  if (request.method === "GET" && request.url.startsWith(scope) && Object.hasOwn(files, name)) {
    event.respondWith(keptFile(name).then((response) => response ?? fetch(request)));
  }
});
