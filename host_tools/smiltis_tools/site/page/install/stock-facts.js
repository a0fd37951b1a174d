// What MicroPython's own image says of itself. install/stock_facts.py reads the same.

export const FLASH = 0x10000000; // its address
const INFO_START = 0x7188ebf2; // these two lie round the header of the Pico SDK's binary info
const INFO_END = 0xe71aa390;
const MICROPYTHONS_BLOCK_DEVICE = 0x504d0007; // an entry's tag and type
const WRITABLE = 2;

/** Zero outside the flash. @param {Uint8Array} flash @param {number} at */
const word = (flash, at) =>
  (flash[at] | (flash[at + 1] << 8) | (flash[at + 2] << 16) | (flash[at + 3] << 24)) >>> 0;

/** @param {number} value @param {Uint8Array} flash */
function* placesOf(value, flash) {
  for (let at = 0; at < flash.length; at += 4) if (word(flash, at) === value) yield at;
}

/**
 * Its offset and its size in bytes, by the binary info. Null if that does not say.
 * @param {Uint8Array} flash
 */
export function fileSystemPlace(flash) {
  for (const header of placesOf(INFO_START, flash.subarray(0, 1024))) {
    if (word(flash, header + 16) !== INFO_END) continue;
    const end = Math.min(word(flash, header + 8) - FLASH, flash.length);
    for (let pointer = Math.max(0, word(flash, header + 4) - FLASH); pointer < end; pointer += 4) {
      const at = word(flash, pointer) - FLASH;
      if (word(flash, at) === MICROPYTHONS_BLOCK_DEVICE && word(flash, at + 20) & WRITABLE) {
        return [word(flash, at + 8) - FLASH, word(flash, at + 12)];
      }
    }
  }
  return null;
}

/**
 * A build that is also a USB drive has FAT, and would format littlefs away.
 * @param {string} strings the flash, a character for each byte
 */
export const mountsLittlefs = (strings) =>
  strings.includes("VfsLfs2") && !strings.includes("Board MSC");

/**
 * `sys.implementation` holds it, as a small integer, after the string of the machine's name.
 * A string object is four words: type, hash, length and the address of its text.
 * @param {Uint8Array} flash @param {string} strings @param {string} machine
 */
export function mpyVersion(flash, strings, machine) {
  const name = machine + "\0";
  for (let text = strings.indexOf(name); text >= 0; text = strings.indexOf(name, text + 1)) {
    for (const lastWord of placesOf(FLASH + text, flash)) {
      if (word(flash, lastWord - 4) !== machine.length) continue;
      for (const field of placesOf(FLASH + lastWord - 12, flash)) {
        const number = word(flash, field + 4);
        if (number & 1) return (number >> 1) & 0xff;
      }
    }
  }
  return null;
}
