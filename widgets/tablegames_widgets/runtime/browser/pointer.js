// Turns clicks, drags and changed fields into messages.

const DRAG_PIXELS = 7;

function listenToPointer(root, send) {
  let drag = null;
  let dragged = false;

  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-target]");
    // The second click of a double click would land on whatever the first one put there.
    if (!target || dragged || event.detail > 1 || target.getAttribute("aria-disabled")) return;
    send({ type: "press", target: target.dataset.target });
  });

  root.addEventListener("pointerdown", (event) => {
    const target = event.target.closest("[data-drag]");
    dragged = false;
    if (target && event.button === 0) {
      drag = { name: target.dataset.target, scene: target.closest("svg"), x: event.clientX, y: event.clientY };
    }
  });

  // Otherwise a finger on a piece would scroll the page.
  root.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

  root.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!dragged) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
      dragged = true;
      root.setPointerCapture(event.pointerId);
      send({ type: "lift", target: drag.name });
    }
    const piece = piecesIn(drag.scene).findLast((each) => each.dataset.on === drag.name);
    if (!piece) return;
    const [x, y, turn] = poseOf(piece);
    const scale = drag.scene.getScreenCTM().a;
    if (piece.nextSibling) piece.parentNode.append(piece);
    piece.heldAt = [x + dx / scale, y + dy / scale, turn];
    drag.hold?.cancel();
    // An animation outlasts the redraw that lights the targets; an attribute would not.
    drag.hold = piece.animate([pose(piece.heldAt)], { fill: "forwards" });
    drag.piece = piece;
  });

  const release = (event) => {
    const ended = drag;
    drag = null;
    if (!ended || !dragged) return;
    setTimeout(() => (dragged = false));
    const under = event.type === "pointerup" && document.elementFromPoint(event.clientX, event.clientY);
    const onto = under && ended.scene.contains(under) && under.closest("[data-target]")?.dataset.target;
    const putDown = () => {
      ended.hold?.cancel();
      if (!ended.piece) return;
      if (ended.piece.isConnected) ended.piece.animate([pose(ended.piece.heldAt), pose(poseOf(ended.piece))], GLIDE);
      delete ended.piece.heldAt;
    };
    if (onto && onto !== ended.name) send({ type: "drop", target: ended.name, onto }, putDown);
    else putDown();
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
}

function listenToFields(root, send) {
  root.addEventListener("input", ({ target: field }) => {
    field.editing = true;
    if (field.type === "range") field.nextElementSibling.textContent = field.value + field.dataset.unit;
  });
  root.addEventListener("change", async ({ target: field }) => {
    field.editing = false;
    if (field.type !== "file") {
      return send({ type: "enter", target: field.name, value: String(field.type === "checkbox" ? field.checked : field.value) });
    }
    const [file] = field.files;
    const limit = Number(field.dataset.limit);
    if (file?.size > limit) send({ type: "upload", target: field.name, limit });
    else if (file) send({ type: "upload", target: field.name }, null, [await file.arrayBuffer()]);
    field.value = "";
  });
}
