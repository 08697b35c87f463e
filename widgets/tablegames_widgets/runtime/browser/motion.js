// Pieces glide, fade and tumble. A piece has no identity: each arrival comes from the nearest departure of its kind.

const GLIDE = { duration: 260, easing: "cubic-bezier(.25,.7,.3,1)" };
const pose = ([x, y, turn]) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg)` });
const poseOf = (piece) => piece.dataset.at.split(" ").map(Number);
const piecesIn = (scene) => [...scene.querySelectorAll(".tg-pieces > [data-kind]")];

function rememberScenes(root) {
  return [...root.querySelectorAll(".tg-scene")].map((scene) => ({
    scene,
    throws: scene.dataset.throws,
    shape: scene.getAttribute("viewBox").split(" ")[2],
    pieces: piecesIn(scene).map((piece) => ({ piece, at: piece.heldAt ?? poseOf(piece) })),
  }));
}

function animateScenes(remembered) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { scene, throws, shape, pieces } of remembered) {
    if (!scene.isConnected || scene.getAttribute("viewBox").split(" ")[2] !== shape) continue;
    const thrown = Number(scene.dataset.throws) > Number(throws);
    const before = new Set(pieces.map(({ piece }) => piece));
    const gone = pieces.filter(({ piece }) => !piece.isConnected);
    for (const piece of piecesIn(scene)) {
      if (thrown && piece.dataset.rolled) tumble(piece);
      else if (!before.has(piece)) arrive(piece, gone);
    }
    if (!thrown) for (const { piece } of gone) fadeOut(scene, piece);
  }
}

function arrive(piece, gone) {
  const to = poseOf(piece);
  const distance = ({ at }) => Math.hypot(at[0] - to[0], at[1] - to[1]);
  const [from] = gone.filter((each) => each.piece.dataset.kind === piece.dataset.kind).sort((a, b) => distance(a) - distance(b));
  if (!from) return void piece.animate({ opacity: [0, 1] }, GLIDE);
  gone.splice(gone.indexOf(from), 1);
  piece.animate([pose(from.at), pose(to)], GLIDE);
}

function fadeOut(scene, piece) {
  delete piece.dataset.kind;
  delete piece.dataset.on;
  piece.dataset.key = "fading";
  scene.querySelector(".tg-pieces").prepend(piece);
  piece.animate({ opacity: [1, 1, 0] }, { duration: 380, fill: "forwards" }).onfinish = () => piece.remove();
}

function tumble(piece) {
  const spin = (Math.random() < 0.5 ? -1 : 1) * (200 + Math.random() * 200);
  const steps = [`translate(-24px, -46px) rotate(${spin}deg) scale(.5)`, `rotate(${spin / 9}deg) scale(1.08)`, "none"];
  piece.firstElementChild.animate({ transform: steps }, { duration: 380 + Math.random() * 160, easing: "ease-out" });
}
