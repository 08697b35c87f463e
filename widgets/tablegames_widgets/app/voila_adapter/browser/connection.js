// A page of our panels alone speaks to its kernel itself. Voilà's scripts would do that too, but they are most of JupyterLab.

import { settings } from "./kernel.js";

const uniqueId = () => Math.random().toString(36).slice(2);

/**
 * Jupyter's form for a message with files: how many parts, where each starts, and then the parts.
 * @param {string} json @param {ArrayBuffer[]} buffers
 */
function withBuffers(json, buffers) {
  const parts = [new TextEncoder().encode(json), ...buffers];
  const head = new DataView(new ArrayBuffer(4 * (parts.length + 1)));
  head.setUint32(0, parts.length);
  let offset = head.byteLength;
  for (const [index, part] of parts.entries()) {
    head.setUint32(4 * (index + 1), offset);
    offset += part.byteLength;
  }
  return new Blob([head, ...parts]);
}

/** As much of a widget's model as a panel uses. */
class PanelModel {
  #events = new EventTarget();
  #id;
  #state;

  /** @param {Connection} connection @param {string} id @param {Record<string, any>} state */
  constructor(connection, id, state) {
    this.widget_manager = connection;
    this.#id = id;
    this.#state = state;
  }

  /** @param {string} trait */
  get(trait) {
    return this.#state[trait];
  }

  /** @param {string} event @param {(detail: any) => void} listener */
  on(event, listener) {
    this.#events.addEventListener(event, (heard) => listener(/** @type {CustomEvent} */ (heard).detail));
  }

  /** @param {Message} content @param {undefined} _callbacks @param {ArrayBuffer[]} buffers */
  send(content, _callbacks, buffers) {
    this.widget_manager.send("comm_msg", { comm_id: this.#id, data: { method: "custom", content } }, buffers);
  }

  /** @param {{ method: string, state?: object, content?: object }} data */
  hear({ method, state = {}, content }) {
    Object.assign(this.#state, state);
    const events = method === "custom" ? ["msg:custom"] : Object.keys(state).map((trait) => `change:${trait}`);
    for (const event of events) this.#events.dispatchEvent(new CustomEvent(event, { detail: content }));
  }
}

export class Connection {
  #session = uniqueId();
  #control = uniqueId();
  /** @type {Map<string, PanelModel>} */
  #models = new Map();
  #socket = this.#connect();
  #restore = () => {};

  /** Rejects if the kernel is gone before it has sent its widgets. @type {Promise<void>} */
  #restored = new Promise((resolve, reject) => {
    this.#restore = resolve;
    this.#socket.onclose = () => reject(new Error("The kernel is gone."));
    this.#socket.onopen = () => {
      this.send("comm_open", { comm_id: this.#control, target_name: "jupyter.widget.control", data: {} });
      this.send("comm_msg", { comm_id: this.#control, data: { method: "request_states" } });
    };
  });

  /** @param {string} id @returns {Promise<any>} */
  async get_model(id) {
    await this.#restored;
    return this.#models.get(id);
  }

  /**
   * With no connection the message is lost, and a new one is made. A panel repeats whatever is not answered.
   * @param {string} type @param {object} content @param {ArrayBuffer[]} buffers
   */
  send(type, content, buffers = []) {
    if (this.#socket.readyState === WebSocket.CLOSED) this.#socket = this.#connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const header = { msg_id: uniqueId(), msg_type: type, session: this.#session, version: "5.3" };
    // The version in the metadata is that of the widgets' control channel.
    const json = JSON.stringify({
      header,
      parent_header: {},
      metadata: { version: "1.0.0" },
      content,
      channel: "shell",
    });
    this.#socket.send(buffers.length ? withBuffers(json, buffers) : json);
  }

  #connect() {
    const { baseUrl, kernelId } = settings();
    const address = new URL(`${baseUrl}api/kernels/${kernelId}/channels?session_id=${this.#session}`, location.href);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    socket.addEventListener("message", ({ data }) => typeof data === "string" && this.#hear(JSON.parse(data)));
    return socket;
  }

  /** @param {{ msg_type: string, content: { comm_id: string, data: any } }} message */
  #hear({ msg_type, content: { comm_id, data } }) {
    if (msg_type !== "comm_msg") return;
    if (comm_id !== this.#control) return this.#models.get(comm_id)?.hear(data);
    for (const id of Object.keys(data.states)) this.#models.set(id, new PanelModel(this, id, data.states[id].state));
    this.#restore();
  }
}
