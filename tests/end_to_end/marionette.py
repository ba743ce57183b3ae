"""Lets Selenium drive Firefox by Firefox's own protocol, since Debian has no geckodriver.

Marionette has WebDriver's commands. Each message is its length, a colon and JSON.
"""

import itertools
import json
import socket

from harness import PATIENCE

# By Selenium's names.
COMMANDS = {
    "newSession": "NewSession", "quit": "DeleteSession", "get": "Navigate", "refresh": "Refresh",
    "findElement": "FindElement", "findElements": "FindElements", "clickElement": "ElementClick",
    "clearElement": "ElementClear", "sendKeysToElement": "ElementSendKeys",
    "w3cGetActiveElement": "GetActiveElement", "getElementRect": "GetElementRect",
    "getElementText": "GetElementText", "w3cExecuteScript": "ExecuteScript",
    "w3cExecuteScriptAsync": "ExecuteAsyncScript", "actions": "PerformActions",
    "setTimeouts": "SetTimeouts", "screenshot": "TakeScreenshot",
}


class Marionette:
    """A `command_executor` for webdriver.Remote."""

    def __init__(self, port):
        self.link = socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE)
        self.stream = self.link.makefile("rb")
        self.numbers = itertools.count()
        self.read()

    def read(self):
        length = b"".join(iter(self.read_byte, b":"))
        return json.loads(self.stream.read(int(length)))

    def read_byte(self):
        byte = self.stream.read(1)
        assert byte, "Firefox hung up"
        return byte

    def call(self, command, parameters):
        """Returns the error or None, and the result."""
        message = json.dumps([0, next(self.numbers), command, parameters]).encode()
        self.link.sendall(b"%d:%s" % (len(message), message))
        return self.read()[2:]

    def execute(self, command, parameters):
        parameters = {name: value for name, value in parameters.items() if name != "sessionId"}
        if command == "newSession":
            parameters = parameters["capabilities"]["alwaysMatch"]
        error, result = self.call(f"WebDriver:{COMMANDS[command]}", parameters)
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def run_in_window(self, script, *arguments):
        """Runs a script in the browser's own window, which holds the page."""
        self.call("Marionette:SetContext", {"value": "chrome"})
        error, _ = self.call("WebDriver:ExecuteScript", {"script": script, "args": arguments})
        self.call("Marionette:SetContext", {"value": "content"})
        assert not error, error

    def close(self):
        self.stream.close()
        self.link.close()
