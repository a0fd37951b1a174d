// A board on USB: connects to it, and then updates, checks, backs up or restores it.

import { byId, fromBase64, save, toBase64 } from "../dom.js";
import { write } from "../texts.js";
import { beginCheckup, endCheckup, verdict, writeReport } from "./checkup.js";
import { USB_VENDORS } from "./parts.js";
import { Refusal } from "./refusal.js";
import { line, say } from "./sayings.js";
import { run } from "./upkeep.js";
import { addPack, namedWiring, refreshWishes, wishes, wishFor } from "./wishes.js";

const LARGEST_FILE = 1 << 20;
const bar = /** @type {HTMLProgressElement} */ (byId("bar"));

/** @type {{port: SerialPort, board: FoundBoard} | null} */
let connected = null;
let isBusy = false;
let isUnfinished = false; // an update has lost its board

function show() {
  const board = connected?.board;
  byId("unconnected").hidden = Boolean(board);
  byId("connected").hidden = !board;
  byId("blank").hidden = Boolean(board && !board.unfit);
  byId("jobs").toggleAttribute("disabled", isBusy);
  byId("connect").toggleAttribute("disabled", isBusy);
  byId("working").hidden = !isBusy;
  if (!board) return;
  byId("machine").textContent = board.machine;
  if (board.unfit) say(byId("holds"), "micropython.unfit", board.unfit);
  else say(byId("holds"), `firmware.${board.firmware}`, board.version);
}

/** @param {Refusal} refusal */
function explain(refusal) {
  if (refusal.message !== "words") return [line(refusal.message, refusal.blank, "fault")];
  /** @type {[line: number, typed: string, why: string, letter: string][]} */
  const faults = refusal.values[0];
  const named = faults.map(([, typed, why, letter]) => {
    const item = document.createElement("li");
    const word = Object.assign(document.createElement("b"), { textContent: typed.slice(0, 40) });
    item.append(word, " ", say(document.createElement("span"), `word.${why}`, letter));
    return item;
  });
  return [line("words", "", "fault"), ...named];
}

/** One job at a time. @param {() => Promise<HTMLElement[]>} job gives the lines of its outcome */
async function work(job) {
  const focused = document.activeElement;
  isBusy = byId("checkup").hidden = true;
  bar.removeAttribute("value");
  write(byId("doing"), "install.usb.working");
  byId("outcome").replaceChildren();
  show();
  try {
    byId("outcome").append(...(await job()));
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const refusal = error instanceof Refusal ? error : new Refusal("failed", error);
    if (["lost", "silent", "busy"].includes(refusal.message)) connected = null;
    byId("outcome").append(...explain(refusal));
  }
  isBusy = false;
  show();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  byId("outcome").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} id @param {string} event
 * @param {(on: NonNullable<typeof connected>) => Promise<HTMLElement[]>} job
 */
function onBoard(id, event, job) {
  byId(id).addEventListener(event, () => {
    const on = connected;
    if (on) work(() => job(on));
  });
}

/** The file that was chosen, in Base64. @param {string} id @param {string} tooLarge a refusal */
async function chosenFile(id, tooLarge) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  const file = input.files?.[0];
  const content = file && file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => null));
  input.value = ""; // or the same file again would be no change
  if (!content) throw new Refusal(tooLarge);
  return toBase64(new Uint8Array(content));
}

byId("connect").addEventListener("click", async () => {
  const filters = USB_VENDORS.map((usbVendorId) => ({ usbVendorId }));
  const port = await navigator.serial?.requestPort({ filters }).catch(() => null);
  if (!port) return;
  await work(async () => {
    const board = await run(port, "look", []);
    connected = { port, board };
    wishFor(board, !isUnfinished);
    isUnfinished = false;
    return [];
  });
  if (connected) byId("update").focus({ preventScroll: true });
});

onBoard("update", "click", async (on) => {
  const { board, shadowed } = await run(on.port, "update", [wishes()], {
    progress(share) {
      isUnfinished = true;
      bar.value = share;
      write(byId("doing"), "install.update.copying");
    },
  });
  isUnfinished = false;
  wishFor((on.board = board), true);
  const kept = shadowed.length ? [line("shadowed", shadowed.join(", "))] : [];
  return [line("updated", "", "good"), ...kept];
});

onBoard("pack", "change", async ({ port }) => {
  addPack(null);
  const digits = await chosenFile("pack", "pack.unfit");
  const [code, name] = await run(port, "name-of-pack", [digits]);
  addPack({ code, name, digits });
  return [];
});

onBoard("check", "click", async ({ port, board }) => {
  const checkup = beginCheckup(Boolean(board.model?.startsWith("pico")));
  byId("copied").textContent = byId("copied").dataset.text = "";
  try {
    await run(port, "check", [namedWiring()], checkup);
    return [verdict(true)];
  } catch (error) {
    if (error instanceof Refusal && error.message === "stopped") return [verdict(false)];
    throw error;
  } finally {
    endCheckup();
  }
});

onBoard("back-up", "click", async ({ port }) => {
  const { zip, damaged } = await run(port, "back-up", []);
  save("smiltis-backup.zip", new Blob([fromBase64(zip)], { type: "application/zip" }));
  const leftOut = damaged.length ? [line("left-out", damaged.join(", "), "fault")] : [];
  return [line("backed-up", "", "good"), ...leftOut];
});

onBoard("backup", "change", async (on) => {
  const digits = await chosenFile("backup", "backup.foreign");
  const { language, hasPack } = await run(on.port, "restore", [digits]);
  wishFor((on.board = { ...on.board, language }), false);
  const lacking = hasPack ? [] : [line("packs.unset", language, "fault")];
  return [line("restored", "", "good"), ...lacking];
});

byId("add-pack").addEventListener("click", () => byId("pack").click());
byId("restore").addEventListener("click", () => byId("backup").click());
addEventListener("beforeunload", (event) => isBusy && event.preventDefault());
navigator.serial?.addEventListener("disconnect", ({ target }) => {
  if (target !== connected?.port) return;
  connected = null;
  show();
});

/** After any change of a form, such as of the page's language. */
export function refreshUsb() {
  refreshWishes();
  writeReport();
}

byId("unsupported").hidden = Boolean(navigator.serial);
byId("supported").hidden = !navigator.serial;
show();
