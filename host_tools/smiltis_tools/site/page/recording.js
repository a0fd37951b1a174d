// The game so far as a scenario: one run for each time that the gadget was switched on.

import { fromHex } from "./dom.js";

const HOUR_MS = 3_600_000;
const LONG_RUN = { characters: 100_000, ms: 8 * HOUR_MS };
const MOST_RUNS = 2.5; // long ones. `smiltis replay` takes 24 hours at most
const BETWEEN = "power off\nwait 1\n";
const BETWEEN_MS = 1000;

/** As a share of a long run. @param {Run[]} runs */
function size(runs) {
  const characters = runs.reduce((sum, run) => sum + run.text.length, 0);
  const ms = runs.reduce((sum, run) => sum + run.ms + BETWEEN_MS, 0);
  return Math.max(characters / LONG_RUN.characters, ms / LONG_RUN.ms);
}

export class Recording {
  /** @param {Run[]} runs the earlier ones */
  constructor(runs) {
    this.runs = runs;
    this.lines = ""; // of the last run, without its ending
    this.crashes = "";
  }

  beginRun() {
    this.runs.push({ ms: 0, text: "" });
    this.lines = "";
  }

  /** @param {GadgetReport} report */
  add({ ms, lines, ending, crashes }) {
    this.lines += lines;
    this.crashes = crashes;
    this.runs[this.runs.length - 1] = { ms, text: this.lines + ending };
    // Each run begins with the whole flash, so the oldest can go.
    while (this.runs.length > 1 && size(this.runs) > MOST_RUNS) this.runs.shift();
  }

  /** The last run's size, where 1 is a long one. */
  get runSize() {
    return size(this.runs.slice(-1));
  }

  /** @param {string} firmware */
  scenario(firmware) {
    const log = new TextDecoder().decode(fromHex(this.crashes));
    const notes = [
      "A game of Smiltis in a browser. `smiltis replay FILE` plays it again.",
      `Firmware ${firmware}, in ${navigator.userAgent}`,
      ...log.split(/[\r\n]+/).filter(Boolean),
    ];
    const runs = this.runs.map((run) => run.text);
    return notes.map((note) => `# ${note}\n`).join("") + runs.join(BETWEEN);
  }
}
