// The dialog in which a table types its own words, or is asked about those of a link.

import { byId } from "../dom.js";
import { html, nothing, render } from "../lit-html.js";
import { NAMES } from "../packs.js";
import { text } from "../texts.js";
import { forgetLink, linkedWords, linkTo } from "./link.js";

/** @typedef {import("../session.js").Session} Session */
/** @typedef {(news: string, blank?: string) => void} Tell */

const PATH = "/data/own-words";
const MOST_READ = 100_000; // characters. The reader refuses far fewer
const MOST_FAULTS = 500; // shown at a time

const dialog = /** @type {HTMLDialogElement} */ (byId("own-words"));
/** @type {string | null} what was typed and not used yet. Closing the dialog does not lose it */
let draft = null;

dialog.addEventListener("close", forgetLink);

/** @param {unknown} body @param {unknown} [buttons] */
function show(body, buttons = nothing) {
  render(body, byId("own-body"));
  render(buttons, byId("own-buttons"));
  if (!dialog.open) dialog.showModal();
}

/** @param {Session} session */
function keptList({ bridge, files }) {
  const list = files[PATH] ? bridge.openWords(files[PATH]) : null;
  return list?.count ? list : null;
}

/** @param {WordList} list */
const summary = ({ count, language }) => `${count} (${NAMES.get(language) ?? language})`;

/** @param {Reading["faults"][0]} fault */
const faultLine = ([line, typed, why, odd]) =>
  html`<li>
    ${typed && html`<small>${line}.</small> <b><bdi>${typed}</bdi></b>`} ${text(`install.said.word.${why}`, odd)}
  </li>`;

/** @param {Reading} reading */
const understood = ({ words, faults }) => html`
  ${faults.length
    ? html`<h3 class="faults" aria-live="polite">${text("own.unusable", String(faults.length))}</h3>
        <ul id="own-faults">${faults.slice(0, MOST_FAULTS).map(faultLine)}</ul>`
    : nothing}
  <h3 aria-live="polite">${text("own.understood", String(words.length))}</h3>
  <ul id="own-list">${words.map((word) => html`<li>${word}</li>`)}</ul>`;

/** @param {Session} session @param {Reading} reading @param {string} code @param {Tell} tell */
function use(session, { words, file }, code, tell) {
  draft = null;
  dialog.close();
  tell(words.length ? "words-used" : "words-removed", String(words.length));
  session.boot(code, file);
}

/** @param {Session} session @param {Tell} tell */
export function editWords(session, tell) {
  const { bridge } = session;
  const code = String(session.language);
  const kept = keptList(session);
  /** @param {string} typed */
  const read = (typed) => bridge.readWords(typed.slice(0, MOST_READ).normalize(), code);
  const first = draft ?? (kept?.language === code ? read(kept.text).words.join("\n") : "");
  let reading = read(first);
  let [link, isCopied] = ["", false];

  /** @param {Event} event */
  function onInput({ target }) {
    const { value } = /** @type {HTMLTextAreaElement} */ (target);
    if (value === draft) return; // text that a keyboard inserts brings an event for each line
    draft = value;
    [reading, link] = [read(draft), ""];
    draw();
  }
  async function share() {
    [link, isCopied] = [linkTo(reading.file), false];
    draw();
    /** @type {HTMLInputElement} */ (byId("own-link")).select();
    byId("own-link").scrollIntoView({ block: "center" });
    // Over plain HTTP there is no clipboard, and the link is copied by hand.
    isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    if (dialog.open) draw();
  }
  function remove() {
    if (kept && confirm(text("own.remove.sure", summary(kept)))) use(session, read(""), code, tell);
  }
  function draw() {
    const isEmpty = !reading.words.length;
    show(
      html`
        <label for="own-text">${text("own.how", NAMES.get(code))}</label>
        <textarea id="own-text" lang=${code} rows="5" autocapitalize="none" spellcheck="false"
          @input=${onInput}></textarea>
        ${link
          ? html`<label for="own-link" aria-live="polite">${text(isCopied ? "own.link.copied" : "own.link.copy")}</label>
              <input id="own-link" readonly .value=${link} />`
          : nothing}
        ${understood(reading)}
        ${session.report?.view?.is_blind ? html`<p class="faults">${text("own.blind")}</p>` : nothing}
        ${kept ? html`<p class="fine">${text("own.replaces", summary(kept))}</p>` : nothing}`,
      html`
        ${kept ? html`<button id="own-remove" class="plain quiet" @click=${remove}>${text("own.remove")}</button>` : nothing}
        <button id="own-share" class="plain quiet" ?disabled=${isEmpty} @click=${share}>${text("own.link")}</button>
        <button id="own-use" class="plain" ?disabled=${isEmpty} @click=${() => use(session, reading, code, tell)}>
          ${text("own.use")}
        </button>`,
    );
  }
  draw();
  /** @type {HTMLTextAreaElement} */ (byId("own-text")).value = first;
}

/** Nothing changes before the answer. @param {Session} session @param {Tell} tell */
export async function offerLinkedWords(session, tell) {
  /** @param {string} name @param {string} [blank] */
  const refuse = (name, blank) => show(html`<p role="alert">${text(name, blank)}</p>`);
  const list = linkedWords(session.bridge);
  if (typeof list === "string") return refuse(`own.link.${list}`);
  const code = list.language;
  if (!NAMES.has(code)) return refuse("own.link.language", code);
  if (!(await session.packs.add(code))) return refuse("notice.unfetched", NAMES.get(code));
  const reading = session.bridge.readWords(list.text, code);
  const kept = keptList(session);
  show(
    html`
      <p>${text("own.link.question", NAMES.get(code))}</p>
      ${kept ? html`<p class="faults">${text("own.replaces", summary(kept))}</p>` : nothing}
      ${understood(reading)}`,
    html`
      <button id="own-refuse" class="plain quiet" @click=${() => dialog.close()}>${text("do.no")}</button>
      <button id="own-use" class="plain" ?disabled=${!reading.words.length}
        @click=${() => use(session, reading, code, tell)}>${text("own.use")}</button>`,
  );
}
