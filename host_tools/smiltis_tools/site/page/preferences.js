// What this device keeps beside the game: the look, and the teams' names. The firmware never sees
// them, so they are in no bug report.

const FORMAT = 1;
const KEY = `smiltis:${new URL("..", import.meta.url).pathname}.table`;
export const LONGEST_NAME = 20;

function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

const found = read();
const isNewer = found.format > FORMAT;
const stored = found.format === FORMAT ? found : {};

/** @type {{ look: "table" | "gadget", names: string[] }} */
export const preferences = {
  look: stored.look === "gadget" ? "gadget" : "table",
  names: (Array.isArray(stored.names) ? stored.names : []).map((/** @type {unknown} */ name) =>
    typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
  ),
};

export function keepPreferences() {
  try {
    if (!isNewer) localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...preferences }));
  } catch {
    // They hold for this visit. The game's own save has told the table why.
  }
}
