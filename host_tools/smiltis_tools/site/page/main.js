// Joins the gadget to the page.

import { keepAwake, renewAwake } from "./awake.js";
import * as buzzer from "./buzzer.js";
import { openChooser, showLanguage } from "./chooser.js";
import { byId, isHidden, save } from "./dom.js";
import { openGuide } from "./guide.js";
import { openBridge } from "./interpreter.js";
import { keyName, listen } from "./keypad.js";
import { LoadedPacks } from "./loaded-packs.js";
import { changeLook, showLook } from "./look.js";
import { cover, notify } from "./notices.js";
import { isOutdated, keepOffline } from "./offline.js";
import { hasWords } from "./own/link.js";
import { listenForPacks, loadOwnPack } from "./own/pack.js";
import { editWords, offerLinkedWords } from "./own/words.js";
import { fetchPack, NAMES } from "./packs.js";
import { draw } from "./panel.js";
import { preferences } from "./preferences.js";
import { Session } from "./session.js";
import { Store } from "./storage.js";
import { listenToTable } from "./table/input.js";
import { showIntro, showTable } from "./table/table.js";
import { browserLanguage, translate } from "./texts.js";

const firmware = String(document.body.dataset.firmware);
const store = new Store();

/** @type {Session | null} */
let session = null;
let touched = false;
/** @type {[name: string, blank?: string] | null} of own words or an own pack, until the next press */
let news = null;

/** @type {import("./own/words.js").Tell} */
const tell = (...said) => void (news = said);

/** @param {GadgetReport} report */
function show(report) {
  const { language, screen, dark, playing } = report;
  if (language) {
    translate(language);
    showLanguage(language);
    byId("installer").setAttribute("href", `install/?language=${language}`);
  }
  const isGadget = preferences.look === "gadget";
  cover(screen === "off" ? "crashing" : dark && isGadget ? "dark" : null);
  if (isGadget) draw(report);
  if (report.view) showTable(report.view);
  const code = session?.unfetched;
  if (news && !store.trouble) notify(...news);
  else if (code) notify(isOutdated() && store.trouble ? "outdated" : "unfetched", NAMES.get(code) ?? code);
  else notify(store.trouble ?? store.news);
  keepAwake(playing && !dark && !isHidden());
  if (isHidden()) buzzer.silence();
  else buzzer.sound(report);
  document.body.dataset.screen = screen;
}

/** @param {string} code */
function wait(code) {
  notify(null);
  cover("fetching", NAMES.get(code), () => session?.fetching?.abort());
  buzzer.silence();
}

/** @param {Stop} why @param {unknown} [cause] */
function stop(why, cause) {
  if (cause) console.error(cause);
  const message = cause instanceof Error ? cause.message : String(cause ?? "");
  cover(why, message.trim().split("\n").pop(), () => location.reload());
  buzzer.silence();
  keepAwake(false);
  byId("language").setAttribute("disabled", "");
  document.body.dataset.screen = why;
}

function download() {
  if (!session) return;
  const time = new Date().toISOString().slice(0, 16).replace(/[T:]/g, "-");
  save(`smiltis-${time}.txt`, new Blob([session.recording.scenario(firmware)], { type: "text/plain" }));
}

/** Only where nobody is disturbed, and never while the game exists in this page alone. */
function updateIfUnnoticed() {
  const isOurs = document.body.dataset.screen !== "taken";
  if (isOutdated() && isOurs && (!touched || (isHidden() && !store.trouble))) location.reload();
}

/** The history's entry carries the language over the reload. @param {string | null} language */
function restart(language) {
  history.replaceState({ language }, "");
  location.reload();
}

/** @param {string} language */
function renew(language) {
  if (touched && !store.trouble) restart(language); // untouched, it has just been reloaded to no avail
}

/** Stop the sand, for a dialog. */
function interrupt() {
  touched = true;
  session?.pause();
  buzzer.silence();
}

