// Puts what the board's jobs find and refuse into the page's words. All of it is set as text.

import { write } from "../texts.js";

/** @type {Record<string, string>} */
export const SYMBOLS = {
  ok: "✓", error: "✗", deal: "↻", left: "◀", right: "▶", bonus: "★", undo: "↶", menu: "≡",
};

/**
 * A name's third part is only for the command's finer words.
 * @param {HTMLElement} element @param {string} name @param {unknown} [value]
 */
export function say(element, name, value = "") {
  const [subject, state] = name.split(".");
  let blank = String(value);
  if (subject.startsWith("button")) blank = blank.replace(/[a-z]+(?= \(GP)/g, (b) => SYMBOLS[b]);
  if (subject === "supply" && Number(value)) {
    blank = Number(value).toLocaleString(document.documentElement.lang);
  }
  write(element, `install.said.${subject}${state ? `.${state}` : ""}`, blank);
  return element;
}

/** @param {string} name @param {unknown} value @param {string} [className] */
export const line = (name, value, className = "") =>
  say(Object.assign(document.createElement("li"), { className }), name, value);
