// What the page itself has to say: a notice above the panel, or a cover over it.

import { byId } from "./dom.js";
import { write } from "./texts.js";

/** @type {string | null} */
let notice = null;
/** @type {string | null} */
let covered = null;

/**
 * Once dismissed, it stays away until there is another.
 * @param {string | null} name @param {string} [blank]
 */
export function notify(name, blank) {
  const said = `${name} ${blank}`;
  if (said === notice) return;
  notice = said;
  byId("notice").hidden = !name;
  if (name) write(byId("notice-text"), `notice.${name}`, blank);
}

/**
 * @param {"loading" | "fetching" | "dark" | "crashing" | Stop | null} name
 * @param {string} [blank] @param {() => void} [action] for a button under the text
 */
export function cover(name, blank, action) {
  if (name === covered && !action) return;
  covered = name;
  byId("cover").hidden = !name;
  byId("table").inert = Boolean(name);
  byId("again").hidden = !action;
  byId("again").onclick = action ?? null;
  if (name) write(byId("cover-text"), `cover.${name}`, blank);
  if (action) write(byId("again"), `again.${name === "no-pack" ? "failed" : name}`);
}

byId("dismiss").addEventListener("click", () => (byId("notice").hidden = true));
