"""Drives headless Chromium through its DevTools pipe, to look at pages on this machine."""

from __future__ import annotations

import json
import os
import select
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SECONDS_BEFORE_GIVING_UP = 120
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--no-sandbox",  # It cannot start as root otherwise, and it only opens our own pages.
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",  # A request is seen, but goes nowhere.
]


def find_chromium() -> str:
    """Skips the test if there is none, unless UMPIRE_NEEDS_CHROMIUM is set."""
    for name in ("chromium", "chromium-browser", "google-chrome"):
        program = shutil.which(name)
        if program is not None:
            return program
    if os.environ.get("UMPIRE_NEEDS_CHROMIUM"):
        raise AssertionError("Chromium is not installed")
    raise unittest.SkipTest("Chromium is not installed, so the page is not tried in a browser")


class Browser:
    """One tab. `events` holds all that the page has done since it was opened."""

    def __init__(self) -> None:
        program = find_chromium()
        self.profile = tempfile.mkdtemp()
        # Chromium reads descriptor 3 and writes descriptor 4.
        redirect = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        self.process = subprocess.Popen(
            ["sh", "-c", redirect, "sh", program, *FLAGS, f"--user-data-dir={self.profile}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.calls = 0
        self.session: dict[str, str] = {}
        self.events: list[dict[str, Any]] = []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        """Chromium leaves when its pipe is closed."""
        try:
            self.process.communicate(timeout=SECONDS_BEFORE_GIVING_UP)
        finally:
            self.process.kill()
            shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self) -> dict[str, Any]:
        pipe = self.process.stdout
        assert pipe is not None
        while b"\0" not in self.unread:
            ready = select.select([pipe], [], [], SECONDS_BEFORE_GIVING_UP)[0]
            more = pipe.read(1 << 20) if ready else b""
            if not more:
                raise AssertionError("Chromium does not answer")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        assert self.process.stdin is not None
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            pass
        if "error" in message:
            raise AssertionError(f"{method}: {message['error']}")
        return dict(message["result"])

    def seen(self, method: str) -> list[dict[str, Any]]:
        return [event["params"] for event in self.events if event["method"] == method]

    def open(
        self, page: Path, width: int = 1100, scripts: bool = True, media: str = "screen",
        height: int = 900, link: str = "",
    ) -> None:
        """`link` is a place in the page, without its "#"."""
        if link:  # A page that is open already would not be loaded again.
            self.load("Page.navigate", url="about:blank")
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.call("Emulation.setEmulatedMedia", media=media)
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width, height=height, deviceScaleFactor=1, mobile=False,
        )
        self.load("Page.navigate", url=page.resolve().as_uri() + (link and f"#{link}"))

    def reload(self) -> None:
        self.load("Page.reload")

    def load(self, method: str, **params: Any) -> None:
        self.events = []
        self.call(method, **params)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def evaluate(self, expression: str) -> Any:
        answer = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise AssertionError(f"{expression}: {answer['exceptionDetails']}")
        return answer["result"].get("value")

    def press(self, key: str, shift: bool = False) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=8 * shift)

    @property
    def complaints(self) -> list[dict[str, Any]]:
        kinds = ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded")
        return [params for kind in kinds for params in self.seen(kind)]

    @property
    def requests(self) -> list[str]:
        addresses = [params["request"]["url"] for params in self.seen("Network.requestWillBeSent")]
        return [address for address in addresses if not address.startswith("data:")]
