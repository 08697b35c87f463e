// Joins the parts: draws each frame that Python sends, and sends back what the learner does. No rule lives here.

const NARROW_PIXELS = 520;
const SILENCE_MS = 6000;
const RESIZING_MS = 200;
const HEARTBEAT_MS = 4000;
// An unattended page stops its heartbeat, so that a host can reclaim its server.
const ATTENDED_MS = 5 * 60_000;

function render({ model, el }) {
  const stopper = new AbortController();
  const { signal } = stopper;
  const root = el.appendChild(Object.assign(document.createElement("div"), { className: "tg" }));
  const content = root.appendChild(document.createElement("div"));
  const speaker = root.appendChild(Object.assign(document.createElement("div"), { className: "tg-unseen", ariaLive: "polite" }));
  // JupyterLab would otherwise take the arrow keys and Enter for itself.
  root.dataset.lmSuppressShortcuts = "true";
  const opened = Date.now();
  let frame, tickTimer, silenceTimer, resizeTimer;
  const awaited = [];
  // Not the panel's own width: Voilà draws a panel before it has a place on the page.
  const room = () => (inLab() ? root : document.querySelector("main") ?? root);
  const isNarrow = () => (room().offsetWidth || innerWidth) < NARROW_PIXELS;

  function send(message, whenAnswered = null, buffers = []) {
    silenceTimer ??= setTimeout(() => showAlarm("lost", frame.words), SILENCE_MS);
    awaited.push(whenAnswered);
    if (message.type !== "ping") root.dataset.busy = "true";
    try {
      model.send({ ...message, revision: frame.revision, narrow: isNarrow() }, undefined, buffers);
    } catch {
      showAlarm("lost", frame.words);
    }
  }

  function answered() {
    clearTimeout(silenceTimer);
    silenceTimer = undefined;
    document.querySelector("[data-alarm=lost]")?.remove();
    awaited.shift()?.();
    settle();
  }

  function draw() {
    const earlier = frame;
    frame = model.get("frame");
    if (frame.html !== earlier?.html) {
      const scenes = rememberScenes(content);
      const restoreFocus = holdFocus(root);
      const showNews = keepInView(root);
      morphChildren(content, Object.assign(document.createElement("template"), { innerHTML: frame.html }).content);
      animateScenes(scenes);
      restoreFocus();
      showNews();
    }
    root.lang = frame.language;
    root.dataset.anchor = frame.anchor;
    if (frame.wholePage && !inLab()) document.documentElement.lang = frame.language;
    // A new node is read out even when it says the same as the last.
    if (frame.say) speaker.replaceChildren(Object.assign(document.createElement("p"), { textContent: frame.say }));
    if (frame.failed) showAlarm("failed", frame.words);
  }

  // Only once every message is answered is the frame as new as what the learner has done.
  function settle() {
    clearTimeout(tickTimer);
    root.toggleAttribute("data-ticking", frame.wait !== null && !(frame.wholePage && frame.wait));
    if (awaited.length) return;
    delete root.dataset.busy;
    syncFields(content);
    if (frame.wait === null || frame.failed) return;
    const pace = frame.wholePage ? 1 : Number(getComputedStyle(root).getPropertyValue("--tg-pace") || 1);
    tickTimer = setTimeout(() => send({ type: "tick" }), frame.wait * pace);
  }

  function obey(message) {
    if (message.store && !writeStorage(message.store, root)) send({ type: "unstored" });
    if (message.forget) forgetStorage(message.forget);
    if (message.download) download(message.download, message.text);
    if (message.alive) answered();
  }

  const redraw = () => (draw(), answered());
  const restore = (whenAnswered) => send({ type: "restore", entries: storedUnder(model.get("watched")) }, whenAnswered);
  draw();
  settle();
  model.on("change:frame", redraw);
  model.on("msg:custom", obey);
  listenToPointer(root, send);
  listenToFields(root, send);
  listenToKeys(root, send);
  listenToPage(root, signal);
  watchStorage(model.get("watched"), root, restore, signal);
  const ready = () => {
    root.dataset.ready = "true";
    if (frame.sought) window.tablegamesSought = frame.anchor;
    followAddress(root);
  };
  const stored = Object.keys(storedUnder(model.get("watched"))).length > 0;
  if (stored || frame.asksStorage || isNarrow() !== frame.narrow) restore(ready);
  else requestAnimationFrame(ready);

  // It waits for the width to settle, and for answers to what was sent at the old width.
  function fitLater() {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(() => {
      if (awaited.length) fitLater();
      else if (room().offsetWidth && isNarrow() !== frame.narrow) send({ type: "resize" });
    }, RESIZING_MS);
  }
  const resizes = new ResizeObserver(fitLater);
  resizes.observe(room());
  const beats = (frame.anchor === "bar" || frame.wholePage) && !inLab();
  const attended = () => !document.hidden && Date.now() - (window.tablegamesScrolled ?? opened) < ATTENDED_MS;
  const heartbeat = beats && setInterval(() => attended() && !awaited.length && send({ type: "ping" }), HEARTBEAT_MS);

  return () => {
    stopper.abort();
    resizes.disconnect();
    for (const timer of [tickTimer, silenceTimer, resizeTimer, heartbeat]) clearTimeout(timer);
    model.off("change:frame", redraw);
    model.off("msg:custom", obey);
  };
}

export default { render };
