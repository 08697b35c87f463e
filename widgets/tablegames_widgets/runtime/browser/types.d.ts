// What passes between a panel in the kernel and its views. `panel.py` and `delivery.py` are the other side.

/** Everything that a view shows. */
interface Frame {
  html: string;
  anchor: string;
  language: string;
  wholePage: boolean;
  /** Whether it is a pupil's, on a class's server. */
  steered: boolean;
  /** On Binder, the address that launches another server. */
  launch: string | null;
  narrow: boolean;
  /** Goes up whenever a tap could mean something new. */
  revision: number;
  /** Goes up with every frame. */
  serial: number;
  say: string;
  nextTick: number | null;
  words: Words;
  failed?: boolean;
}

type Words = Record<"lost" | "lostInLab" | "failed" | "resume", string>;

/** What the learner has done, or what the view needs. */
interface Message {
  type: string;
  [field: string]: unknown;
}

/** Something that only the browser can do. */
interface Order {
  browser?: Entries;
  tab?: Entries;
  download?: string;
  preview?: string;
  words?: Record<string, string>;
  text?: string;
  base64?: string;
  /** What to cover the page with, or null to uncover it. */
  paused?: string | null;
  go?: string;
  told?: string;
}

/** The kernel's reply to one message of one view. */
interface Answer {
  view?: string;
  id?: number;
  /** False if the message was made on a drawing that something else has since changed. */
  counted?: boolean;
  orders?: Order[];
}

/** The part of anywidget's model that is used here. */
interface Model {
  get(trait: "frame"): Frame;
  get(trait: "answer"): Answer;
  get(trait: "assets"): string;
  widget_manager: { get_model(id: string): Promise<Assets> };
  on(event: "change:frame" | "change:answer", listener: () => void): void;
  on(event: "msg:custom", listener: (order: Order) => void): void;
  send(message: Message, callbacks: undefined, buffers: ArrayBuffer[]): void;
}

interface Assets {
  get(trait: "scripts" | "styles"): string;
}

interface RenderContext {
  model: Model;
  el: HTMLElement;
  /** Aborted when the view is removed. anywidget then takes the view's listeners off the model. */
  signal: AbortSignal;
}

/** An element of a panel, whether of its HTML or of a drawing. */
type Part = HTMLElement | SVGElement;

interface Window {
  _JUPYTERLAB?: object;
  tablegamesModule?: Promise<{ render(context: RenderContext): void }>;
}

/** Keys of the browser's storage, with null for one that is deleted. */
type Entries = Record<string, string | null>;
