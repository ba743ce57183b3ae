"""Chromium, Firefox and WebKit: how each is started, sized, and asked what went wrong."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from harness import PATIENCE, eventually
from marionette import Marionette

NOTE_ERRORS = """
    window.complaints = [];
    addEventListener("error", (event) => complaints.push(event.message));
    addEventListener("unhandledrejection", (event) => complaints.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => complaints.push(event.blockedURI));
"""


def program(name):
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    assert path, f"{name} is not installed: run .ci/setup test"
    return path


@contextmanager
def running(*command, **options):
    with subprocess.Popen([str(part) for part in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Engine:
    """WebDriver cannot read the console, so a script in the page notes its errors."""

    can_touch = True

    def __init__(self, driver):
        self.driver = driver
        self.complaints = []
        driver.set_script_timeout(PATIENCE)

    def take_complaints(self):
        self.complaints += self.driver.execute_script("return window.complaints?.splice(0) ?? []")

    def load(self, navigate):
        self.take_complaints()
        navigate()
        self.driver.execute_script(NOTE_ERRORS)

    def visit(self, url):
        self.load(lambda: self.driver.get(url))

    def reload(self):
        self.load(self.driver.refresh)

    def leave_page(self):
        """Returns what has gone wrong since the last time."""
        self.visit("about:blank")
        complaints, self.complaints = self.complaints, []
        return complaints

    def size(self):
        return self.driver.execute_script("return [innerWidth, innerHeight]")

    def use_screen(self, screen):
        self.resize(**screen)
        eventually(lambda: self.size() == [screen["width"], screen["height"]], f"a size {screen}")


class Chromium(Engine):
    FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
             "--disable-background-networking", "--disable-component-update", "--mute-audio"]

    @classmethod
    @contextmanager
    def start(cls, binary="chromium"):
        options = webdriver.ChromeOptions()
        options.binary_location = program(binary)
        options.accept_insecure_certs = True
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        for flag in cls.FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        service = ChromeService(program("chromedriver"))
        with webdriver.Chrome(service=service, options=options) as driver:
            yield cls(driver)

    def load(self, navigate):
        navigate()

    def leave_page(self):
        """All the console's errors and warnings, but for a stopped server and for refusals."""
        self.visit("about:blank")
        return [entry["message"] for entry in self.driver.get_log("browser")
                if "WebSocket connection to" not in entry["message"]
                and "/healthz" not in entry["message"]
                and "/admin/api/" not in entry["message"]]

    def use_screen(self, screen):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {**screen, "deviceScaleFactor": 1})
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled",
                                    {"enabled": screen["mobile"]})


class Firefox(Engine):
    PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "fission.autostart": False,
                   "dom.ipc.processPrelaunch.enabled": False, "media.volume_scale": "0.0"}
    # A window cannot be as narrow as a phone, but the page within it can.
    RESIZE = """
        const [width, height, mobile] = arguments;
        const [COARSE, FINE_AND_HOVER] = [1, 6];
        for (const name of ["ui.primaryPointerCapabilities", "ui.allPointerCapabilities"])
            Services.prefs.setIntPref(name, mobile ? COARSE : FINE_AND_HOVER);
        gBrowser.selectedBrowser.style.cssText = `min-width: ${width}px; max-width: ${width}px;
            min-height: ${height}px; max-height: ${height}px`;
    """

    @classmethod
    @contextmanager
    def start(cls):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            Path(home, "user.js").write_text("".join(
                f'user_pref("{name}", {json.dumps(value)});\n'
                for name, value in cls.PREFERENCES.items()))
            port = Path(home, "MarionetteActivePort")
            options = webdriver.FirefoxOptions()
            options.accept_insecure_certs = True
            with running(program("firefox-esr"), "--headless", "--marionette", "--no-remote",
                         "--remote-allow-system-access", "--window-size", "1366,1024",
                         "--profile", home, env={**os.environ, "HOME": home}):
                link = Marionette(int(eventually(lambda: port.exists() and port.read_text())))
                with webdriver.Remote(link, options=options) as driver:
                    yield cls(driver)

    def resize(self, width, height, mobile):
        self.driver.command_executor.run_in_window(self.RESIZE, width, height, mobile)


class WebKit(Engine):
    """WebKitGTK, which has Safari's engine but no touch screen to imitate."""

    can_touch = False
    # Or else the toolbar keeps the window wider than a phone.
    TOOLBAR_STYLE = "* { min-width: 0; margin: 0; padding: 0; font-size: 1px; }"

    @classmethod
    @contextmanager
    def start(cls):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, running(
                program("Xvfb"), "-displayfd", 1, "-screen", 0, "1366x1024x24", "-nolisten", "tcp",
                stdout=subprocess.PIPE) as screen:
            Path(home, "gtk-3.0").mkdir()
            Path(home, "gtk-3.0/gtk.css").write_text(cls.TOOLBAR_STYLE)
            options = webdriver.WebKitGTKOptions()
            options.accept_insecure_certs = True
            options.capabilities.pop("platform")  # Selenium warns of its own default.
            service = WebKitService(program("WebKitWebDriver"), env={
                **os.environ, "HOME": home, "DISPLAY": f":{int(screen.stdout.readline())}",
                "XDG_CONFIG_HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "NO_AT_BRIDGE": "1"})
            service.start()
            try:
                with webdriver.Remote(service.service_url, options=options) as driver:
                    yield cls(driver)
            finally:
                service.stop()

    def resize(self, width, height, mobile):
        window = self.driver.get_window_size()
        inner_width, inner_height = self.size()
        self.driver.set_window_size(window["width"] - inner_width + width,
                                    window["height"] - inner_height + height)
