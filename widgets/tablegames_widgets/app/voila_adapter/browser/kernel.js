// Each page has a kernel of its own, which must be let go when the page is left.

function xsrfToken() {
  return document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
}

/** The template writes them once the kernel has started. @returns {{ baseUrl?: string, kernelId?: string }} */
export function settings() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

/** False if the page has no kernel yet. */
function shutDown() {
  const { baseUrl, kernelId } = settings();
  const form = new FormData();
  form.append("_xsrf", xsrfToken() ?? "");
  return Boolean(kernelId) && navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}

/** @param {() => boolean} voilaHasStarted */
export function releaseKernelOnLeaving(voilaHasStarted) {
  // The request must repeat this cookie, which Voilà does not always set.
  if (xsrfToken() === undefined) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    // biome-ignore lint/suspicious/noDocumentCookie: older browsers, and pages on plain HTTP, have no cookie store
    document.cookie = `_xsrf=${token}; path=${location.pathname.split("voila/render/")[0]}; SameSite=Lax`;
  }

  // `beforeunload` comes before the next page asks for a kernel, and Voilà's scripts use it too. iOS never fires it.
  let released = false;
  addEventListener("beforeunload", () => {
    released = voilaHasStarted() || shutDown();
  });
  addEventListener("pagehide", () => released || shutDown());

  // A page that the Back button brings out of the cache has no kernel any more.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
