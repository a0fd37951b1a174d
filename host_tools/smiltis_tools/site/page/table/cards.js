// Letter cards. Their size is the `--card` of whatever holds them.

import { mayMove } from "../dom.js";
import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { icon } from "./icons.js";

/** @param {Card} card */
const picturesOf = (card) => /** @type {const} */ (["horse", "hand"]).filter((name) => card[name]);

/** Letter by letter, so that a screen reader reads no word. @param {Card[]} cards */
export const spelled = (cards) =>
  cards
    .map((card) => [card.letter, ...picturesOf(card).map((name) => `(${text(`table.${name}`)})`)])
    .map((parts) => parts.join(" "))
    .join(", ");

/** @param {Card} card */
export const face = (card) =>
  html`<span class="letter">${card.letter}</span>
    ${picturesOf(card).map((name) => html`<span class="picture ${name}">${icon(name)}</span>`)}`;

/** One that can be tapped is a button. @param {Card} card */
export const letterCard = (card) =>
  card.tap
    ? html`<button class="card" data-pick=${card.tap} aria-pressed=${Boolean(card.marked)}
        aria-label=${spelled([card])}>${face(card)}</button>`
    : html`<span class="card" aria-hidden="true">${face(card)}</span>`;

export const joker = () =>
  html`<span class="card joker" role="img" aria-label=${text("table.joker")} data-say>
    ${icon("joker")}
  </span>`;

/** Small ones in a line of text. @param {Card[]} cards */
export const smallCards = (cards) =>
  html`<span class="small-cards" role="img" aria-label=${spelled(cards)}>
    ${cards.map(letterCard)}
  </span>`;

/** A mode's example, such as "T B R → rabbit", with cards for its letters. @param {string} words */
export function example(words) {
  const [letters, word] = words.split(" → ");
  if (!word) return html`<p class="example" data-say>${words}</p>`;
  const groups = letters.split(", ").map((group) => [...group.replaceAll(" ", "")]);
  return html`<p class="example" data-say role="img" aria-label=${words}>
    ${groups.map((group) => (group.length ? smallCards(group.map((letter) => ({ letter }))) : nothing))}
    <b>→ ${word}</b>
  </p>`;
}

/** @type {WeakMap<Element, string | null>} */
const seen = new WeakMap();

/** Turn over each card of the tray that is new, so that the eye finds it. @param {Element} root */
export function turnUpNewCards(root) {
  for (const card of root.querySelectorAll(".tray .card")) {
    if (seen.get(card) !== card.textContent && mayMove()) {
      card.animate({ scale: ["0.3 1", "1"] }, { duration: 140, easing: "ease-out" });
    }
    seen.set(card, card.textContent);
  }
}
