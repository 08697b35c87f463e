// The browser's storage, on behalf of Python. Panels on this page and in other tabs hear of each change.

const STORED = "tablegames-stored";

function storedUnder(prefixes) {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => prefixes.some((each) => key.startsWith(each))));
  } catch {
    return {};
  }
}

// False if the browser refused: storage is full, or switched off.
function writeStorage(entries, writer) {
  try {
    for (const [key, value] of Object.entries(entries)) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    }
    return true;
  } catch {
    return false;
  } finally {
    window.dispatchEvent(new CustomEvent(STORED, { detail: { keys: Object.keys(entries), writer } }));
  }
}

function forgetStorage(prefix) {
  writeStorage(Object.fromEntries(Object.keys(storedUnder([prefix])).map((key) => [key, null])), null);
}

function watchStorage(prefixes, reader, changed, signal) {
  const watched = (key) => key === null || prefixes.some((each) => key.startsWith(each));
  window.addEventListener("storage", (event) => watched(event.key) && changed(), { signal });
  window.addEventListener(STORED, ({ detail }) => detail.writer !== reader && detail.keys.some(watched) && changed(), { signal });
}

function download(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
