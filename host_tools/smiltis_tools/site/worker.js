// The service worker. It keeps one whole version of the site, and serves from that alone.
// The language packs are kept apart, by page/packs.js, and only those that have been chosen.

/**
 * The builder puts these before this text.
 * @type {{version: string, files: string[], packs: string[]}}
 */
const { version, files, packs } = /** @type {any} */ (self).SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const ours = `smiltis ${scope} `; // a host may have the site in several folders
const PACKS = `smiltis-packs ${scope}`;
const PAGE = new URL("index.html", scope).href;

/** @param {string} name @returns {Promise<[string, Response]>} */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const body = await response.blob();
  if (name === "index.html" && !(await body.text()).includes(version)) {
    throw new Error("index.html is of another version");
  }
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
  const wanted = packs.filter((name) => codes.includes(codeOf(name)) && isNew(name));
  await keep(PACKS, await Promise.all(wanted.map(download)));
}

/** @param {string} cacheName @param {[string, Response][]} responses */
async function keep(cacheName, responses) {
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map(([name, response]) => cache.put(name, response)));
}

async function install() {
  const responses = await Promise.all(files.map(download));
  await renewPacks();
  await keep(ours + version, responses);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + version) await caches.delete(name);
  }
  const cache = await caches.open(PACKS);
  for (const request of await cache.keys()) {
    if (!packs.some((name) => request.url.endsWith(name))) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(url === scope ? PAGE : url, { cacheName: ours + version });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