function followLink() {
  if (!session || session.stopped || !hasWords()) return;
  interrupt();
  offerLinkedWords(session, tell);
}

/** The caches may have been deleted while the page was open. */
function keepPack() {
  const code = session?.language;
  if (code && code !== session?.packs.own?.code && !isOutdated()) fetchPack(code).catch(() => {});
}

/** @param {boolean} hidden */
function onVisibility(hidden) {
  // Coming back to a tab is asking to play in it.
  if (!hidden && session && store.isTaken()) return location.reload();
  session?.hide(hidden);
}

/** A tab that opens in the background must not take the game from the table. */
async function untilSeen() {
  while (isHidden()) {
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  }
}

translate(browserLanguage());
showLanguage(browserLanguage());
showLook();
cover("loading");

/** @param {"touch" | "pick"} command @param {string} name */
function play(command, name) {
  if (!touched) navigator.storage?.persist?.().catch(() => {}); // or the game may be evicted
  touched = true;
  store.news = news = null; // the table has read it, and wants the room
  // The table view never looks asleep, so there a press must do more than wake the panel.
  const wouldOnlyWake = session?.report?.dark && preferences.look === "table";
  session?.play(wouldOnlyWake ? "pick" : command, name);
}

listen((button, repeated) => {
  if (!repeated || session?.report?.repeats) play("touch", button);
});
listenToTable(play);
byId("look").addEventListener("click", () => {
  byId("look").blur();
  changeLook();
  showIntro(null);
  session?.send("look");
});
byId("report").addEventListener("click", download);
for (const type of ["pointerup", "keydown", "click"]) {
  addEventListener(type, () => {
    buzzer.wake();
    renewAwake();
  });
}
const language = () => openChooser((code) => session?.changeLanguage(code), session?.packs.own?.code);
const tools = { language, download, help: openGuide };
for (const [id, action] of Object.entries(tools)) {
  byId(id).addEventListener("click", () => {
    byId(id).blur(); // else Enter would press it again, not `ok`
    interrupt();
    action();
  });
}
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-own-words]"))) return;
  if (!session || session.stopped || session.fetching) return;
  target.closest("dialog")?.close();
  interrupt();
  editWords(session, tell);
});
addEventListener("hashchange", followLink);
for (const dialog of document.querySelectorAll("dialog")) {
  // A closed dialog may leave the focus on a button, which would then take Enter.
  dialog.addEventListener("close", () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
addEventListener("keydown", (event) => {
  const { key, code, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
  if (key === "?" || keyName(key, code) === "h") byId("help").click();
});
document.addEventListener("visibilitychange", () => {
  onVisibility(isHidden());
  if (isHidden()) setTimeout(updateIfUnnoticed); // later, as the page may be on its way out
  else keepPack();
});
addEventListener("pagehide", () => onVisibility(true));
addEventListener("pageshow", () => onVisibility(isHidden()));
addEventListener("storage", () => session?.checkOwner());

try {
  const starting = openBridge();
  const packs = new LoadedPacks(starting);
  const early = store.read() === null && packs.add(browserLanguage());
  const [bridge] = await Promise.all([starting, early]);
  await untilSeen();
  loadOwnPack(bridge, packs, tell);
  const opened = new Session(bridge, packs, store, firmware, { show, wait, renew, stop });
  await opened.fetchPacks(browserLanguage());
  session = opened;
  for (const id of ["language", "download"]) byId(id).removeAttribute("disabled");
  if (session.isNew && !store.news && preferences.look === "table") showIntro(0);
  session.start();
  performance.mark("takes presses");
  const asked = history.state?.language;
  history.replaceState(null, "");
  listenForPacks(session, restart);
  if (NAMES.has(asked) && !session.stopped) await session.changeLanguage(asked);
  followLink();
} catch (error) {
  stop("failed", error);
}
keepOffline(updateIfUnnoticed);
