"""A school's old tablet, as far as Chromium can play one."""

import json
import time

from playwright.sync_api import expect

from tests.browser.driving import TIMEOUT_MS

# What came after Safari 15.4 or Chrome 105, and might tempt us or a library.
OLD_BROWSER = """
for (const [owner, names] of [
  [AbortSignal, "any timeout"],
  [Array, "fromAsync"],
  [Array.prototype, "toReversed toSorted toSpliced with"],
  [CSSStyleSheet.prototype, "replace replaceSync"],
  [Document.prototype, "adoptedStyleSheets moveBefore startViewTransition"],
  [Element.prototype, "checkVisibility moveBefore setHTMLUnsafe"],
  [HTMLElement.prototype, "attachInternals inert popover showPopover"],
  [Map, "groupBy"],
  [Object, "groupBy"],
  [Promise, "try withResolvers"],
  [Set.prototype, "difference intersection isSubsetOf union"],
  [URL, "canParse parse"],
  [window, "cancelIdleCallback ElementInternals Iterator requestIdleCallback scheduler"],
]) for (const name of names.split(" ")) delete owner[name];
"""
# The first widget's module takes longer to load than the 2 s that anywidget allows, however fast this machine is.
LATE_MODULE = """
const address = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  URL.createObjectURL = address;
  return address(new Blob(["await new Promise((go) => setTimeout(go, 2500));", blob], { type: blob.type }));
};
"""
NO_BEFOREUNLOAD = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation())"


def test_an_old_slow_ipad_gets_its_panels_and_releases_its_kernel(tab, server):
    processor = tab.page.context.new_cdp_session(tab.page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 8})
    tab.page.set_default_timeout(3 * TIMEOUT_MS)
    tab.page.add_init_script(OLD_BROWSER + LATE_MODULE + NO_BEFOREUNLOAD)
    tab.open(server.address).panel("home").press("language:es")
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    expect(tab.page.get_by_role("heading", level=1)).to_contain_text("Aprende el juego")
    expect(tab.page.locator(".tg-too-old")).to_be_hidden()

    kernel = f"{server.address}/api/kernels/{json.loads(tab.page.text_content('#jupyter-config-data'))['kernelId']}"
    assert tab.page.request.get(kernel).ok
    tab.page.goto("about:blank")
    deadline = time.monotonic() + 15
    while tab.page.request.get(kernel).status != 404:
        assert time.monotonic() < deadline, "the kernel is left running"
        tab.page.wait_for_timeout(100)


def test_an_older_browser_is_told_so_in_both_languages(new_tab, server):
    def without_has(route):
        page = route.fetch()
        route.fulfill(response=page, body=page.text().replace(":has(", ":unheard-of("))

    tab = new_tab(java_script_enabled=False)
    tab.page.route("**/voila/render/**", without_has)
    tab.page.goto(f"{server.address}/voila/render/index.ipynb")
    for words in ("too old", "demasiado antiguo"):
        expect(tab.page.get_by_text(words)).to_be_in_viewport()
