// The form's first three steps: the board, its wiring, and the languages that it has room for.

import { byId } from "../dom.js";
import { PACKS } from "../languages.js";
import { write } from "../texts.js";
import { BOARDS, LANGUAGES, WIRINGS } from "./parts.js";

/** @param {string} name */
const inputs = (name) => [...byId(name).querySelectorAll("input")];

/** @param {string} name */
const ticked = (name) => inputs(name).flatMap((input) => (input.checked ? [input.value] : []));

/**
 * Gives the two lines of its label.
 * @param {string} name @param {"radio" | "checkbox"} type @param {string} value
 */
function addOption(name, type, value) {
  const [label, words, title, more] = ["label", "span", "span", "small"].map((tag) =>
    document.createElement(tag),
  );
  words.append(title, " ", more);
  label.append(Object.assign(document.createElement("input"), { type, name, value }), words);
  byId(name).append(label);
  return { title, more };
}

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
inputs("board")[0].checked = true;

let languagesTouched = false;
let wiringTouched = false;
byId("languages").addEventListener("change", () => (languagesTouched = true));
byId("wiring").addEventListener("change", () => (wiringTouched = true));

/** @param {string} board */
function settleWiring(board) {
  const { wirings } = BOARDS[board];
  const [chosen] = ticked("wiring");
  const wiring = wiringTouched && wirings.includes(chosen) ? chosen : wirings[0];
  for (const input of inputs("wiring")) {
    input.checked = input.value === wiring;
    /** @type {HTMLElement} */ (input.parentElement).hidden = !wirings.includes(input.value);
  }
  byId("pins").textContent = WIRINGS[wiring].source;
  byId("panel").hidden = WIRINGS[wiring].fixesPanel;
  byId("clone").hidden = board !== "pico";
  return wiring;
}

/**
 * None if they will not do.
 * @param {number} room blocks for packs @param {string} reader the page's language
 */
function settleLanguages(room, reader) {
  if (!languagesTouched) {
    for (const input of inputs("languages")) input.checked = [reader, "en"].includes(input.value);
  }
  const codes = ticked("languages").sort((a, b) => Number(b === reader) - Number(a === reader));
  const free = codes.reduce((n, code) => n - LANGUAGES[code].blocks, room);
  for (const input of inputs("languages")) {
    input.disabled = !input.checked && LANGUAGES[input.value].blocks > free;
  }
  const fault = !codes.length ? "none" : free < 0 ? "too-many" : null;
  byId("first").classList.toggle("fault", Boolean(fault));
  write(byId("first"), `install.languages.${fault ?? "first"}`, PACKS[codes[0]]?.name);
  const others = inputs("languages").filter((input) => !input.checked);
  byId("full").hidden = Boolean(fault) || !others.length || others.some((i) => !i.disabled);
  return fault ? [] : codes;
}

/**
 * Brings the steps in line with each other, and gives what is chosen. The gadget is to start in
 * the first of `codes`.
 * @param {string} reader the page's language
 * @param {import("./uf2.js").Stock | null} stock which knows best how large its file system is
 */
export function settle(reader, stock) {
  const [board] = ticked("board");
  const { blocks, blocksForPacks } = BOARDS[board];
  const room = blocksForPacks + (stock?.board === board ? stock.blocks - blocks : 0);
  return { board, wiring: settleWiring(board), codes: settleLanguages(room, reader) };
}
