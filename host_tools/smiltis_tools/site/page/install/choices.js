// The page's language and its first three steps: the board, its wiring, and the languages that it
// has room for. The form only shows `wishes`, which the history keeps for Back and for a reload.

import { byId } from "../dom.js";
import { PACKS } from "../languages.js";
import { Store } from "../storage.js";
import { browserLanguage, translate, write } from "../texts.js";
import { addOption, inputs, tick, ticked } from "./options.js";
import { BOARDS, LANGUAGES, WIRINGS } from "./parts.js";

/**
 * What the maker has chosen. Another version of the page may have kept it.
 * @type {{reader?: string, board?: string, wiring?: string, languages?: string[]}}
 */
const wishes = history.state ?? {};
const readers = /** @type {HTMLSelectElement} */ (byId("reader"));
const gameLanguage =
  new URLSearchParams(location.search).get("language") ?? new Store().load()?.language;

for (const [key, board] of Object.entries(BOARDS)) {
  addOption("board", "radio", key).title.textContent = board.title;
}
for (const name of Object.keys(WIRINGS)) {
  const { title, more } = addOption("wiring", "radio", name);
  title.dataset.text = `install.wiring.${name}`;
  more.textContent = name;
}
for (const code of Object.keys(LANGUAGES)) {
  const { title } = addOption("languages", "checkbox", code);
  Object.assign(title, { lang: code, textContent: PACKS[code].name });
}
for (const [code, { name }] of Object.entries(PACKS)) {
  readers.add(Object.assign(new Option(name, code), { lang: code }));
}

/** @param {keyof typeof wishes} name @param {() => string | string[]} read */
function remember(name, read) {
  byId(name).addEventListener("change", () => {
    history.replaceState(Object.assign(wishes, { [name]: read() }), "");
  });
}
remember("reader", () => readers.value);
remember("board", () => ticked("board")[0]);
remember("wiring", () => ticked("wiring")[0]);
remember("languages", () => ticked("languages"));

/** The first wish that is on offer. @param {string[]} offered @param {unknown[]} wanted */
const firstOf = (offered, ...wanted) =>
  String(wanted.find((wish) => offered.includes(String(wish))) ?? offered[0]);

/** @param {string} board */
function settleWiring(board) {
  const { wirings } = BOARDS[board];
  const wiring = firstOf(wirings, wishes.wiring);
  tick("wiring", [wiring]);
  byId("unsuited").hidden = wiring === (wishes.wiring ?? wiring);
  write(byId("unsuited"), "install.wiring.unsuited", wishes.wiring);
  for (const input of inputs("wiring")) {
    /** @type {HTMLElement} */ (input.parentElement).hidden = !wirings.includes(input.value);
  }
  byId("pins").textContent = WIRINGS[wiring].source;
  byId("panel").hidden = WIRINGS[wiring].fixesPanel;
  byId("clone").hidden = board !== "pico";
  return wiring;
}

/** The largest packs go first. @param {string[]} codes @param {number} free blocks, below 0 */
function fewestToDrop(codes, free) {
  const sizes = codes.map((code) => LANGUAGES[code].blocks).sort((a, b) => b - a);
  let dropped = 0;
  while (free < 0 && dropped < sizes.length) free += sizes[dropped++];
  return dropped;
}

/**
 * None if they will not do.
 * @param {number} room blocks for packs @param {string} reader the page's language
 */
function settleLanguages(room, reader) {
  tick("languages", wishes.languages ?? [reader, "en"]);
  const codes = ticked("languages").sort((a, b) => Number(b === reader) - Number(a === reader));
  const free = codes.reduce((n, code) => n - LANGUAGES[code].blocks, room);
  for (const input of inputs("languages")) {
    input.disabled = !input.checked && LANGUAGES[input.value].blocks > free;
  }
  const fault = !codes.length ? "none" : free < 0 ? "too-many" : null;
  byId("first").classList.toggle("fault", Boolean(fault));
  const blank = free < 0 ? String(fewestToDrop(codes, free)) : PACKS[codes[0]]?.name;
  write(byId("first"), `install.languages.${fault ?? "first"}`, blank);
  const others = inputs("languages").filter((input) => !input.checked);
  byId("full").hidden = Boolean(fault) || !others.length || others.some((i) => !i.disabled);
  return fault ? [] : codes;
}

/**
 * Brings the steps in line with each other, and gives what is chosen. The gadget is to start in
 * the first of `codes`.
 * @param {import("./uf2.js").Stock | null} stock which knows best how large its file system is
 */
export function settle(stock) {
  const reader = firstOf(Object.keys(PACKS), wishes.reader, gameLanguage, browserLanguage());
  const board = firstOf(Object.keys(BOARDS), wishes.board);
  translate((readers.value = reader));
  tick("board", [board]);
  const { blocks, blocksForPacks } = BOARDS[board];
  const room = blocksForPacks + (stock?.board === board ? stock.blocks - blocks : 0);
  return { board, wiring: settleWiring(board), codes: settleLanguages(room, reader) };
}
