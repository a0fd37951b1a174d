// A board on a serial port, by MicroPython's raw REPL.

import { Refusal } from "./refusal.js";

const STOP = "\r\x03";
const TO_RAW = "\r\x01";
const END = "\x04"; // of code, or of a part of its answer. Alone it is a soft reset
const RESTART = "\x03\x02\x04"; // a soft reset from the ordinary prompt runs main.py, and keeps USB
const PROMPT = "raw REPL; CTRL-B to exit\r\n>";
const TRIES = 2; // the gadget takes no Ctrl-C while it writes its flash
const ANSWER_MS = 3000;
const WORK_MS = 60_000; // to read back a whole pack takes longest

/** Every method but `close` throws a Refusal if the board is gone or does not answer. */
export class Cable {
  #port;
  #reader;
  #writer;
  #heard = "";
  #isLost = false;
  #wake = () => {};

  /** @param {SerialPort} port which is open */
  constructor(port) {
    this.#port = port;
    this.#reader = /** @type {ReadableStream<Uint8Array>} */ (port.readable).getReader();
    this.#writer = /** @type {WritableStream<Uint8Array>} */ (port.writable).getWriter();
    this.#listen();
  }

  /** Stops the gadget, and frees its heap. @param {SerialPort} port */
  static async open(port) {
    await port.open({ baudRate: 115_200, bufferSize: 1 << 16 }).catch(() => {
      throw new Refusal("busy");
    });
    const cable = new Cable(port);
    for (let tries = 1; ; tries++) {
      try {
        await cable.#interrupt();
        return cable;
      } catch (refusal) {
        if (tries < TRIES && !cable.#isLost) continue;
        await cable.close();
        throw refusal;
      }
    }
  }

  /** Gives what it printed, and its traceback. @param {string} code */
  async execute(code) {
    await this.#send(code + END);
    await this.#until("OK", WORK_MS);
    const answer = [await this.#until(END, WORK_MS), await this.#until(END, WORK_MS)];
    await this.#until(">", WORK_MS);
    return answer;
  }

  /** Starts the gadget again, and leaves the port to other programs. */
  async close() {
    const sent = this.#send(RESTART).then(() => this.#until("soft reboot", ANSWER_MS));
    await sent.catch(() => {});
    await Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }

  async #interrupt() {
    await this.#send(STOP);
    await new Promise((done) => setTimeout(done, 100));
    this.#heard = "";
    await this.#send(TO_RAW);
    await this.#until(PROMPT, ANSWER_MS);
    await this.#send(END);
    await this.#until("soft reboot\r\n", ANSWER_MS);
    await this.#until(PROMPT, ANSWER_MS);
  }

  async #listen() {
    const decoder = new TextDecoder();
    while (!this.#isLost) {
      const { value } = await this.#reader.read().catch(() => ({ value: undefined }));
      this.#heard += decoder.decode(value, { stream: true });
      this.#isLost = !value;
      this.#wake();
    }
  }

  /** It does not wait for a board that takes nothing: `until` will. @param {string} text */
  async #send(text) {
    if (this.#isLost) throw new Refusal("lost");
    this.#writer.write(new TextEncoder().encode(text)).catch(() => {
      this.#isLost = true;
      this.#wake();
    });
  }

  /** Gives what comes before this ending. @param {string} ending @param {number} patience ms */
  async #until(ending, patience) {
    const deadline = performance.now() + patience;
    for (let from = 0; ; ) {
      const at = this.#heard.indexOf(ending, from);
      if (at >= 0) {
        const before = this.#heard.slice(0, at);
        this.#heard = this.#heard.slice(at + ending.length);
        return before;
      }
      from = Math.max(0, this.#heard.length - ending.length);
      if (this.#isLost) throw new Refusal("lost");
      if (performance.now() > deadline) throw new Refusal("silent");
      await new Promise((done) => {
        const timer = setTimeout(done, deadline - performance.now() + 1);
        this.#wake = () => done(clearTimeout(timer));
      });
    }
  }
}
