// After a turn: its sum, which can be corrected, and its words, which can be struck.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { smallCards } from "./cards.js";
import { actionBar, figure } from "./controls.js";
import { icon } from "./icons.js";
import { teamTag } from "./teams.js";

/** @param {"points" | "errors"} name @param {Sum} sum */
function sumLine(name, sum) {
  /** @param {"less" | "more"} way */
  const step = (way) =>
    html`<button class="round" data-pick=${sum[way] ?? nothing} aria-disabled=${!sum[way]}
      aria-label=${text(`table.${way}`, text(`table.${name}`))}>${icon(way)}</button>`;
  return html`<div class="sum ${name}">
    ${step("less")}${figure(name, sum.count)}${step("more")}
    ${sum.spaces === null ? nothing : html`<span class="spaces">→ <b>${sum.spaces}</b></span>`}
  </div>`;
}

/** @param {Word} word @param {unknown} [opened] what the review shows under it */
const wordLine = (word, opened) =>
  html`<li class="${word.struck ? "struck" : ""} ${word.points === undefined ? "unguessed" : ""}">
    <button class="word" data-pick=${word.tap} aria-current=${Boolean(opened)} ?data-lit=${opened}>
      <span class=${word.cards.length ? "unseen" : "label"} ?data-say=${opened}>${word.label}</span>
      ${word.cards.length
        ? html`<span class="number" aria-hidden="true">${word.number}</span>${smallCards(word.cards)}`
        : nothing}
      ${word.points === undefined || word.struck
        ? html`<small ?data-say=${opened}>${word.state}</small>`
        : html`<b>${word.bonus ? icon("bonus") : nothing}+${word.points}</b>`}
    </button>
    ${word.strike
      ? html`<button class="round strike" data-pick=${word.strike} title=${text("do.strike")}
          aria-label="${text("do.strike")}: ${word.label}">${icon("error")}</button>`
      : nothing}
    ${opened}
  </li>`;

/** @param {SummaryView} view */
export const summary = (view) => html`
  <div class="aside total" data-team=${view.team}>
    <h2 tabindex="-1" data-say>${teamTag(view.team)}</h2>
    ${sumLine("points", view.sums.points)}${sumLine("errors", view.sums.errors)}
    ${view.move === null
      ? nothing
      : html`<div class="move">
          ${figure("move", view.move)}${view.way ? figure("space", view.way.join(" → ")) : nothing}
        </div>`}
    ${view.lines.map((line) => html`<p class="news" data-say>${line}</p>`)}
  </div>
  <div class="main scrolls">
    ${view.words.length ? html`<p class="tip">${text("tip.words")}</p>` : nothing}
    <ol class="words">${view.words.map((word) => wordLine(word))}</ol>
  </div>
  ${actionBar(view)}`;

/** @param {ReviewView} view */
export function review(view) {
  const opened = html`<div class="fitting">
    ${view.fitting.length
      ? html`<p data-say>${text("table.fitting", "")}<b>${view.fitting.join(", ")}</b></p>`
      : nothing}
    ${view.lines.map((line) => html`<p data-say>${line}</p>`)}
  </div>`;
  return html`
    <h2 class="heading" tabindex="-1" data-say>${view.title}</h2>
    <div class="main scrolls">
      <ol class="words">
        ${view.words.map((word) => wordLine(word, word.number === view.open ? opened : undefined))}
      </ol>
    </div>
    ${actionBar(view)}`;
}
