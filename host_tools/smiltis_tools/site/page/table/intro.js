// The game in three pictures, for a first visit.

import { html } from "../lit-html.js";
import { text } from "../texts.js";
import { board } from "./board.js";
import { letterCard } from "./cards.js";
import { icon } from "./icons.js";
import { dune, sandglass } from "./sand.js";
import { pawn } from "./teams.js";

const RACE = {
  modes: "123123123123123",
  teams: [9, 4, 12].map((space) => ({ space, reach: space, out: false })),
};

/** Each gets the example of the table's language, as its letters and its word.
 * @type {((letters: string[], word: string) => unknown)[]} */
const PICTURES = [
  (letters, word) => html`
    <div class="fan">${letters.map((letter) => letterCard({ letter }))}</div>
    <p class="bubble">
      ${[...word].map((each) => (letters.includes(each.toUpperCase()) ? html`<b>${each}</b>` : each))}
    </p>`,
  (_, word) => html`
    <div class="talk">
      <div><p class="bubble">• • •</p>${pawn(0)}</div>
      ${sandglass(0.6, true)}
      <div><p class="bubble">${word}!${icon("ok")}</p>${pawn(0)}</div>
    </div>`,
  () => board(RACE, 0),
];

/** @param {SetupView} view @param {number} page @param {(page: number | null) => void} turnTo */
export function intro(view, page, turnTo) {
  const [letters, word = ""] = view.example.split(" → ");
  const isLast = page === PICTURES.length - 1;
  return html`
    <div class="main">
      <div class="tray centred" data-mode=${[2, 1, 3][page]} aria-hidden="true">
        ${dune(0.02, false)}${PICTURES[page](letters.split(" "), word)}
      </div>
    </div>
    <div class="aside story">
      <div class="dots" aria-hidden="true">
        ${PICTURES.map((_, at) => html`<i class=${at === page ? "here" : ""}></i>`)}
      </div>
      <h2 tabindex="-1" data-say>${text(`intro.${page + 1}`)}</h2>
      <p data-say>${text(`intro.${page + 1}.more`)}</p>
    </div>
    <div class="actions">
      <button class="action" id="skip" @click=${() => turnTo(null)}>${text("do.skip")}</button>
      <button class="action primary" data-lit @click=${() => turnTo(isLast ? null : page + 1)}>
        ${text(isLast ? "do.new-game" : "do.go-on")}${icon("on")}
      </button>
    </div>`;
}
