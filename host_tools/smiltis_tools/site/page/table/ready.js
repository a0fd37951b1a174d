// Between turns: the board, who plays next, and the mode's rule with an example.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { board } from "./board.js";
import { example } from "./cards.js";
import { actionBar, choices } from "./controls.js";
import { icon } from "./icons.js";
import { nameOf, pawn, teamTag, worded } from "./teams.js";

/** @param {Race} race @param {number} playing */
const standings = (race, playing) =>
  html`<ul class="standings" data-count=${race.teams.length}>
    ${race.teams.map(
      ({ reach, out }, team) =>
        html`<li class=${out ? "out" : ""} data-team=${team} aria-current=${team === playing} data-say>
          ${pawn(team)}<bdi>${nameOf(team)}</bdi><span class="unseen">: </span><b>${reach}</b>
          ${out ? html`<span class="unseen">, ${text("table.out")}</span>` : nothing}
        </li>`,
    )}
    <li class="goal" data-say>
      ${icon("flag")}<span class="unseen">${text("table.finish")}: </span><b>${race.modes.length}</b>
    </li>
  </ul>`;

/** @param {ReadyView} view */
export const ready = (view) => html`
  <div class="aside next" data-team=${view.team}>
    <div class="who">
      <h2 tabindex="-1" data-say>${teamTag(view.team)}</h2>
      <p data-say>${view.explainer}</p>
    </div>
    <div class="rule" data-mode=${view.mode}>
      <span class="badge" aria-hidden="true">${view.mode || "–"}</span>
      <div><h3 data-say>${view.title}</h3><p data-say>${view.task}</p></div>
      ${example(view.example)}
    </div>
  </div>
  <div class="main">
    ${view.race ? standings(view.race, view.team) : nothing}
    ${view.lines.map((line) => html`<p class="news" data-say>${worded(line, view)}</p>`)}
    ${view.race
      ? board(view.race, view.team)
      : html`<div class="modes">${choices(text("table.mode"), view.modes)}</div>`}
  </div>
  ${actionBar(view)}`;
