// A language pack of one's own. The page keeps one, and starts again whenever that changes.
// It is stored as JSON: the name of its `file`, and its `data` in Base64.

import { byId, fromBase64, toBase64 } from "../dom.js";
import { PACKS } from "../languages.js";
import { NAMES } from "../packs.js";
import { browserLanguage, write } from "../texts.js";

const FORMAT = 1;
const KEY = `smiltis:${new URL("../..", import.meta.url).pathname}.pack`;
const MOST_BYTES = 1 << 20;

/** @returns {{ format?: number, file?: string, data?: string } | null} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch (error) {
    return error instanceof SyntaxError ? {} : null;
  }
}

/** @param {string} [data] */
function bytesOf(data = "") {
  try {
    return fromBase64(data);
  } catch {
    return new Uint8Array();
  }
}

/**
 * Gives the kept pack to the gadget, in place of a built-in one with its code.
 * @param {Bridge} bridge @param {import("../loaded-packs.js").LoadedPacks} packs
 * @param {import("./words.js").Tell} tell
 */
export function loadOwnPack(bridge, packs, tell) {
  const item = stored();
  if (!item) return;
  const file = String(item.file ?? ".pack");
  byId("pack-remove").hidden = false;
  write(byId("pack-remove"), "pack.remove", file);
  const bytes = bytesOf(item.data);
  const pack = item.format === FORMAT ? bridge.checkPack(bytes) : null;
  if (!pack) return tell("pack-unreadable", file);
  bridge.putPack(pack.code, bytes);
  packs.whole.add(pack.code);
  packs.own = pack;
  NAMES.set(pack.code, pack.name);
}

/**
 * @param {import("../session.js").Session} session
 * @param {(language: string | null) => void} restart the page, and change to this language
 */
export function listenForPacks(session, restart) {
  const input = /** @type {HTMLInputElement} */ (byId("pack-file"));
  /** @param {string} name @param {string} file */
  const refuse = (name, file) => write(byId("pack-said"), `pack.${name}`, file);
  byId("chooser").addEventListener("close", () => {
    delete byId("pack-said").dataset.text;
    byId("pack-said").textContent = "";
  });
  byId("pack-open").addEventListener("click", () => input.click());

  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const content = file.size <= MOST_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    input.value = ""; // so the same file can be chosen again, once it is mended
    const bytes = new Uint8Array(content ?? []);
    const pack = session.bridge.checkPack(bytes);
    if (!pack) return refuse("unfit", file.name);
    // Starting again would lose a game that cannot be saved.
    if (session.store.trouble) return refuse("unkept", file.name);
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, file: file.name, data: toBase64(bytes) }));
    } catch {
      return refuse("unkept", file.name);
    }
    await leaveOwnLanguage();
    restart(pack.code);
  });

  byId("pack-remove").addEventListener("click", async () => {
    await leaveOwnLanguage();
    localStorage.removeItem(KEY);
    restart(null);
  });

  async function leaveOwnLanguage() {
    if (!Object.hasOwn(PACKS, String(session.language))) await session.changeLanguage(browserLanguage());
  }
}
