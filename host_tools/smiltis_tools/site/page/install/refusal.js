export class Refusal extends Error {
  /** @param {string} reason names a text @param {any[]} values the first fills its blank */
  constructor(reason, ...values) {
    super(reason);
    this.values = values;
    this.blank = String(values[0] ?? "");
  }
}
