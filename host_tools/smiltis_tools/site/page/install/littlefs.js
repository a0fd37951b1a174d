// Lays out a new littlefs file system, of disk version 2.1, as its SPEC.md describes.
// The site's MicroPython is built without littlefs, and npm's package makes no folders.

export const BLOCK = 4096;
const VERSION = 0x20001;
const LIMITS = [255, 0x7fffffff, 1022]; // of a name, a file and an attribute: littlefs's defaults
const TYPE = {
  file: 0x001, folder: 0x002, superblock: 0x0ff,
  pair: 0x200, inline: 0x201, skipList: 0x202,
  checksum: 0x500, softTail: 0x600,
};
const NO_ID = 0x3ff;

/** @typedef {[type: number, id: number, data: Uint8Array]} Tag */
/** @typedef {Map<string, Uint8Array | Folder>} Folder */

/** @param {number[]} numbers */
function words(...numbers) {
  const view = new DataView(new ArrayBuffer(4 * numbers.length));
  numbers.forEach((number, at) => view.setUint32(4 * at, number, true));
  return new Uint8Array(view.buffer);
}

/** CRC-32 without its last inversion. @param {number[]} bytes */
function checksum(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return sum;
}

/** A folder's block. It vouches for no erased space, so littlefs will not append to it.
 * @param {Tag[]} tags */
function commit(tags) {
  const bytes = [...words(1)]; // the revision
  let previous = -1;
  for (const [type, id, data] of [...tags, /** @type {Tag} */ ([TYPE.checksum, NO_ID, words(0)])]) {
    const tag = (type << 20) | (id << 10) | data.length;
    bytes.push(...words(tag ^ previous).reverse());
    bytes.push(...(type === TYPE.checksum ? words(checksum(bytes)) : data));
    previous = tag;
  }
  if (bytes.length > BLOCK) throw new RangeError("a folder has too many files");
  return bytes;
}

/** @param {Record<string, Uint8Array>} files */
function tree(files) {
  /** @type {Folder} */
  const root = new Map();
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/").slice(1);
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Map());
      folder = /** @type {Folder} */ (folder.get(name));
    }
    folder.set(names[names.length - 1], data);
  }
  return root;
}

/** littlefs looks for a name after those that it is the beginning of. @param {Folder} folder */
const inOrder = (folder) => [...folder].sort(([a], [b]) => (`${a}\xff` < `${b}\xff` ? -1 : 1));

/**
 * Throws a RangeError if they do not fit.
 * @param {Record<string, Uint8Array>} files by their paths, in ASCII @param {number} blocks
 */
export function fileSystem(files, blocks) {
  const flash = new Uint8Array(blocks * BLOCK).fill(0xff);
  const ascii = (/** @type {string} */ name) => new TextEncoder().encode(name);
  let free = 2;
  /** @type {{block: number, tags: Tag[]}[]} each is the first of its pair of blocks */
  const folders = [];

  /** Its nth block links 1, 2, 4... blocks back, as far as those divide n. Gives its last block.
   * @param {Uint8Array} data */
  function putFile(data) {
    for (let n = 0, done = 0; done < data.length; n++, free++) {
      const links = [];
      for (let back = 1; n && n % back === 0; back *= 2) links.push(free - back);
      const part = data.subarray(done, (done += BLOCK - 4 * links.length));
      flash.set(words(...links), free * BLOCK);
      flash.set(part, free * BLOCK + 4 * links.length);
    }
    return free - 1;
  }

  /** @param {Folder} folder @param {number} block @param {Tag[]} tags two for each entry */
  function putFolder(folder, block, tags) {
    folders.push({ block, tags });
    for (const [name, content] of inOrder(folder)) {
      const id = tags.length / 2;
      if (content instanceof Map) {
        tags.push([TYPE.folder, id, ascii(name)], [TYPE.pair, id, words(free, free + 1)]);
        putFolder(content, (free += 2) - 2, []);
      } else {
        const place = words(putFile(content), content.length);
        tags.push([TYPE.file, id, ascii(name)], [TYPE.skipList, id, place]);
      }
    }
  }

  putFolder(tree(files), 0, [
    [TYPE.superblock, 0, ascii("littlefs")],
    [TYPE.inline, 0, words(VERSION, BLOCK, blocks, ...LIMITS)],
  ]);
  folders.forEach(({ block, tags }, at) => {
    // littlefs follows this chain through all the folders to learn which blocks are in use.
    const next = folders[at + 1]?.block;
    if (next) tags.push([TYPE.softTail, NO_ID, words(next, next + 1)]);
    flash.set(commit(tags), block * BLOCK);
  });
  return flash;
}
