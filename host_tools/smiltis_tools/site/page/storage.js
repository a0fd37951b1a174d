// The flash and the recording in localStorage, as one item that is always written whole.
// It is JSON. `files` has the flash in hexadecimal, by path. `runs` has each run's `text` and `ms`,
// and `firmware` a hash of the firmware and own pack that played them. `tab` wrote it, in `language`.

const FORMAT = 1;
const PATH = /^\/data(\/[a-z0-9_-][a-z0-9._-]{0,39}){1,4}$/;
const DIGITS = /^([0-9a-f]{2}){0,16384}$/; // own words take up to 14 KB
const MOST_FILES = 32;

/** @param {string} stored */
function parse(stored) {
  try {
    return JSON.parse(stored) ?? {};
  } catch {
    return {};
  }
}

/** @param {any} files */
const areFiles = (files) =>
  files?.constructor === Object &&
  Object.keys(files).length <= MOST_FILES &&
  Object.entries(files).every(
    ([path, digits]) =>
      PATH.test(path) &&
      typeof digits === "string" &&
      DIGITS.test(digits) &&
      !Object.keys(files).some((other) => other.startsWith(`${path}/`)),
  );

/** @param {any} runs */
const areRuns = (runs) =>
  Array.isArray(runs) && runs.every((run) => run?.ms >= 0 && typeof run.text === "string");

export class Store {
  constructor() {
    this.key = `smiltis:${new URL("..", import.meta.url).pathname}`;
    this.tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
    /** @type {string | null} what this tab last read or wrote */
    this.seen = null;
    /** @type {string | null} damaged data, until it has been put aside */
    this.damaged = null;
    /** @type {"damaged" | "newer" | null} what `load` found */
    this.news = null;
    /** @type {"blocked" | "full" | null} why the last `save` failed */
    this.trouble = null;
  }

  /** @returns {Saved | null} */
  load() {
    this.seen = this.read();
    if (this.seen === null) return null;
    const { format, files, firmware, language, runs } = parse(this.seen);
    if (format > FORMAT) {
      // Leave it for the version that wrote it, and keep ours beside it.
      this.key += `-v${FORMAT}`;
      this.news = this.read() === null ? "newer" : null;
      return this.load();
    }
    if (format === FORMAT && areFiles(files)) {
      return { files, firmware, language, runs: areRuns(runs) ? runs : [] };
    }
    this.damaged = this.seen;
    this.news = "damaged";
    return null;
  }

  /** Whether another tab has written since this one did. The game is then that tab's. */
  isTaken() {
    const stored = this.read();
    return stored !== null && stored !== this.seen;
  }

  /** Where room is short, the recording gives way to the game. @param {Saved} saved */
  save(saved) {
    for (const runs of [saved.runs, saved.runs.slice(-1), []]) {
      try {
        if (this.damaged !== null) localStorage.setItem(`${this.key}.bad`, this.damaged);
        this.damaged = null;
        const item = JSON.stringify({ format: FORMAT, tab: this.tab, ...saved, runs });
        localStorage.setItem(this.key, item);
        this.seen = item;
        this.trouble = null;
        return;
      } catch (error) {
        const full = error instanceof DOMException && error.name === "QuotaExceededError";
        this.trouble = full ? "full" : "blocked";
      }
    }
  }

  read() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null; // `save` will fail too, and say why
    }
  }
}
