// Runs the jobs of smiltis_tools/upkeep, which the `smiltis` command runs too, and meets their needs.

import { startMicroPython } from "../interpreter.js";
import { downloadPack } from "../packs.js";
import { fromBase64, toBase64 } from "../dom.js";
import { Cable } from "./cable.js";
import { CODE, RELEASE, UPKEEP } from "./parts.js";
import { Refusal } from "./refusal.js";

// The site's `binascii` does Base64 in Python, which is far too slow for a pack.
const START = `import sys
sys.modules["binascii"] = __import__("ubinascii")
from smiltis_tools.upkeep.bridge import begin, resume`;

/** @type {Promise<((text: string) => string)[]> | null} */
let bridge = null;

async function openBridge() {
  const python = await startMicroPython();
  for (const [path, digits] of Object.entries(UPKEEP)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, fromBase64(digits));
  }
  python.runPython(START);
  return ["begin", "resume"].map((name) => python.globals.get(name));
}

/** @returns {never} */
function notDownloaded() {
  throw new Refusal("download");
}

/**
 * The gadget is stopped when the job first needs it, and started again at the end. Throws a Refusal.
 * @param {SerialPort} port @param {string} job @param {unknown[]} values
 * @param {Record<string, (...values: any[]) => unknown>} [helpers] for its other needs, by name
 */
export async function run(port, job, values, helpers = {}) {
  const [begin, resume] = await (bridge ??= openBridge()).catch(() => {
    bridge = null;
    return notDownloaded();
  });
  const open = { cable: /** @type {Cable | null} */ (null) };
  /** @type {typeof helpers} */
  const needs = {
    ...helpers,
    code: (/** @type {"plain" | "tight"} */ build) => CODE[build],
    pack: (code) => downloadPack(code).then(toBase64, notDownloaded),
    async execute(code, [copied, total]) {
      if (total) helpers.progress(copied / total);
      return (open.cable ??= await Cable.open(port)).execute(code);
    },
  };
  try {
    for (let said = begin(JSON.stringify([job, RELEASE, values])); ; ) {
      const [need, ...details] = JSON.parse(said);
      if (need === "done") return details[0];
      if (need === "refused") throw new Refusal(details[0], ...details[1]);
      said = resume(JSON.stringify((await needs[need](...details)) ?? null));
    }
  } finally {
    await open.cable?.close();
  }
}
