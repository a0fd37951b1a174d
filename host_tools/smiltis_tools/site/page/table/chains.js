// Two chains, each with its places for the card in hand: at its end, and over its last letter.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { face, letterCard, spelled } from "./cards.js";

const MOST_APART = 4; // a longer chain's first letters share one card

/** @param {Place} place */
const worth = (place) => html`<span class="worth">+${place.worth}</span>`;

/** @param {Place} place @param {string} way @param {Card[]} cards @param {unknown} content */
const placeButton = (place, way, cards, content) =>
  html`<button class="place ${way}" data-pick=${place.tap} aria-pressed=${place.marked}>
    <span class="unseen">${text(`table.${way}`, spelled(cards))}, </span>${content}${worth(place)}
  </button>`;

/** @param {Card[]} cards */
function stem(cards) {
  if (cards.length < MOST_APART) return cards.map(letterCard);
  const letter = cards.map((card) => card.letter).join("");
  const [horse, hand] = [cards.some((card) => card.horse), cards.some((card) => card.hand)];
  return html`<span class="card long" style="--letters: ${cards.length}" aria-hidden="true">
    ${face({ letter, horse, hand })}
  </span>`;
}

/** @param {Chain} chain @param {string} name @param {Card | undefined} inHand */
function row({ cards, add, cover, stand }, name, inHand) {
  const last = cards[cards.length - 1];
  const isLit = [add, cover, stand].some((place) => place?.marked);
  let end = letterCard(last);
  if (cover?.marked && inHand) {
    const covered = html`<span class="card covered" aria-hidden="true">${face(last)}</span>`;
    end = placeButton(cover, "cover", [last], [covered, letterCard(inHand)]);
  } else if (cover) end = placeButton(cover, "cover", [last], end);
  else if (stand) end = placeButton(stand, "stand", cards, end);
  return html`<div class="chain ${isLit ? "lit" : ""}" role="group" data-say
    aria-label=${text(name, spelled(cards))}>
    ${stem(cards.slice(0, -1))}${end}
    ${add && inHand ? placeButton(add, "add", [inHand], letterCard(inHand)) : nothing}
    ${!add && inHand && stand?.marked ? html`<span class="place add">${letterCard(inHand)}</span>` : nothing}
    ${stand && cover ? placeButton(stand, "stand", cards, html`<span class="as-is" aria-hidden="true"><span>${last.letter}…</span></span>`) : nothing}
  </div>`;
}

/** @param {Chain[]} both @param {Card | undefined} inHand */
export function chains(both, inHand) {
  // There is always room for a card in hand, so that none but a guess changes the cards' size.
  const widths = both.map(({ cards, stand }) => Math.min(cards.length, MOST_APART) + (stand ? 0.7 : 0));
  return html`<div class="chains" style="--across: ${Math.max(...widths) + 1}">
    ${row(both[0], "table.upper", inHand)}${row(both[1], "table.lower", inHand)}
  </div>`;
}
