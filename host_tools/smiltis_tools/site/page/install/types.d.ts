/** What `_as_found` in smiltis_tools/upkeep/bridge.py says. */
interface FoundBoard {
  machine: string;
  model: string | null;
  /** Its MicroPython, if that cannot run Smiltis. */
  unfit: string | null;
  firmware: "none" | "half" | "some";
  version: string;
  languages: string[];
  own: string[];
  language: string;
  /** Null if its file is damaged. */
  wiring: string | null;
}
