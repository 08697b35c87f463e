// Sends a view's messages one at a time, and repeats each until it is answered. `delivery.py` handles each only once.

const FIRST_REPEAT_MS = 1000;
const LONGEST_REPEAT_MS = 3000;
// A file is given time to cross a slow link before it is sent again.
const BYTES_A_MS = 100;
const SILENCE_MS = 6000;
// What these change is the learner's own doing, so it does not spoil the taps that wait behind them.
const DEEDS = ["press", "drop", "upload"];

/**
 * A message, or a function that gives it when its turn comes: null if there is no longer anything to say.
 * @typedef {Message | (() => Message | null)} Content
 *
 * @typedef {object} Extras
 * @property {ArrayBuffer[]} [buffers]
 * @property {() => void} [done] Called once it is answered or given up.
 * @property {boolean} [quiet] The view does not count as busy for its sake.
 * @property {boolean} [patient] Nobody is waiting for it, so a busy or stopped kernel raises no alarm.
 *
 * @typedef {Extras & { content: Content, revision: number }} Letter
 *
 * @typedef {object} View
 * @property {string} name Tells this view's messages from those of other views of the same panel.
 * @property {() => boolean} isNarrow
 * @property {(order: Order) => void} obey
 * @property {() => void} changed A message has been added or answered.
 * @property {(silent: boolean) => void} silent The kernel has gone quiet, or has been heard.
 */

export class Outbox {
  /** The first is on its way. @type {Letter[]} */
  #letters = [];
  /** @type {Message | null} */
  #sent = null;
  #lastId = 0;
  #repeatTimer = 0;
  #silenceTimer = 0;
  #model;
  #view;
  #signal;

  /** @param {Model} model @param {View} view @param {AbortSignal} signal */
  constructor(model, view, signal) {
    this.#model = model;
    this.#view = view;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#stopTimers());
  }

  get empty() {
    return this.#letters.length === 0;
  }

  get busy() {
    return this.#letters.some((letter) => !letter.quiet);
  }

  /** @param {Content} content @param {Extras} extras */
  send(content, extras = {}) {
    this.#letters.push({ ...extras, content, revision: this.#model.get("frame").revision });
    this.#sendNext();
  }

  /** Call it once the frame that came with the answer is drawn. @param {Answer} answer */
  hear(answer) {
    const sent = this.#sent;
    if (!sent || answer.view !== this.#view.name || answer.id !== sent.id) return;
    this.#stopTimers();
    this.#view.silent(false);
    if (answer.counted && DEEDS.includes(sent.type)) {
      for (const letter of this.#letters) {
        if (letter.revision === sent.revision) letter.revision = this.#model.get("frame").revision;
      }
    }
    for (const order of answer.orders ?? []) this.#view.obey(order);
    this.#letters.shift()?.done?.();
    this.#sent = null;
    this.#sendNext();
  }

  #sendNext() {
    while (!this.#sent && !this.empty && !this.#signal.aborted) {
      const { content, revision, buffers = [] } = this.#letters[0];
      const message = typeof content === "function" ? content() : content;
      if (message) {
        const { serial } = this.#model.get("frame");
        const { name, isNarrow } = this.#view;
        this.#sent = { ...message, view: name, id: ++this.#lastId, revision, serial, narrow: isNarrow() };
        this.#transmit(this.#sent, buffers, FIRST_REPEAT_MS);
      } else this.#letters.shift()?.done?.();
    }
    if (!this.#silenceTimer && this.#letters.some((letter) => !letter.patient)) {
      this.#silenceTimer = setTimeout(() => this.#view.silent(true), SILENCE_MS);
    }
    this.#view.changed();
  }

  /** @param {Message} message @param {ArrayBuffer[]} buffers @param {number} patience */
  #transmit(message, buffers, patience) {
    const again = () => this.#transmit(message, buffers, Math.min(2 * patience, LONGEST_REPEAT_MS));
    this.#repeatTimer = setTimeout(again, patience + (buffers[0]?.byteLength ?? 0) / BYTES_A_MS);
    try {
      this.#model.send(message, undefined, buffers);
    } catch {
      // The connection is closed. If it stays so, the silence is reported.
    }
  }

  #stopTimers() {
    clearTimeout(this.#repeatTimer);
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }
}
