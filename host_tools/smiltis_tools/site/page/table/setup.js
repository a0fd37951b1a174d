// A new game, on one screen.

import { html, nothing } from "../lit-html.js";
import { keepPreferences, LONGEST_NAME, preferences } from "../preferences.js";
import { text } from "../texts.js";
import { letterCard } from "./cards.js";
import { actionBar, choices } from "./controls.js";
import { icon } from "./icons.js";
import { dune } from "./sand.js";
import { nameOf, pawn, usualName } from "./teams.js";

/** @param {number} team @param {Event} event */
function rename(team, event) {
  preferences.names[team] = /** @type {HTMLInputElement} */ (event.target).value;
  keepPreferences();
}

/** @param {SetupView["teams"][0]} entry @param {number} team */
const teamLine = ({ child, tap }, team) =>
  html`<li data-team=${team}>
    <label>
      ${pawn(team)}<span class="unseen">${text("table.name", usualName(team))}</span>
      <input .value=${preferences.names[team] ?? ""} placeholder=${usualName(team)}
        maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false" enterkeyhint="done"
        @input=${(/** @type {Event} */ event) => rename(team, event)} />
    </label>
    ${tap
      ? html`<button class="child" data-pick=${tap} aria-pressed=${child}>
          ${icon(child ? "ok" : "child")}${text("table.child")}<span class="unseen">: ${nameOf(team)}</span>
        </button>`
      : nothing}
  </li>`;

/** @param {Setting | null} values @param {string} kind */
const setting = (values, kind) =>
  values
    ? html`<div class="setting ${kind}">
        <h3>${values.label}</h3>${choices(values.label.replace(/\?$/, ""), values.choices)}
      </div>`
    : nothing;

/** @param {SetupView} view */
const ownWords = ({ own_words: count }) =>
  html`<button class="action own" data-own-words aria-haspopup="dialog">
    ${icon("pencil")}<span>${count ? `${text("own.title")}: ${count}` : text("own.open")}</span>
  </button>`;

/** @param {SetupView} view */
export const setup = (view) => html`
  <div class="lid" aria-hidden="true">
    <div class="tray centred" data-mode="1">
      ${dune(0.14, false)}<div class="fan">${[..."SMILTIS"].map((letter) => letterCard({ letter }))}</div>
    </div>
  </div>
  <h2 class="heading" tabindex="-1" data-say>${text("do.new-game")}</h2>
  <div class="main scrolls">
    <div class="part">
      ${setting(view.count, "count")}
      <ul class="teams">${view.teams.map(teamLine)}</ul>
      <p class="tip">${text("tip.names")} ${view.teams[0].tap ? text("tip.child") : nothing}</p>
    </div>
    <div class="part">${setting(view.length, "length")}${setting(view.time, "time")}${ownWords(view)}</div>
  </div>
  ${actionBar(view)}`;
