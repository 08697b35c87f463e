// What anywidget needs in an old or slow browser. It must run before anywidget does, so no panel can bring it.

// Safari has this from 17.4, and Chrome from 116.
AbortSignal.any ??= (signals) => {
  const joint = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joint.abort(signal.reason);
    else signal.addEventListener("abort", () => joint.abort(signal.reason), { signal: joint.signal });
  }
  return joint.signal;
};

/** Safari has this from 16. @type {typeof AbortSignal.timeout} */
const timeout =
  AbortSignal.timeout?.bind(AbortSignal) ??
  ((ms) => {
    const timer = new AbortController();
    setTimeout(() => timer.abort(new DOMException("The operation timed out.", "TimeoutError")), ms);
    return timer.signal;
  });

// anywidget gives a module this long to load, and after that its widget never hears the kernel. So that one deadline
// is lifted. Other callers keep theirs.
const ANYWIDGET_DEADLINE_MS = 2000;

AbortSignal.timeout = (ms) =>
  ms === ANYWIDGET_DEADLINE_MS && new Error().stack?.includes("/anywidget/")
    ? new AbortController().signal
    : timeout(ms);
