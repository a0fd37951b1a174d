// The help page, with its legend of the buttons and their keys, and the offer to install.

import { byId } from "./dom.js";
import { buttons } from "./keypad.js";

const ORDER = ["ok", "error", "deal", "bonus", "undo", "left", "right", "menu"];

for (const name of ORDER) {
  const button = /** @type {HTMLElement} */ (buttons.find((b) => b.dataset.button === name));
  const [row, key, words, title, use] = ["li", "span", "span", "b", "span"].map((tag) =>
    document.createElement(tag),
  );
  key.dataset.button = name;
  key.append(button.children[0].cloneNode(true));
  title.dataset.text = `button.${name}`;
  use.dataset.text = `use.${name}`;
  words.append(title, ": ", use);
  row.append(key, words, button.children[1].cloneNode(true));
  byId("legend").append(row);
}

addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  offer.preventDefault(); // the browser's own banner would cover the buttons
  byId("install").hidden = false;
  byId("install").onclick = () => {
    byId("install").hidden = true;
    offer.prompt();
  };
});

export const openGuide = () => /** @type {HTMLDialogElement} */ (byId("guide")).showModal();
