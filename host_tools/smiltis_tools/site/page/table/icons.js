// The small pictures, each in a square of 24. The buttons' are the keypad's own.

import { html } from "../lit-html.js";
import { buttons } from "../keypad.js";

/** @type {Record<string, string>} */
const LINES = {
  pause: "M8.5 5v14m7-14v14",
  close: "m6 6 12 12m0-12L6 18",
  back: "M20 12H5m6-7-7 7 7 7",
  on: "m9 5 7 7-7 7",
  less: "M5 12h14",
  more: "M5 12h14m-7-7v14",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  again: "M5 5v14M19 5l-9 7 9 7z",
  pencil: "m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.5 5L20 20",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
  child: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m5.5 2.5c2 2.5 5 2.5 7 0M9 10v.1m6-.1v.1",
};

/** @type {Record<string, string>} */
const SOLIDS = {
  play: "M7 4v16l13-8z",
  flag: "M5 2h2v1.5h13l-3.5 5 3.5 5H7V22H5z",
  cup: "M7 3h10v2h4v3c0 2.5-2 4.3-4.6 4.5A5 5 0 0 1 13 15v3h4v3H7v-3h4v-3a5 5 0 0 1-3.4-2.5C5 12.3 3 10.5 3 8V5h4zM5 7v1c0 1 .8 2 2 2.3V7zm12 0v3.3c1.2-.3 2-1.3 2-2.3V7z",
  joker: "M2.5 7.5 7.5 12 12 4l4.5 8 5-4.5L19 18H5zM5 19.5h14V22H5z",
  horse: "M6 22h13c0-4 .8-7 .2-11-.7-4.5-3.7-7-7.2-7.4L11 1.5 9.3 4.2c-1.5 1-2.5 3.3-3.5 5.1l-2.3 3.5c-.4.8 0 1.5.7 2l1.2.7c.7.3 1.3 0 1.8-.6l1-1.2c1.3 0 2.5-.6 3.4-1.5C11.6 16 6.8 17 6 22zM9 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  hand: "M7 5.5a1.4 1.4 0 0 1 2.8 0V11h.6V3.4a1.4 1.4 0 0 1 2.8 0V11h.6V4.4a1.4 1.4 0 0 1 2.8 0v7.1h.6V7.4a1.4 1.4 0 0 1 2.8 0V15c0 4.5-2.5 7-6.5 7-3 0-4.7-1.3-6.2-3.5l-4.1-5.6A1.5 1.5 0 0 1 5.5 11L7 12.8z",
};

for (const button of buttons) {
  const path = /** @type {SVGPathElement} */ (button.querySelector("path"));
  const kind = path.matches(".solid") ? SOLIDS : LINES;
  kind[String(button.dataset.button)] = String(path.getAttribute("d"));
}

/** @param {string} name */
export const iconPath = (name) => SOLIDS[name] ?? LINES[name];

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon ${name in SOLIDS ? "filled" : ""}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${iconPath(name)} />
  </svg>`;
