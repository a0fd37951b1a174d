// The packs that the gadget has whole. Of the others it has stubs, which give only their names.

import { PACKS } from "./languages.js";
import { fetchPack, keptPack } from "./packs.js";

export class LoadedPacks {
  /** @param {Promise<Bridge>} bridge packs may be fetched while it is starting */
  constructor(bridge) {
    this.bridge = bridge;
    /** @type {Set<string>} */
    this.whole = new Set();
    /** @type {OwnPack | null} */
    this.own = null;
  }

  /** Whether it could be had. @param {string} code @param {AbortSignal} [signal] */
  async add(code, signal) {
    if (!this.whole.has(code)) {
      const pack = await fetchPack(code, signal).catch(() => null);
      if (!pack) return false;
      (await this.bridge).putPack(code, pack);
      this.whole.add(code);
    }
    return true;
  }

  /**
   * Gives the language to start in: the wanted one or, failing that, any that can be had.
   * @param {string} wanted
   */
  async addOrSubstitute(wanted) {
    if (await this.add(wanted)) return wanted;
    const codes = Object.keys(PACKS);
    for (const code of codes) if ((await keptPack(code)) && (await this.add(code))) return code;
    return (await this.add("en")) ? "en" : null;
  }
}
