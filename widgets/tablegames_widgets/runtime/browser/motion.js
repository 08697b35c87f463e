// Pieces glide, fade and tumble. A piece has no identity: each arrival comes from the nearest departure of its kind.

import { all, first, prefersStillness } from "./dom.js";

/** @typedef {number[]} Pose Across, down, and the turn in degrees. */
/** @typedef {{ piece: Part, at: Pose }} Placed */

const GLIDE = { duration: 260, easing: "cubic-bezier(.25,.7,.3,1)" };
/** Pieces in the learner's hand. @type {WeakMap<Part, { at: Pose, hold: Animation }>} */
const carried = new WeakMap();

/** @param {Pose} at */
const pose = ([x, y, turn]) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg)` });
/** @param {Part} piece */
const poseOf = (piece) => (piece.dataset.at ?? "").split(" ").map(Number);
/** @param {Part} scene */
const piecesIn = (scene) => all(scene, ".tg-pieces > [data-kind]");
/** @param {Part} scene */
const widthOf = (scene) => scene.getAttribute("viewBox")?.split(" ")[2];

/** Call it before a redraw, and call what it returns after. @param {HTMLElement} root */
export function followPieces(root) {
  const scenes = all(root, ".tg-scene").map((scene) => ({
    scene,
    throws: Number(scene.dataset.throws),
    width: widthOf(scene),
    pieces: piecesIn(scene).map((piece) => ({ piece, at: carried.get(piece)?.at ?? poseOf(piece) })),
  }));
  return () => {
    if (prefersStillness()) return;
    for (const { scene, throws, width, pieces } of scenes) {
      if (scene.isConnected && widthOf(scene) === width) animate(scene, pieces, Number(scene.dataset.throws) > throws);
    }
  };
}

/** @param {Part} scene @param {Placed[]} pieces As they were. @param {boolean} thrown */
function animate(scene, pieces, thrown) {
  const before = new Set(pieces.map(({ piece }) => piece));
  const gone = pieces.filter(({ piece }) => !piece.isConnected);
  for (const piece of piecesIn(scene)) {
    if (thrown && piece.dataset.rolled) tumble(piece);
    else if (!before.has(piece)) arrive(piece, gone);
  }
  if (!thrown) for (const { piece } of gone) fadeOut(scene, piece);
}

/** @param {Part} piece @param {Placed[]} gone */
function arrive(piece, gone) {
  const to = poseOf(piece);
  const distance = (/** @type {Placed} */ { at }) => Math.hypot(at[0] - to[0], at[1] - to[1]);
  const alike = gone.filter((each) => each.piece.dataset.kind === piece.dataset.kind);
  const [from] = alike.sort((a, b) => distance(a) - distance(b));
  if (from) gone.splice(gone.indexOf(from), 1);
  piece.animate(from ? [pose(from.at), pose(to)] : { opacity: [0, 1] }, GLIDE);
}

/** @param {Part} scene @param {Part} piece */
function fadeOut(scene, piece) {
  delete piece.dataset.kind;
  delete piece.dataset.on;
  // So that the next redraw does not take it for a piece that has come back.
  piece.id += "-fading";
  first(scene, ".tg-pieces")?.prepend(piece);
  piece.animate({ opacity: [1, 1, 0] }, { duration: 380, fill: "forwards" }).onfinish = () => piece.remove();
}

/** @param {Part} piece */
function tumble(piece) {
  const spin = (Math.random() < 0.5 ? -1 : 1) * (200 + Math.random() * 200);
  const steps = [`translate(-24px, -46px) rotate(${spin}deg) scale(.5)`, `rotate(${spin / 9}deg) scale(1.08)`, "none"];
  piece.firstElementChild?.animate({ transform: steps }, { duration: 380 + Math.random() * 160, easing: "ease-out" });
}

/**
 * Hold the top piece of a place some pixels away from it, and return that piece.
 * @param {SVGSVGElement} scene @param {string} place @param {number} dx @param {number} dy
 */
export function carry(scene, place, dx, dy) {
  const piece = piecesIn(scene)
    .reverse()
    .find((each) => each.dataset.on === place);
  if (!piece) return undefined;
  const [x, y, turn] = poseOf(piece);
  const scale = scene.getScreenCTM()?.a ?? 1;
  const at = [x + dx / scale, y + dy / scale, turn];
  if (piece.nextSibling) piece.parentNode?.append(piece);
  carried.get(piece)?.hold.cancel();
  // An animation outlasts the redraw that lights the targets; an attribute would not.
  carried.set(piece, { at, hold: piece.animate([pose(at)], { fill: "forwards" }) });
  return piece;
}

/** A piece that is still on the board glides back to its place. @param {Part} piece */
export function putDown(piece) {
  const held = carried.get(piece);
  carried.delete(piece);
  held?.hold.cancel();
  if (held && piece.isConnected) piece.animate([pose(held.at), pose(poseOf(piece))], GLIDE);
}
