// A board is one stop for Tab. Arrow keys move among its places, Enter or Space taps, and Escape lets go.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const placesIn = (scene) => [...scene.querySelectorAll(".tg-target")];

function centreOf(place) {
  const box = place.getBBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function neighbour(place, [dx, dy]) {
  const [x, y] = centreOf(place);
  const ahead = placesIn(place.closest("svg")).flatMap((other) => {
    const [toX, toY] = centreOf(other);
    const along = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return along > 12 ? [{ other, cost: along + 2.5 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.other;
}

function setTabStops(root) {
  for (const scene of root.querySelectorAll(".tg-scene")) {
    const places = placesIn(scene);
    const stop = places.find((each) => each === document.activeElement) ?? places.find((each) => each.dataset.cue) ?? places[0];
    for (const place of places) if (place === stop || place.tabIndex === 0) place.tabIndex = place === stop ? 0 : -1;
  }
}

function listenToKeys(root, send) {
  root.addEventListener("keydown", (event) => {
    root.byKeyboard = true;
    const place = event.target.closest(".tg-target");
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      neighbour(place, ARROWS[event.key])?.focus();
      setTabStops(root);
    } else if (["Enter", " ", "Escape"].includes(event.key)) {
      if (!event.repeat) send({ type: "press", target: event.key === "Escape" ? "cancel" : place.dataset.target });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
  root.addEventListener("pointerdown", () => (root.byKeyboard = false));
}

// Call it before a redraw, and call what it returns after: the focus never drops out of the panel.
function holdFocus(root) {
  const held = root.contains(document.activeElement) ? document.activeElement : null;
  const offered = root.querySelector("[data-takes-focus]");
  return () => {
    setTabStops(root);
    const offer = root.querySelector("[data-takes-focus]");
    if (!held || !root.byKeyboard) return;
    if (offer && offer !== offered) return offer.focus();
    const spent = held === offered && !offer;
    if (held.isConnected && !spent) return held.focus({ preventScroll: true });
    const onBoard = spent || held.matches(".tg-target") ? root.querySelector(".tg-target[tabindex='0']") : null;
    const fallback = [...root.querySelectorAll("[data-autofocus]")].find((each) => !each.getAttribute("aria-disabled"));
    const next = onBoard ?? fallback ?? root.querySelector(".tg-target[tabindex='0'], .tg-board button") ?? root.querySelector("button");
    next?.focus();
  };
}
