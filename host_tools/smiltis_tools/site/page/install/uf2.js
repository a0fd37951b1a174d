// Reads MicroPython's own UF2 file and writes the gadget's, as `smiltis image` does.

import { BLOCK } from "./littlefs.js";
import { BOARDS, MPY, NEWEST_TRIED, OLDEST } from "./parts.js";
import { Refusal } from "./refusal.js";
import { FLASH, fileSystemPlace, mountsLittlefs, mpyVersion } from "./stock-facts.js";

const RECORD = 512;
const HEADER = 32;
const PAGE = 256;
const MAGIC = [0x0a324655, 0x9e5d5157, 0x0ab16f30];
const HAS_FAMILY = 0x2000;
const ANY_CHIP = 0xe48bff57; // a Pico 2's file begins with one such block, against erratum E10
const FLASH_BYTES = 1 << 24;

/** @typedef {{board: string, version: string, family: number, preamble: Uint8Array<ArrayBuffer>[],
 *   flash: Uint8Array, filesAt: number, blocks: number}} Stock */

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unpack(bytes) {
  const view = new DataView(bytes.buffer);
  const word = (/** @type {number} */ at) => view.getUint32(at, true);
  const begins = (/** @type {number} */ at) => word(at) === MAGIC[0] && word(at + 4) === MAGIC[1];
  if (bytes.length < 8 || !begins(0)) throw new Refusal("not-uf2");
  if (bytes.length % RECORD) throw new Refusal("cut");

  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  const known = Object.values(BOARDS).flatMap((board) => board.families);
  const preamble = [];
  const families = [];
  const counts = new Set();
  let end = 0;
  for (let at = 0; at < bytes.length; at += RECORD) {
    if (!begins(at) || word(at + RECORD - 4) !== MAGIC[2]) throw new Refusal("cut");
    const [address, size, , count, family] = [12, 16, 20, 24, 28].map((n) => word(at + n));
    if (family === ANY_CHIP) {
      preamble.push(bytes.subarray(at, at + RECORD));
      continue;
    }
    if (!known.includes(family)) throw new Refusal("chip");
    const place = address - FLASH;
    if (place < 0 || place > FLASH_BYTES - PAGE || size !== PAGE) {
      throw new Refusal("not-micropython"); // such as a program that runs from RAM
    }
    flash.set(bytes.subarray(at + HEADER, at + HEADER + PAGE), place);
    end = Math.max(end, place + PAGE);
    families.push(family);
    counts.add(count);
  }
  if (counts.size !== 1 || !counts.has(families.length)) throw new Refusal("cut");
  return { preamble, family: families[0], flash: flash.slice(0, end) };
}

/** Throws a Refusal for any other file. @param {File} file @returns {Promise<Stock>} */
export async function readStock(file) {
  if (file.size > (FLASH_BYTES / PAGE + 1) * RECORD) throw new Refusal("not-uf2");
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal("unreadable");
  });
  const { preamble, family, flash } = unpack(new Uint8Array(content));

  const strings = new TextDecoder("latin1").decode(flash);
  const version = /MicroPython v(\d+)\.(\d+)[\d.]{0,8}/.exec(strings);
  if (!version) throw new Refusal("not-micropython");
  const since = (/** @type {number[]} */ [major, minor]) =>
    Number(version[1]) - major || Number(version[2]) - minor;
  if (since(OLDEST) < 0) throw new Refusal("old", OLDEST.join("."));
  const board = Object.keys(BOARDS).find(
    (key) => strings.includes(BOARDS[key].name) && BOARDS[key].families.includes(family),
  );
  if (!board) {
    const named = /\w[\w .+()-]{0,60} with RP2\w{1,8}/.exec(strings);
    throw new Refusal("unknown-board", named?.[0] ?? "?");
  }
  const usual = BOARDS[board];
  const mpy = mpyVersion(flash, strings, usual.name);
  if (mpy === null ? since(NEWEST_TRIED) > 0 : mpy !== MPY) {
    throw new Refusal("mpy", NEWEST_TRIED.join("."));
  }
  const [filesAt, size] = fileSystemPlace(flash) ?? [usual.filesAt, usual.blocks * BLOCK];
  const inFlash = filesAt > 0 && size > 0 && filesAt + size <= FLASH_BYTES;
  if (!mountsLittlefs(strings) || filesAt % BLOCK || size % BLOCK || !inFlash) {
    throw new Refusal("file-system");
  }
  if (flash.length > filesAt) throw new Refusal("has-files");
  return { board, version: version[0], family, preamble, flash, filesAt, blocks: size / BLOCK };
}

/**
 * Every sector is whole (erratum RP2040-E14), and the file system is written to its end, or blocks
 * of an older one could pass for newer.
 * @param {Stock} stock @param {Uint8Array} fileSystem
 */
export function gadgetImage({ filesAt, family, preamble, flash }, fileSystem) {
  const code = new Uint8Array(Math.ceil(flash.length / BLOCK) * BLOCK).fill(0xff);
  code.set(flash);
  const count = (code.length + fileSystem.length) / PAGE;
  const bytes = new Uint8Array(count * RECORD);
  const view = new DataView(bytes.buffer);
  let number = 0;
  for (const part of [code, fileSystem]) {
    const start = FLASH + (part === code ? 0 : filesAt);
    for (let done = 0; done < part.length; done += PAGE, number++) {
      const at = number * RECORD;
      const header = [MAGIC[0], MAGIC[1], HAS_FAMILY, start + done, PAGE, number, count, family];
      header.forEach((value, n) => view.setUint32(at + 4 * n, value, true));
      bytes.set(part.subarray(done, done + PAGE), at + HEADER);
      view.setUint32(at + RECORD - 4, MAGIC[2], true);
    }
  }
  return new Blob([...preamble, bytes], { type: "application/octet-stream" });
}
