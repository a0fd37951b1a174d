// Keeps the gadget running in real time, saved and recorded. It knows no rule of the game.

import { isHidden } from "./dom.js";
import { findNewVersion } from "./offline.js";
import { Recording } from "./recording.js";

const QUIET_MS = 2000;
const QUIET_SCREENS = ["welcome", "ready", "won"];

/**
 * @typedef {object} Watcher
 * @property {(report: GadgetReport) => void} show
 * @property {(code: string) => void} wait for a pack, until the next `show`
 * @property {(code: string) => void} renew the page, to get this language from its new version
 * @property {(why: Stop, cause?: unknown) => void} stop
 */

export class Session {
  /**
   * @param {Bridge} bridge @param {import("./loaded-packs.js").LoadedPacks} packs
   * @param {import("./storage.js").Store} store @param {string} firmware @param {Watcher} watcher
   */
  constructor(bridge, packs, store, firmware, watcher) {
    this.bridge = bridge;
    this.packs = packs;
    this.store = store;
    this.firmware = firmware + (packs.own?.checksum ?? "");
    this.watcher = watcher;
    const saved = store.load();
    this.isNew = !saved;
    this.files = saved?.files ?? {};
    // Presses that were made on another firmware or pack would not replay on this one.
    this.recording = new Recording(saved?.firmware === this.firmware ? saved.runs : []);
    /** @type {GadgetReport | null} */
    this.report = null;
    this.stopped = false;
    this.askedAt = 0;
    this.touchedAt = -Infinity;
    this.timer = 0;
    /** @type {AbortController | null} while a pack is on its way, and the gadget stands still */
    this.fetching = null;
    /** @type {string | null} a language that could not be fetched */
    this.unfetched = null;
    /** @type {string | null} the last one that was played in */
    this.language = null;
  }

  /** Those that the saved game needs. @param {string} first the language of a first visit */
  async fetchPacks(first) {
    const [wanted, ofCards] = this.isNew ? [first] : this.bridge.packsFor(this.files);
    if (ofCards) await this.packs.add(ofCards);
    this.language = await this.packs.addOrSubstitute(wanted);
    if (this.language !== wanted) this.unfetched = wanted;
  }

  start() {
    if (this.language) this.boot(this.isNew || this.unfetched ? this.language : null);
    else this.stop("no-pack");
  }

  /**
   * Cut the power and bring it back.
   * @param {string | null} language to change to @param {string} [words] a new file of own words
   */
  boot(language = null, words) {
    if (this.report) this.pause();
    if (this.stopped || this.fetching) return;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    this.recording.beginRun();
    const files = words ? this.bridge.withWords(this.files, words) : this.files;
    const { own } = this.packs;
    this.send("boot", seed, files, language, own ? { [own.code]: own.checksum } : {});
    if (isHidden()) this.hide(true);
  }

  /** @param {"touch" | "pick"} command a button's press, or a tap @param {string} name */
  play(command, name) {
    if (this.fetching) return;
    this.unfetched = null;
    // A run's recording grows until the power is cut, so that is done where nobody can tell.
    const quiet =
      QUIET_SCREENS.includes(this.report?.screen ?? "") &&
      !this.report?.dark &&
      name !== "undo" &&
      performance.now() - this.touchedAt > QUIET_MS;
    if (this.recording.runSize > (quiet ? 1 : 2)) this.boot();
    this.touchedAt = performance.now();
    this.send(command, name);
  }

  /**
   * The game, its menus and its steps of `undo` stay as they are.
   *
   * The menu may have chosen it already, and found a stub. The change is then made again, or
   * taken back, before any time passes. So a replay, which has every pack, ends the same.
   * @param {string} code
   */
  async changeLanguage(code) {
    this.fetching?.abort();
    const fetching = (this.fetching = new AbortController());
    clearTimeout(this.timer);
    if (!this.packs.whole.has(code)) this.watcher.wait(code);
    const isHere = await this.packs.add(code, fetching.signal);
    // A new version takes the old one's packs off the host.
    const hasMoved = !isHere && (await findNewVersion(fetching.signal));
    if (this.fetching !== fetching) return; // another was chosen meanwhile
    this.fetching = null;
    this.unfetched = isHere || fetching.signal.aborted ? null : code;
    this.askedAt = Math.floor(performance.now());
    this.send("language", isHere ? code : this.language);
    this.hide(isHidden());
    if (hasMoved && this.unfetched && !this.stopped) this.watcher.renew(code);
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
    if (this.stopped || this.fetching) return;
    clearTimeout(this.timer);
    const now = Math.floor(performance.now());
    try {
      this.report = this.bridge.ask(now - this.askedAt, command, ...values);
    } catch (error) {
      return this.stop("failed", error);
    }
    this.askedAt = now;
    const { files, wait, chosen } = this.report;
    this.recording.add(this.report);
    this.files = files ?? this.files;
    if (chosen && chosen !== this.language && !this.packs.whole.has(chosen)) {
      return void this.changeLanguage(chosen);
    }
    this.language = chosen ?? this.language;
    if (files || command === "hide") this.save();
    if (this.stopped) return;
    this.watcher.show(this.report);
    if (wait === null) return;
    const { report } = this;
    const lookLater = () => {
      if (report !== this.report) return;
      this.timer = setTimeout(() => this.send("look"), Math.ceil(now + wait - performance.now()));
    };
    // What a finger has done is painted before the firmware gets more time.
    if (command === "touch" || command === "pick") requestAnimationFrame(lookLater);
    else lookLater();
  }

  save() {
    const { files, firmware, language, recording } = this;
    this.checkOwner();
    if (!this.stopped) this.store.save({ files, firmware, language, runs: recording.runs });
  }

  /** @param {Stop} why @param {unknown} [cause] */
  stop(why, cause) {
    this.stopped = true;
    clearTimeout(this.timer);
    this.watcher.stop(why, cause);
  }
}
