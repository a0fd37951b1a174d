// Keeps the gadget running in real time, saved and recorded. It knows no rule of the game.

import { isHidden } from "./dom.js";
import { GameRecord } from "./record.js";

const QUIET_MS = 2000;
const QUIET_SCREENS = ["welcome", "ready", "won"];

/**
 * @typedef {object} Watcher
 * @property {(report: GadgetReport) => void} show
 * @property {(why: "taken" | "failed", cause?: unknown) => void} stop
 */

export class Session {
  /**
   * @param {Ask} ask @param {import("./storage.js").Store} store @param {string} firmware
   * @param {Watcher} watcher
   */
  constructor(ask, store, firmware, watcher) {
    this.ask = ask;
    this.store = store;
    this.firmware = firmware;
    this.watcher = watcher;
    const saved = store.load();
    this.isNew = !saved;
    this.files = saved?.files ?? {};
    // Presses that were made on another firmware would not replay on this one.
    this.record = new GameRecord(saved?.firmware === firmware ? saved.runs : []);
    /** @type {GadgetReport | null} */
    this.report = null;
    this.stopped = false;
    this.askedAt = 0;
    this.touchedAt = -Infinity;
    this.timer = 0;
  }

  /** Cut the power and bring it back. @param {string | null} language to change to */
  boot(language = null) {
    if (this.report) this.pause();
    if (this.stopped) return;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    this.record.beginRun();
    this.send("boot", seed, this.files, language);
    if (isHidden()) this.hide(true);
  }

  /** @param {string} button */
  touch(button) {
    // A run's record grows until the power is cut, so that is done where nobody can tell.
    const quiet =
      QUIET_SCREENS.includes(this.report?.screen ?? "") &&
      !this.report?.dark &&
      button !== "undo" &&
      performance.now() - this.touchedAt > QUIET_MS;
    if (this.record.runSize > (quiet ? 1 : 2)) this.boot();
    this.touchedAt = performance.now();
    this.send("touch", button);
  }

  /** The game, its menus and its steps of `undo` stay as they are. @param {string} code */
  changeLanguage(code) {
    this.send("language", code);
  }

  pause() {
    this.send("pause");
  }

  /** @param {boolean} hidden */
  hide(hidden) {
    this.send("hide", hidden);
  }

  /** Stop if another tab has the game. */
  checkOwner() {
    if (!this.stopped && this.store.isTaken()) this.stop("taken");
  }

  /** @param {string} command @param {unknown[]} values */
  send(command, ...values) {
    if (this.stopped) return;
    clearTimeout(this.timer);
    const now = Math.floor(performance.now());
    try {
      this.report = this.ask(now - this.askedAt, command, ...values);
    } catch (error) {
      return this.stop("failed", error);
    }
    this.askedAt = now;
    const { files, wait } = this.report;
    this.record.add(this.report);
    if (files || command === "hide") this.save(files ?? this.files);
    if (this.stopped) return;
    this.watcher.show(this.report);
    if (wait !== null) {
      this.timer = setTimeout(() => this.send("look"), Math.ceil(now + wait - performance.now()));
    }
  }

  /** @param {Files} files */
  save(files) {
    this.files = files;
    this.checkOwner();
    if (!this.stopped) this.store.save({ files, firmware: this.firmware, runs: this.record.runs });
  }

  /** @param {"taken" | "failed"} why @param {unknown} [cause] */
  stop(why, cause) {
    this.stopped = true;
    clearTimeout(this.timer);
    this.watcher.stop(why, cause);
  }
}
