// Groups of boxes to tick. A group has the id of its name.

import { byId } from "../dom.js";

/** @param {string} name */
export const inputs = (name) => [...byId(name).querySelectorAll("input")];

/** @param {string} name */
export const ticked = (name) => inputs(name).flatMap((input) => (input.checked ? [input.value] : []));

/**
 * Gives the two lines of its label.
 * @param {string} name @param {"radio" | "checkbox"} type @param {string} value
 */
export function addOption(name, type, value) {
  const [label, words, title, more] = ["label", "span", "span", "small"].map((tag) =>
    document.createElement(tag),
  );
  words.append(title, " ", more);
  const input = document.createElement("input");
  // With autocomplete, the browser would tick it again after Back, and tell nobody.
  label.append(Object.assign(input, { type, name, value, autocomplete: "off" }), words);
  byId(name).append(label);
  return { title, more };
}

/** @param {string} name @param {string[]} values */
export function tick(name, values) {
  for (const input of inputs(name)) input.checked = values.includes(input.value);
}
