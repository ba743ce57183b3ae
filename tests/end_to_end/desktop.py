"""A private X server, and the window client on it, driven with real key presses."""

import ctypes
import os
import re
import struct
import subprocess

from harness import PATIENCE, eventually


class ClientMessage(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("sent", ctypes.c_int),
        ("display", ctypes.c_void_p), ("window", ctypes.c_ulong), ("kind", ctypes.c_ulong),
        ("format", ctypes.c_int), ("data", ctypes.c_long * 24),
    ]


class Desktop:
    def __init__(self, directory):
        self.screen = directory / "Xvfb_screen0"
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-fbdir", directory,
             "-nolisten", "tcp", "-noreset", "-nocursor"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = ":" + self.process.stdout.readline().strip()

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=os.environ | {"DISPLAY": self.display},
            stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout.strip()

    def capture(self):
        """The pixels, four bytes each, and the length of a row."""
        dump = self.screen.read_bytes()
        header = struct.unpack(">20I", dump[:80])
        return dump[header[0] + 12 * header[19]:], header[12]

    def runs(self, colour, least=1):
        """The start of each level stretch of that colour, in reading order."""
        dump, row_bytes = self.capture()
        pixel = b"(?:" + re.escape(bytes.fromhex(colour)[::-1]) + b".)"
        return [(run.start() % row_bytes // 4, run.start() // row_bytes)
                for run in re.finditer(pixel + b"{%d,}" % least, dump, re.DOTALL)]

    def find(self, colour, last=False):
        """Where the first or last pixel of that colour is on the screen, or None."""
        dump, row_bytes = self.capture()
        search = dump.rfind if last else dump.find
        at = search(bytes.fromhex(colour)[::-1])
        return (at % row_bytes // 4, at // row_bytes) if at >= 0 else None

    def ask_to_close(self, window):
        """Sends what a window manager does for the close button."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        message = ClientMessage(type=33, window=window, format=32,
                                kind=x11.XInternAtom(display, b"WM_PROTOCOLS", 0))
        message.data[0] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), ctypes.byref(message))
        x11.XCloseDisplay(display)

    def stop(self):
        self.process.terminate()
        self.process.communicate()


class Window:
    def __init__(self, desktop, command, directory, **environment):
        self.desktop = desktop
        self.output = directory / "window.out"
        settings = {
            "DISPLAY": desktop.display, "XDG_DATA_HOME": str(directory), "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                list(map(str, command)), env=os.environ | settings | environment, text=True,
                stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE)
        self.id = None

    def search(self, title):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.desktop.xdotool("search", "--onlyvisible", "--name", title)

    def wait_for_title(self, title):
        self.id = int(eventually(lambda: self.search(title), f"the title {title}"))
        self.do("windowfocus")

    def do(self, action, *arguments):
        self.desktop.xdotool(action, self.id, *arguments)

    def press(self, *keys):
        self.desktop.xdotool("key", *keys)

    def enter(self, line):
        self.desktop.xdotool("type", "--delay", 2, line + "\r")

    def printed(self):
        return self.output.read_text()

    def wait_for_output(self, text):
        eventually(lambda: text in self.printed(), f"{text} in the shell")

    def finish(self):
        """Waits for the end, and returns the exit status and standard error."""
        errors = self.process.communicate(timeout=PATIENCE)[1]
        return self.process.returncode, errors

    def stop(self):
        if self.process.poll() is None:
            self.process.kill()
            self.finish()
