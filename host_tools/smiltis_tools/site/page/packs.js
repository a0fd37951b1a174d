// Fetches a language pack, and keeps it for use offline. worker.js renews the packs that are kept.

import { PACKS } from "./languages.js";

const SITE = new URL("..", import.meta.url);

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
  const response = await fetch(address(code), { integrity: PACKS[code].integrity, signal });
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} code @param {AbortSignal} [signal] */
export async function fetchPack(code, signal) {
  const kept = await keptPack(code);
  if (kept) return new Uint8Array(await kept.arrayBuffer());
  const pack = await downloadPack(code, signal);
  // With no room for it, it still serves for this visit.
  await (await openCache())?.put(address(code), new Response(pack)).catch(() => {});
  return pack;
}
