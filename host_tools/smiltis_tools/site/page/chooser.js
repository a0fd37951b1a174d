// The list of languages, and the button that opens it.

import { byId } from "./dom.js";
import { PACKS } from "./languages.js";
import { keptPack } from "./packs.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
let current = "";

const rows = Object.entries(PACKS).map(([code, pack]) => {
  const [button, name, size] = ["button", "span", "small"].map((t) => document.createElement(t));
  name.lang = code;
  name.textContent = pack.name;
  button.append(name, " ", size);
  byId("languages").append(button);
  return { code, button, size };
});

/** @param {string} code */
export function showLanguage(code) {
  if (code === current) return;
  current = byId("language-name").lang = code;
  byId("language-name").textContent = PACKS[code].name;
}

/** A language that has yet to be fetched shows its size. @param {(code: string) => void} choose */
export function openChooser(choose) {
  const kilobytes = new Intl.NumberFormat(document.documentElement.lang, {
    style: "unit",
    unit: "kilobyte",
    maximumFractionDigits: 0,
  });
  for (const { code, button, size } of rows) {
    button.autofocus = code === current;
    button.setAttribute("aria-current", String(code === current));
    button.onclick = () => {
      dialog.close();
      if (code !== current) choose(code);
    };
    keptPack(code).then((kept) => {
      const here = kept || code === current;
      size.textContent = here ? "" : `↓ ${kilobytes.format(PACKS[code].bytes / 1000)}`;
    });
  }
  dialog.showModal();
}
