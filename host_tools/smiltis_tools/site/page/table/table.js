// The table view: it draws the screen that the firmware describes.

import { byId } from "../dom.js";
import { html, nothing, render } from "../lit-html.js";
import { speak } from "../voice.js";
import { turnUpNewCards } from "./cards.js";
import { intro } from "./intro.js";
import { menu } from "./menu.js";
import { howTo, plain } from "./plain.js";
import { ready } from "./ready.js";
import { results, won } from "./results.js";
import { setup } from "./setup.js";
import { review, summary } from "./summary.js";
import { worded } from "./teams.js";
import { countdown, paused, turn } from "./turn.js";

/** @type {Record<string, (view: any) => unknown>} by the screen's name. Any other is `plain` */
const DRAWINGS = {
  welcome: setup, ready, countdown, turn, "last-word": turn, paused, summary, review, won, results,
  menu, "how-to": howTo,
};

const table = byId("table");
let section = document.createElement("section");
let shown = { screen: "", content: "" };
/** @type {View | null} */
let latest = null;
/** @type {number | null} */
let introPage = null;

/** @param {number | null} page */
export function showIntro(page) {
  introPage = page;
  if (latest) showTable(latest);
}

/** In a list it goes to the lit line or value. Elsewhere it rests on the heading, where Space is `ok`. */
function placeFocus() {
  if (document.querySelector("dialog[open]")) return;
  const first = section.matches(".list")
    ? [".lines [aria-pressed=true]", "[data-lit]", ".lines button", ".action.primary"]
    : ["h2"];
  const target = first.map((selector) => section.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus();
}

/** @param {View} view */
export function showTable(view) {
  latest = view;
  if (view.name !== "welcome") introPage = null;
  const content = JSON.stringify([view, introPage, document.documentElement.lang]);
  if (content === shown.content) return;
  const name = introPage !== null ? "intro" : view.name === "last-word" ? "turn" : view.name;
  const screen = view.over ? `${name} ${view.title}` : name;
  const isNew = screen !== shown.screen;
  const [focused, values] = [document.activeElement, section.querySelector(".lines .choices")];
  shown = { screen, content };
  if (isNew) {
    section = document.createElement("section");
    section.dataset.name = name;
    section.classList.toggle("list", view.over || name === "intro");
    table.replaceChildren(section);
  }
  const drawing =
    introPage === null
      ? (DRAWINGS[view.name] ?? plain)(view)
      : intro(/** @type {SetupView} */ (view), introPage, showIntro);
  const notice = view.notice ? html`<p class="toast" data-say>${worded(view.notice, view)}</p>` : nothing;
  render([drawing, notice], section);
  turnUpNewCards(section);
  const hasOpened = section.querySelector(".lines .choices") !== values;
  if (!focused?.isConnected || (section.matches(".list") && (isNew || hasOpened))) placeFocus();
  speak(isNew);
}
