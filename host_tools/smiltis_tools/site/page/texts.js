// The site's own words, from ../texts. The panel's come from the language packs.

import { PACKS, TEXTS } from "./languages.js";

/**
 * The first of the browser's languages that has a pack. Latvian goes before English wherever it
 * stands, since most who speak it have their browser in English.
 */
export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const known = codes.map((code) => (code === "ltg" ? "lv" : code)).filter((code) => code in PACKS);
  return known[0] === "en" && known.includes("lv") ? "lv" : (known[0] ?? "en");
}

/** @param {string} name */
export const hasText = (name) => name in TEXTS.en;

/** @param {string} name @param {string} [blank] */
export const text = (name, blank = "") =>
  (TEXTS[document.documentElement.lang][name] ?? TEXTS.en[name]).replace("{}", () => blank);

/**
 * Gives an element a text that follows the language from now on.
 * @param {HTMLElement} element @param {string} name @param {string} [blank]
 */
export function write(element, name, blank = "") {
  Object.assign(element.dataset, { text: name, blank });
  element.textContent = text(name, blank);
}

/** The same for its accessible name. @param {HTMLElement} element @param {string} name */
export function label(element, name) {
  element.dataset.label = name;
  element.setAttribute("aria-label", text(name));
  element.title = text(name);
}

let shown = "";

/** @param {string} language */
export function translate(language) {
  if (language === shown) return;
  shown = language;
  document.documentElement.lang = language in TEXTS ? language : "en";
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { text: name, blank, label: labelName } = element.dataset;
    if (name) write(element, name, blank);
    if (labelName) label(element, labelName);
  }
}
