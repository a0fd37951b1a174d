// The win, and each team's totals with its wins of the evening.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { board } from "./board.js";
import { actionBar, figure } from "./controls.js";
import { icon } from "./icons.js";
import { teamTag, worded } from "./teams.js";

const CONFETTI = Array.from({ length: 30 }, (_, at) => at);

/** @param {Result[]} results */
const list = (results) =>
  html`<ul class="results">
    ${results.map(
      ({ won, wins, space, points, errors, best }, team) =>
        html`<li class=${won ? "winner" : ""} data-team=${team}>
          <h3 data-say>${teamTag(team)}</h3>
          ${wins === null
            ? nothing
            : html`<span class="tally" data-say>${icon("cup")}${text("table.wins")}: <b>${wins}</b></span>`}
          <div>
            ${space === null ? nothing : figure("space", space)}${figure("points", points)}
            ${figure("errors", errors)}${figure("best", best)}
          </div>
        </li>`,
    )}
  </ul>`;

/** @param {ResultsView} view */
export const results = (view) => html`
  <h2 class="heading" tabindex="-1" data-say>${view.title}</h2>
  <div class="main scrolls" tabindex="0">${list(view.results)}</div>
  ${actionBar(view)}`;

/** @param {WonView} view */
export const won = (view) => html`
  <div class="aside triumph" data-team=${view.team}>
    <div class="confetti">
      ${CONFETTI.map((at) => html`<i data-team=${at % 6} style="--x: ${(at * 37) % 100}; --y: ${(at * at * 13) % 97}"></i>`)}
    </div>
    ${icon("cup")}
    <h2 tabindex="-1" data-say>${worded(view.title, view)}</h2>
    ${view.lines.map((line) => html`<p data-say>${line}</p>`)}
  </div>
  <div class="main scrolls" tabindex="0">
    ${list(view.results)}${view.race ? board(view.race, view.team) : nothing}
  </div>
  ${actionBar(view)}`;
