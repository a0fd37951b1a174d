// Tells a screen reader what has changed in the table view: the parts that are marked `data-say`.
// In the gadget's look they also stand for the panel.

import { byId } from "./dom.js";

/** @type {string[]} */
let said = [];

/** @param {Element} part */
const inWords = (part) =>
  (part.getAttribute("aria-label") ?? part.textContent ?? "")
    .replace(/\s+/g, " ")
    .replace(/ ([,.:])/g, "$1")
    .trim()
    .replace(/[^.!?]$/, "$&.");

/** @param {boolean} isNew whether it is another screen, and so all news */
export function speak(isNew) {
  const phrases = [...byId("table").querySelectorAll("[data-say]")].map(inWords).filter(Boolean);
  if (!isNew && phrases.join() === said.join()) return;
  const news = isNew ? phrases : phrases.filter((phrase) => !said.includes(phrase));
  said = phrases;
  byId("panel").setAttribute("aria-label", phrases.join(" ") || "Smiltis");
  if (news.length) byId("voice").textContent = news.join(" ");
}
