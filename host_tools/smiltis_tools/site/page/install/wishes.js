// The form that says what an update is to change.

import { byId } from "../dom.js";
import { PACKS } from "../languages.js";
import { text } from "../texts.js";
import { addOption, tick, ticked } from "./options.js";
import { BOARDS, LANGUAGES, WIRINGS } from "./parts.js";

/** @param {string} id */
const select = (id) => /** @type {HTMLSelectElement} */ (byId(id));
const words = /** @type {HTMLTextAreaElement} */ (byId("words"));

/** @type {FoundBoard | null} */
let board = null;
/** @type {{code: string, name: string, digits: string} | null} */
let ownPack = null;

for (const code of Object.keys(LANGUAGES)) {
  const { title } = addOption("wanted", "checkbox", code);
  Object.assign(title, { lang: code, textContent: PACKS[code].name });
}

/** It keeps the choice if it can. @param {string} id @param {string[][]} options value, text */
function offer(id, options, otherwise = "") {
  const values = options.map(([value]) => value);
  const chosen = [select(id).value, otherwise].find((value) => values.includes(value));
  select(id).replaceChildren(...options.map(([value, name]) => new Option(name, value)));
  select(id).value = chosen ?? values[0] ?? "";
}

/** After any change, also of the page's language. */
export function refreshWishes() {
  if (!board) return;
  const { model, wiring, own, language } = board;
  const suited = model ? BOARDS[model].wirings : Object.keys(WIRINGS);
  const named = suited.map((name) => [name, `${name}: ${text(`install.wiring.${name}`)}`]);
  offer("rewire", [["", wiring === null ? "?" : `${text("install.keep")}: ${wiring}`], ...named]);
  const names = new Map(ticked("wanted").map((code) => [code, PACKS[code].name]));
  for (const code of own) names.set(code, PACKS[code]?.name ?? code);
  if (ownPack) names.set(ownPack.code, ownPack.name);
  if (!words.value) select("words-language").value = "";
  offer("words-language", [...names], language);
  byId("pack-name").textContent = ownPack ? `${ownPack.name} (${ownPack.code})` : "";
}

/** @param {FoundBoard} found @param {boolean} anew false keeps the wishes of an unfinished update */
export function wishFor(found, anew) {
  board = found;
  if (anew) {
    const hasNone = !found.languages.length && !found.own.length;
    tick("wanted", hasNone ? [document.documentElement.lang, "en"] : found.languages);
    ownPack = null;
    words.value = select("rewire").value = select("panel-kind").value = "";
  }
  refreshWishes();
}

/** @param {typeof ownPack} pack */
export function addPack(pack) {
  ownPack = pack;
  refreshWishes();
}

export const namedWiring = () => select("rewire").value || null;

/** As the job "update" takes them. A gadget that must change its language takes the first. */
export function wishes() {
  const reader = document.documentElement.lang;
  return {
    languages: ticked("wanted").sort((a, b) => Number(b === reader) - Number(a === reader)),
    wiring: namedWiring(),
    panel: select("panel-kind").value || null,
    pack: ownPack?.digits ?? null,
    words: words.value.trim() && words.value.normalize("NFC"),
    wordsLanguage: select("words-language").value,
  };
}
