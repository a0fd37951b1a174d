// Any screen that has no drawing of its own: a title, lines and buttons.

import { html } from "../lit-html.js";
import { hasText, text } from "../texts.js";
import { actionBar } from "./controls.js";
import { worded } from "./teams.js";

/** @param {View} view */
export const plain = (view) => html`
  <div class="main scrolls sheet" tabindex="0">
    <h2 tabindex="-1" data-say>${view.title ? worded(view.title, view) : "Smiltis"}</h2>
    ${view.lines.map((line) => html`<p data-say>${worded(line, view)}</p>`)}
  </div>
  ${actionBar(view)}`;

/** What the gadget does with its arrows is done here by a tap, which the page's own line tells.
 * @param {View & { topic: string }} view */
export function howTo(view) {
  if (!hasText(view.topic)) return plain(view);
  const lines = view.lines.filter((line) => !/[◀▶]/.test(line));
  lines.splice(view.lines.findIndex((line) => /[◀▶]/.test(line)), 0, text(view.topic));
  return plain({ ...view, lines });
}
