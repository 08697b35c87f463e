"""Drives the system's Firefox and WebKit, which Playwright cannot, through Selenium. Nothing is downloaded."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.driving import READY

PATIENCE = 90
IDLE = "const {busy, ticking} = arguments[0].dataset; return !busy && ticking === undefined"
WATCH = """window.errors = [];
addEventListener('error', event => errors.push(event.message));
addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
console.error = (...parts) => errors.push(parts.join(' '));
document.body.style.setProperty('--tg-pace', '0')"""
FAULTS = """return [
  ...errors,
  ...[...document.querySelectorAll('[data-alarm], [data-failed]')].map(each => each.textContent),
  ...performance.getEntriesByType('resource').map(each => each.name)
    .filter(name => name.startsWith('http') && !name.startsWith(location.origin)),
  ...(document.querySelector('.tg-too-old').offsetHeight ? ['called too old'] : []),
  ...(document.documentElement.scrollWidth > innerWidth ? ['wider than its window'] : []),
]"""


def program(*names):
    """Given a driver's path, Selenium looks for none on the internet."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


@contextmanager
def dead_end():
    """A port of ours that refuses everything. As a proxy, it keeps a browser from asking the outside for anything."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with dead_end() as port:
        proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "http_port": port, "ssl_port": port}
        proxy |= {"failover_direct": False, "allow_bypass": False}
        preferences = {f"network.proxy.{name}": value for name, value in proxy.items()}
        preferences |= {"network.trr.mode": 5, "network.connectivity-service.enabled": False}
        preferences |= {"dom.ipc.processPrelaunch.enabled": False, "ui.prefersReducedMotion": 1}
        for name, value in preferences.items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, service) as driver:
            yield Window(driver)


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it is given a screen in memory."""
    path, screen = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with ExitStack() as held:
        xvfb = held.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        held.callback(xvfb.terminate)
        proxy = f"http://127.0.0.1:{held.enter_context(dead_end())}"
        variables = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        variables |= {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "127.0.0.1"}
        variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(path, env={**os.environ, **variables})
        yield Window(held.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)))


class Window:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1100, 900)
        repainted = [NoSuchElementException, StaleElementReferenceException]
        self.until = WebDriverWait(driver, PATIENCE, 0.1, repainted).until

    def open(self, address):
        self.driver.get(address)
        self.until(lambda driver: driver.execute_script(f"return {READY}"))
        self.driver.execute_script(WATCH)

    def find(self, anchor, selector=""):
        """The last element that matches in a panel, once there is one."""
        within = f'.tg[data-anchor="{anchor}"] {selector}'
        return self.until(lambda driver: driver.find_elements(By.CSS_SELECTOR, within))[-1]

    def press(self, anchor, *taps):
        for tap in taps:
            target = self.find(anchor, f'[data-target="{tap}"]')
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", target)
            webdriver.ActionChains(self.driver, duration=0).click(target).perform()
            self.until(lambda driver: driver.execute_script(IDLE, self.find(anchor)))

    def faults(self):
        return self.driver.execute_script(FAULTS)
