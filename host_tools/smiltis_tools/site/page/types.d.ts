/** The flash's files by path, in hexadecimal. */
type Files = Record<string, string>;

/** What `Run.report` in smiltis_sim/browser/run.py says. */
interface GadgetReport {
  ms: number;
  wait: number | null;
  glass: string;
  contrast: number;
  dark: boolean;
  repeats: boolean;
  tones: [ms: number, hertz: number, duty: number][];
  screen: string;
  playing: boolean;
  language: string | null;
  /** The setting. `language` is another's while this one's pack is a stub. */
  chosen: string | null;
  view: View | null;
  lines: string;
  ending: string;
  files: Files | null;
  crashes: string;
}

/** Why the page cannot go on. */
type Stop = "taken" | "failed" | "no-pack";

interface Bridge {
  ask(elapsed: number, command: string, ...values: unknown[]): GadgetReport;
  packsFor(files: Files): string[];
  readWords(text: string, code: string): Reading;
  openWords(file: string): WordList | null;
  withWords(files: Files, file: string): Files;
  checkPack(pack: Uint8Array): OwnPack | null;
  putPack(code: string, pack: Uint8Array): void;
}

/** These three are from smiltis_sim/browser/own.py. */
interface Reading {
  words: string[];
  faults: [line: number, typed: string, why: string, odd: string][];
  file: string;
}

interface WordList {
  language: string;
  text: string;
  count: number;
}

interface OwnPack {
  code: string;
  name: string;
  checksum: string;
}

/** The scenario of one run of the gadget, and how long it lasts. */
interface Run {
  ms: number;
  text: string;
}

/** storage.js gives the stored form of this. */
interface Saved {
  files: Files;
  firmware: string;
  language?: string | null;
  runs: Run[];
}

declare module "*/micropython.js" {
  export function loadMicroPython(options: object): Promise<any>;
}

/** The builder writes it. */
declare module "*/languages.js" {
  export const PACKS: Record<
    string,
    { name: string; file: string; bytes: number; integrity: string }
  >;
  export const TEXTS: Record<string, Record<string, string>>;
}

/** The builder writes it. Files are by their paths on the board, in Base64. */
declare module "*/parts.js" {
  export const BOARDS: Record<
    string,
    {
      title: string;
      name: string;
      families: number[];
      filesAt: number;
      blocks: number;
      blocksForPacks: number;
      build: "plain" | "tight";
      download: string;
      wirings: string[];
    }
  >;
  export const WIRINGS: Record<
    string,
    { source: string; fixesPanel: boolean; files: Record<string, string> }
  >;
  export const LANGUAGES: Record<
    string,
    { path: string; blocks: number; settings: Record<string, string> }
  >;
  export const OLDEST: [major: number, minor: number];
  export const NEWEST_TRIED: [major: number, minor: number];
  export const MPY: number;
  export const RELEASE: { version: string };
  export const USB_VENDORS: number[];
  export const UPKEEP: Record<string, string>;
  export const CODE: Record<"plain" | "tight", Record<string, string>>;
}
