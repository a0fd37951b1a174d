// A turn: its countdown, the cards with the sand running, the pause and the last word.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { joker, letterCard, spelled } from "./cards.js";
import { chains } from "./chains.js";
import { actionOf, button, figure } from "./controls.js";
import { dune, sandglass } from "./sand.js";
import { teamTag } from "./teams.js";

const HURRY_SECONDS = 10;
const MOST_LETTERS = 7; // of a chain, that are repeated under the cards

/** @param {TurnView} view */
const sandLeft = (view) => Math.min(1, view.seconds / view.full);

/** The running seconds are not read out: they would drown the rest. @param {TurnView} view */
const status = (view) =>
  html`<div class="aside status">
    ${teamTag(view.team)} ${figure("points", view.points)} ${figure("errors", view.errors)}
    <span class="clock ${view.seconds <= HURRY_SECONDS ? "hurry" : ""}" role="timer">
      ${sandglass(sandLeft(view), view.name === "turn")}
      ${figure("seconds", view.seconds, view.name === "paused")}
    </span>
  </div>`;

/** @param {TurnView} view */
function layout(view) {
  if (view.chains) return chains(view.chains, view.in_hand?.[0]);
  if (!view.cards) {
    return html`<div class="glass-alone" aria-hidden="true">
      ${sandglass(sandLeft(view), view.name === "turn")}<b>${view.seconds}</b>
    </div>`;
  }
  return html`<div class="cards" data-count=${view.cards.length + Number(Boolean(view.joker))}
    role="group" aria-label=${text("table.cards", spelled(view.cards))} data-say>
    ${view.joker ? joker() : nothing}${view.cards.map(letterCard)}
  </div>`;
}

/** Under the cards: what the word must be like, or the last word's question. @param {TurnView} view */
function caption(view) {
  const { beginning, cards, in_hand: inHand } = view;
  const marked = cards?.filter((card) => card.marked) ?? [];
  const fits = beginning && beginning.length <= MOST_LETTERS;
  const begins = fits && beginning.map((card) => card.letter).join("");
  const isLast = view.name === "last-word";
  return html`
    <p class=${isLast ? "asks" : begins ? "unseen" : ""} ?data-say=${isLast}>${view.lines}</p>
    ${marked.length ? html`<p class="unseen" data-say>${text("table.marked", spelled(marked))}</p>` : nothing}
    ${inHand?.length ? html`<p class="unseen" data-say>${text("table.in-hand", spelled(inHand))}</p>` : nothing}
    ${beginning
      ? html`<p class="unseen" data-say>${text("table.beginning", spelled(beginning))}</p>
          <p aria-hidden="true" ?hidden=${isLast || !begins}>${text("table.beginning", "")}<b>${begins}…</b></p>`
      : nothing}`;
}

/** Each button has its own place, whichever others there are. @param {TurnView} view */
export function turn(view) {
  const isLast = view.name === "last-word";
  /** @param {string} tap */
  const slot = (tap) => html`<div class="slot ${tap}">${button(view, actionOf(view, tap), tap)}</div>`;
  return html`
    <div class="main">
      <div class="tray ${isLast ? "time-up" : ""}" data-mode=${view.mode}>
        ${dune(1 - sandLeft(view), !isLast)}
        <h2 class="ribbon" tabindex="-1" ?data-say=${isLast}>${view.title}</h2>
        <div class="spread">${layout(view)}</div>
      </div>
      <div class="caption">${caption(view)}${button(view, actionOf(view, "bonus"), "bonus")}</div>
    </div>
    ${status(view)}
    <div class="actions slots">${["undo", "deal", "menu", "error", "ok"].map(slot)}</div>`;
}

/** Its way on lies over the cards, where a second tap does no harm. @param {TurnView} view */
export function paused(view) {
  const [main, ...others] = view.buttons;
  return html`
    <div class="main">
      <div class="tray centred">
        ${dune(1 - sandLeft(view), false)}
        <div class="sign">
          <h2 class=${view.word ? "unseen" : ""} tabindex="-1" data-say>${view.title}</h2>
          ${view.word ? html`<p class="suggested" data-say style="--letters: ${view.word.length}">${view.word}</p>` : nothing}
          ${view.lines.map((line) => html`<p data-say>${line}</p>`)}
          ${button(view, main, "primary")}
        </div>
      </div>
    </div>
    ${status(view)}
    <div class="actions several">${others.map((action) => button(view, action))}</div>`;
}

/** Its way back is far from where Start was. @param {View & { team: number, mode: number }} view */
export const countdown = (view) =>
  html`<div class="main whole">
    <div class="tray centred" data-mode=${view.mode}>
      ${dune(0, false)} ${button(view, view.buttons[0], "corner")}
      <p class="who">${teamTag(view.team)}</p>
      <h2 class="card" tabindex="-1" data-say><span class="letter">${view.title}</span></h2>
      ${view.lines.map((line) => html`<p class="lesson">${line}</p>`)}
    </div>
  </div>`;
