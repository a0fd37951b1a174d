/** @param {string} digits */
export const fromBase64 = (digits) => Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0));

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
