// Resume: a reload while the server lives, and on Binder a new launch once it is gone.

const PAGES = "voila/render/";

/** JupyterHub answers for a stopped server with a redirect or an error. @param {string} base */
async function isAlive(base) {
  try {
    return (await fetch(`${base}api/status`, { redirect: "manual", cache: "no-store" })).ok;
  } catch {
    return false;
  }
}

function packedRecord() {
  try {
    return localStorage.getItem("tablegames-carry-on");
  } catch {
    return null;
  }
}

/** @param {string | null} launch The address that launches another server, if there is one. */
export async function resume(launch) {
  const [base, page] = location.pathname.split(PAGES);
  if (!launch || (await isAlive(base))) return location.reload();
  const fields = new URLSearchParams(location.search);
  fields.delete("token");
  const record = packedRecord();
  if (record) fields.set("progress", record);
  location.assign(`${launch}?urlpath=${encodeURIComponent(`${PAGES}${page}?${fields}${location.hash}`)}`);
}
