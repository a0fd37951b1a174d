// Tells a screen reader what has changed on the panel.

import { byId } from "./dom.js";
import { text } from "./texts.js";

/** @type {Record<string, string>} */
const SYMBOLS = {
  "✓": "ok", "✗": "error", "↻": "deal", "★": "bonus", "↶": "undo", "◀": "left", "▶": "right",
  "≡": "menu",
};

const PAWNS = "●▲◻♥◇☾";

/** @param {string} sign */
function named(sign) {
  if (PAWNS.includes(sign)) return ` ${text(`pawn.${PAWNS.indexOf(sign) + 1}`)} `;
  return sign in SYMBOLS ? ` “${text(`button.${SYMBOLS[sign]}`)}” ` : sign;
}

/** @type {string[]} */
let said = [];
let saidOn = "";

/** @param {[string, string]} phrase */
const inWords = ([name, blank]) =>
  text(`say.${name}`, blank)
    .replace(/./gu, named)
    .replace(/ +/g, " ")
    .replace(/ ([,.])/g, "$1")
    .trim()
    .replace(/[^.!?]$/, "$&.");

/** @param {GadgetReport} report */
export function speak({ speech, screen }) {
  const phrases = speech.map(inWords);
  if (screen === saidOn && phrases.join() === said.join()) return;
  const news = screen === saidOn ? phrases.filter((phrase) => !said.includes(phrase)) : phrases;
  said = phrases;
  saidOn = screen;
  byId("panel").setAttribute("aria-label", phrases.join(" ") || "Smiltis");
  if (news.length) byId("voice").textContent = news.join(" ");
}
