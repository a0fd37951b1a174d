// For a blank board: makes one UF2 file of MicroPython's own and the gadget's files.

import { byId, fromBase64, save } from "../dom.js";
import { downloadPack } from "../packs.js";
import { text, write } from "../texts.js";
import { settle } from "./choices.js";
import { fileSystem } from "./littlefs.js";
import { BOARDS, CODE, LANGUAGES, WIRINGS } from "./parts.js";
import { Refusal } from "./refusal.js";
import { gadgetImage, readStock } from "./uf2.js";
import { refreshUsb } from "./usb.js";

const picker = /** @type {HTMLInputElement} */ (byId("stock"));

/** @type {{name: string, stock: import("./uf2.js").Stock | Refusal} | null} */
let given = null;
/** @type {"making" | "made" | "failed" | null} */
let progress = null;

/** @param {string} id @param {string | null} name @param {string} [blank] */
function say(id, name, blank) {
  if (name) write(byId(id), `install.${name}`, blank);
  else byId(id).textContent = byId(id).dataset.text = "";
}

/** Says whether the file will do, and gives it if so. @param {string} board */
function judge(board) {
  if (!given) return null;
  let { stock } = given;
  if (!(stock instanceof Refusal) && stock.board !== board) {
    stock = new Refusal("other-board", BOARDS[stock.board].title);
  }
  byId("given").textContent = given.name;
  byId("verdict").className = stock instanceof Refusal ? "fault" : "good";
  if (stock instanceof Refusal) say("verdict", `refused.${stock.message}`, stock.blank);
  else say("verdict", "stock.good", stock.version);
  return stock instanceof Refusal ? null : stock;
}

function refresh() {
  const usable = given && !(given.stock instanceof Refusal) ? given.stock : null;
  const { board, wiring, codes } = settle(usable);
  refreshUsb();
  document.title = text("install.title");
  const { download } = BOARDS[board];
  Object.assign(byId("source"), { href: download, textContent: download.split("//")[1] });

  const stock = judge(board);
  const name = `smiltis-${board}-${wiring}.uf2`;
  say("make", "finish.make", name);
  byId("make").toggleAttribute("disabled", !stock || !codes.length || progress === "making");
  byId("make").onclick = stock && (() => make(name, stock, wiring, codes));
  byId("progress").className = progress === "failed" ? "fault" : progress === "made" ? "good" : "";
  const { text: fault, blank } = byId("first").dataset;
  if (!codes.length) write(byId("progress"), String(fault), blank);
  else say("progress", stock ? progress && `finish.${progress}` : "finish.waiting");
}

/** @param {typeof progress} now */
function report(now) {
  progress = now;
  refresh();
}

/**
 * @param {string} name @param {import("./uf2.js").Stock} stock @param {string} wiring
 * @param {string[]} codes
 */
async function make(name, stock, wiring, codes) {
  report("making");
  try {
    /** @type {Record<string, Uint8Array>} */
    const files = {};
    const code = CODE[BOARDS[stock.board].build];
    const encoded = { ...code, ...WIRINGS[wiring].files, ...LANGUAGES[codes[0]].settings };
    for (const [path, digits] of Object.entries(encoded)) files[path] = fromBase64(digits);
    const packs = await Promise.all(codes.map((code) => downloadPack(code)));
    codes.forEach((code, at) => (files[LANGUAGES[code].path] = packs[at]));
    save(name, gadgetImage(stock, fileSystem(files, stock.blocks)));
    report("made");
  } catch (error) {
    console.error(error);
    report("failed");
  }
}

/** @param {File | undefined} file */
async function take(file) {
  if (!file) return;
  const stock = await readStock(file).catch((/** @type {Refusal} */ refusal) => refusal);
  given = { name: file.name, stock };
  picker.value = ""; // or a new download of the same name would be no change
  onChange();
}

const onChange = () => report(progress === "making" ? progress : null);

addEventListener("change", ({ target }) => (target === picker ? take(picker.files?.[0]) : onChange()));
byId("pick").addEventListener("click", () => picker.click());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.files.length) return; // text, on its way to the box for own words
  event.preventDefault();
  await take(event.dataTransfer.files[0]);
  byId("verdict").scrollIntoView({ block: "nearest" });
});
refresh();
byId("steps").hidden = false;
byId("loading").hidden = true;
