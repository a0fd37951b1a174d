// Each team's pawn and name, also where they stand in the firmware's texts.

import { html } from "../lit-html.js";
import { preferences } from "../preferences.js";
import { text } from "../texts.js";
import { icon } from "./icons.js";

const PAWNS = "●▲◻♥◇☾";
const SIGNS = "✓✗↻◀▶★↶≡";
const BUTTONS = ["ok", "error", "deal", "left", "right", "bonus", "undo", "menu"];

export const SHAPES = [
  "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0z",
  "M12 2.5 22.5 20.5h-21z",
  "M3.5 3.5h17v17h-17z",
  "M12 21.5C5 16.5 2 13 2 8.8 2 3 9.5 1.5 12 6.8 14.5 1.5 22 3 22 8.8c0 4.2-3 7.7-10 12.7z",
  "m12 1.5 9.5 10.5-9.5 10.5L2.5 12z",
  "M12.5 2.2a9.9 9.9 0 1 0 9.3 12.6C15 17.5 8.5 9.5 12.5 2.2z",
];

/** @param {number} team */
export const pawn = (team) =>
  html`<svg class="pawn" data-team=${team} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHAPES[team]} />
  </svg>`;

/** @param {number} team */
export const usualName = (team) => text(`team.${team + 1}`);

/** @param {number} team */
export const nameOf = (team) => preferences.names[team]?.trim() || usualName(team);

/** @param {number} team */
export const teamTag = (team) =>
  html`<span class="team">${pawn(team)}<bdi>${nameOf(team)}</bdi></span>`;

/**
 * A text of the firmware's, with pictures for its signs and names for its teams.
 * @param {string} words @param {View} view
 */
export function worded(words, view) {
  for (const sign of PAWNS) words = words.replace(view.team_label.replace("{}", sign), sign);
  return words.split(new RegExp(`([${PAWNS}${SIGNS}])`)).map((part) => {
    if (part && PAWNS.includes(part)) return teamTag(PAWNS.indexOf(part));
    const button = part && BUTTONS[SIGNS.indexOf(part)];
    if (!button) return part;
    return html`${icon(button)}<span class="unseen">“${text(`button.${button}`)}”</span>`;
  });
}
