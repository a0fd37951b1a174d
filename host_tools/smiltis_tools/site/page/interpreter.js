// Starts MicroPython with the firmware, the simulated board and the packs' stubs in its file system.

import { loadMicroPython } from "./micropython.js";

// It cannot collect in mid-call, and a heap that runs out grows by 128 MB at once.
const HEAP_BYTES = 8 << 20;
// By default it collects after 16 KB, which is after every call, and takes longer than the call.
const COLLECT_BYTES = 1 << 20;

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function startMicroPython() {
  const [wasm, bundle] = await Promise.all([load("micropython.wasm"), load("gadget.bin")]);
  // As a blob, because not every host gives WebAssembly its own media type.
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadMicroPython({ url, heapsize: HEAP_BYTES });
  URL.revokeObjectURL(url);

  // A line of JSON lists each file's path and length. The files follow it.
  let at = bundle.indexOf(10) + 1;
  for (const [path, length] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, bundle.subarray(at, (at += length)));
  }
  if (at !== bundle.length) throw new Error("gadget.bin is cut short");
  return python;
}

/** @returns {Promise<Bridge>} */
export async function openBridge() {
  const python = await startMicroPython();
  python.runPython(`import gc; gc.threshold(${COLLECT_BYTES})`);
  python.runPython("from smiltis_sim.browser.bridge import ask, call");
  const [ask, callPython] = ["ask", "call"].map((name) => python.globals.get(name));
  /** @param {unknown[]} request */
  const call = (...request) => JSON.parse(callPython(JSON.stringify(request)));
  return {
    ask: (...request) => JSON.parse(ask(JSON.stringify(request))),
    packsFor: (files) => call("packs_for", files),
    readWords: (text, code) => call("read_words", text.replace(/\p{Surrogate}/gu, "\ufffd"), code),
    openWords: (file) => call("open_words", file),
    withWords: (files, file) => call("with_words", files, file),
    checkPack(pack) {
      python.FS.writeFile("/lib/offered", pack);
      return call("check_pack", "/lib/offered");
    },
    putPack: (code, pack) => python.FS.writeFile(`/lib/smiltis/packs/${code}.pack`, pack),
  };
}
