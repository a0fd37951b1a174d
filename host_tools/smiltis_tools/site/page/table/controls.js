// Buttons and choices. `data-press` is a press of the gadget's button, and `data-pick` a tap.

import { buttons } from "../keypad.js";
import { html, nothing } from "../lit-html.js";
import { hasText, text } from "../texts.js";
import { icon, iconPath } from "./icons.js";

/** @type {Record<string, string>} by what a button does, where its own picture would not fit */
const ICONS = {
  play: "play", start: "play", rematch: "play", resume: "play", pause: "pause", close: "close",
  back: "back", more: "sliders", "new-game": "flag", "start-again": "again", menu: "menu",
  dispute: "search", suggest: "bulb", "another-word": "bulb",
};

/** @param {View} view @param {string} tap */
export const actionOf = (view, tap) => view.buttons.find((action) => action.tap === tap);

/**
 * On the game's own screens it is a press, so that hammering counts once.
 * @param {View} view @param {Action | undefined} action @param {string} [kind]
 */
export function button(view, action, kind = "") {
  if (!action) return nothing;
  const { tap, does, note } = action;
  const key = view.over ? null : buttons.find((each) => each.dataset.button === tap);
  const picture = ICONS[does] ?? tap;
  return html`<button
    class="action ${kind}"
    data-does=${does}
    data-press=${key ? tap : nothing}
    data-pick=${key ? nothing : tap}
    aria-keyshortcuts=${key?.getAttribute("aria-keyshortcuts") ?? nothing}
    ?disabled=${view.waits}
  >
    ${iconPath(picture) ? icon(picture) : nothing}
    <span ?data-say=${kind === "bonus"}>${hasText(`do.${does}`) ? text(`do.${does}`) : does}${note && html` <b>${note}</b>`}</span>
    ${key ? html`<kbd aria-hidden="true">${key.lastElementChild?.textContent}</kbd>` : nothing}
  </button>`;
}

/** The first is the main one. Undo keeps its own place, so the focus never changes its meaning.
 * @param {View} view @param {Action[]} [actions] */
export function actionBar(view, actions = view.buttons) {
  const [main, ...others] = actions;
  const undo = others.find((action) => action.does === "undo");
  return html`<div class="actions">
    ${button(view, undo)}
    ${others.filter((action) => action !== undo).map((action) => button(view, action))}
    ${button(view, main, view.over ? "primary quiet" : "primary")}
  </div>`;
}

/** @param {Choice} value */
const isLong = (value) => Math.max(value.text.length, value.note.length) > 5;

/** One of several values. @param {string} label @param {Choice[]} values */
export const choices = (label, values) =>
  html`<div class="choices ${values.some(isLong) ? "wide" : ""}" role="group" aria-label=${label}>
    ${values.map(
      (value) =>
        html`<button data-pick=${value.tap} aria-pressed=${value.chosen} ?data-say=${value.chosen}>
          <span class="unseen">${label}: </span><span>${value.text}</span>
          ${value.note && html`<small>${value.note}</small>`}
        </button>`,
    )}
  </div>`;

/** A number under its name, which is read out as "Points: 2".
 * @param {string} name @param {unknown} value @param {boolean} [said] */
export const figure = (name, value, said = true) =>
  html`<span class="figure" data-figure=${name} ?data-say=${said}>
    <small>${text(`table.${name}`)}<span class="unseen">: </span></small><b>${value}</b>
  </span>`;
