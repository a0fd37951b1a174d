// Shows the doctor's findings as they come, and puts its questions to the maker.

import { byId } from "../dom.js";
import { write } from "../texts.js";
import { RELEASE } from "./parts.js";
import { drawWiring, markWires } from "./picture.js";
import { Refusal } from "./refusal.js";
import { line, say, SYMBOLS } from "./sayings.js";

const ANSWERS = ["silent", "yes", "no", "again", "stop"];
const report = /** @type {HTMLTextAreaElement} */ (byId("report"));

/** @type {{name: string, values: unknown[], isFault: boolean, wires: string[], item: HTMLElement}[]} */
let findings = [];
let asked = ""; // the button to press, or "buzzer"
/** @type {string | null} */
let answer = null;
let onAnswer = () => {};

for (const id of ANSWERS) {
  byId(id).addEventListener("click", () => {
    answer = id;
    onAnswer();
  });
}

/** @param {string} name a button's, "buzzer", or nothing */
function ask(name) {
  if (name === asked) return;
  const isFirst = !asked;
  asked = name;
  if (answer !== "stop") answer = null;
  byId("question").hidden = !name;
  byId("symbol").textContent = SYMBOLS[name] ?? "♪";
  byId("silent").hidden = name === "buzzer";
  for (const id of ["yes", "no", "again"]) byId(id).hidden = name !== "buzzer";
  write(byId("asking"), name === "buzzer" ? "install.check.hears" : "install.check.press");
  markWires("asked", (wire) => wire.name === name);
  if (name && isFirst) byId("checkup").scrollIntoView();
}

function takeAnswer() {
  const given = answer;
  answer = null;
  if (given === "stop") throw new Refusal("stopped");
  return given;
}

/** In the page's language, with each finding's name for whoever reads another. */
export function writeReport() {
  const lines = findings.map(({ name, values, isFault, item }) => {
    const said = item.firstChild?.textContent;
    const more = name.startsWith("crashes") ? values : values.slice(1);
    return `${isFault ? "FAULT" : "ok   "} ${said} [${[name, ...more].join("; ")}]`;
  });
  report.value = [`Smiltis ${RELEASE.version}`, ...lines].join("\n");
}

/** What the job "check" needs. @param {boolean} isPico */
export function beginCheckup(isPico) {
  [findings, answer] = [[], null];
  for (const id of ["faults", "sound", "picture"]) byId(id).replaceChildren();
  return {
    /** @param {[string, number][]} wires */
    wires(wires) {
      byId("checkup").hidden = false;
      byId("picture").toggleAttribute("hidden", !wires.length);
      if (wires.length) drawWiring(wires, isPico);
    },
    /** @param {string} name @param {unknown[]} values @param {boolean} isFault @param {string[]} wires */
    finding(name, values, isFault, wires) {
      const item = document.createElement("li");
      item.append(say(document.createElement("span"), name, values[0]));
      if (name.startsWith("crashes.some")) {
        item.append(Object.assign(document.createElement("pre"), { textContent: values[0] }));
      }
      item.classList.toggle("unknown", name.includes(".unknown"));
      byId(isFault ? "faults" : "sound").append(item);
      findings.push({ name, values, isFault, wires, item });
      markWires("faulty", ({ pin }) => findings.some((found) => found.wires.includes(String(pin))));
      writeReport();
    },
    /** @param {string} button */
    press(button) {
      ask(button);
      return takeAnswer() !== "silent";
    },
    async hears() {
      ask("buzzer");
      if (!answer) await new Promise((done) => (onAnswer = () => done(null)));
      const given = takeAnswer();
      return given === "again" ? null : given === "yes";
    },
  };
}

export const endCheckup = () => ask("");

/** @param {boolean} isWhole whether the maker has tried everything */
export function verdict(isWhole) {
  const faults = findings.filter(({ isFault }) => isFault).length;
  if (faults) return line("faults", faults, "fault");
  return isWhole ? line("sound", "", "good") : line("stopped", "");
}

byId("copy").addEventListener("click", async () => {
  report.select(); // so that it can be copied by hand where the clipboard is refused
  await navigator.clipboard.writeText(report.value).then(
    () => write(byId("copied"), "install.check.copied"),
    () => {},
  );
});
