// A menu, as a list to tap. A line with several values opens to show them.

import { html, nothing } from "../lit-html.js";
import { text } from "../texts.js";
import { actionBar, choices } from "./controls.js";
import { icon } from "./icons.js";
import { worded } from "./teams.js";

const ownWords = () =>
  html`<li>
    <button class="line" data-own-words aria-haspopup="dialog"><span>${text("own.open")}</span>${icon("pencil")}</button>
  </li>`;

/** @param {MenuView} view */
export function menu(view) {
  /** @param {Row} row */
  const line = (row) =>
    html`<li>
      <button class="line" data-pick=${row.tap} aria-expanded=${row.choices ? true : nothing}
        ?data-lit=${row.lit} ?data-say=${row.lit && !row.choices}>
        <span>${worded(row.label, view)}</span> <b>${worded(row.value, view)}</b>
        ${row.leads_on ? icon("on") : nothing}
      </button>
      ${row.choices && row.help ? html`<p class="tip" data-say>${row.help}</p>` : nothing}
      ${row.choices ? choices(row.choices[0].note ? view.title : row.label, row.choices) : nothing}
    </li>`;
  return html`
    <h2 class="heading" tabindex="-1" data-say>${worded(view.title, view)}</h2>
    <div class="main scrolls"><ul class="lines">${view.rows.map(line)}${view.depth === 1 ? ownWords() : nothing}</ul></div>
    ${actionBar(view)}`;
}
