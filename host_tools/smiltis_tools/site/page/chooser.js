// The list of languages, and the button that opens it.

import { byId } from "./dom.js";
import { PACKS } from "./languages.js";
import { keptPack, NAMES } from "./packs.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
let current = "";

/** @param {string} code */
export function showLanguage(code) {
  const [label, name] = [byId("language-name"), NAMES.get(code) ?? code];
  if (code === current && label.textContent === name) return;
  current = label.lang = code;
  label.textContent = name;
}

/**
 * A language that has yet to be fetched shows its size.
 * @param {(code: string) => void} choose @param {string} [own] the code of an own pack
 */
export function openChooser(choose, own) {
  const kilobytes = new Intl.NumberFormat(document.documentElement.lang, {
    style: "unit",
    unit: "kilobyte",
    maximumFractionDigits: 0,
  });
  byId("languages").replaceChildren();
  for (const [code, title] of NAMES) {
    const [button, name, size] = ["button", "span", "small"].map((t) => document.createElement(t));
    name.lang = code;
    name.textContent = title;
    button.append(name, " ", size);
    byId("languages").append(button);
    button.autofocus = code === current;
    button.setAttribute("aria-current", String(code === current));
    button.onclick = () => {
      dialog.close();
      if (code !== current) choose(code);
    };
    if (code === own) continue;
    keptPack(code).then((kept) => {
      const here = kept || code === current;
      size.textContent = here ? "" : `↓ ${kilobytes.format(PACKS[code].bytes / 1000)}`;
    });
  }
  dialog.showModal();
}
