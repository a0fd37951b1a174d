// Fetches a language pack, and keeps it for use offline. worker.js renews the packs that are kept.

import { PACKS } from "./languages.js";

const SITE = new URL("..", import.meta.url);

/** Each language's name by its code. An own pack adds to them. */
export const NAMES = new Map(Object.entries(PACKS).map(([code, { name }]) => [code, name]));

/** @param {string} code */
const address = (code) => new URL(PACKS[code].file, SITE);

/** Plain HTTP and blocked storage allow none. */
async function openCache() {
  try {
    return await caches.open(`smiltis-packs ${SITE}`);
  } catch {
    return null;
  }
}

/** @param {string} code */
export const keptPack = async (code) => (await openCache())?.match(address(code));

/**
 * It fails on anything but the pack itself, such as a hotel's log-in page.
 * @param {string} code @param {AbortSignal} [signal]
 */
export async function downloadPack(code, signal) {
  // In the browser's own cache a request that hangs holds up the next, and a wrong answer stays.
  // So that cache serves only where the packs have none of their own.
  const cache = "caches" in self ? "no-store" : "default";
  const response = await fetch(address(code), { integrity: PACKS[code].integrity, cache, signal });
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {ArrayBuffer} bytes */
async function integrityOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @param {string} code @param {AbortSignal} [signal] */
export async function fetchPack(code, signal) {
  const kept = await (await keptPack(code))?.arrayBuffer();
  if (kept && (await integrityOf(kept)) === PACKS[code].integrity) return new Uint8Array(kept);
  const pack = await downloadPack(code, signal);
  // With no room for it, it still serves for this visit.
  await (await openCache())?.put(address(code), new Response(pack)).catch(() => {});
  return pack;
}
