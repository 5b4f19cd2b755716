"""A table on a thread of its own, and phones in a real Chromium. Everything stays on the loopback address."""

import queue
import shutil
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from playwright.sync_api import sync_playwright

from game.remote.host import Host
from game.remote.lobby import Tokens
from game.remote.page import page_files
from game.remote.server import Server
from game.remote.sockets import Limits
from game.session import Session
from scenes.app import open_unseen
from scenes.games import skin_for
from scenes.remote.looks import TableLooks

NAME = "table.test"
"""A browser trusts 127.0.0.1 more than a home network, so the page is reached by a name that leads there."""
PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


class Evening:
    """It lets in whoever asks, and plays the bots' seats at once."""

    def __init__(self, browser, match, hashes=(), port=0, device=PHONE):
        open_unseen()
        self.browser, self.session, self._jobs = browser, Session(match), queue.SimpleQueue()
        self.admits, self.pages, self.faults, self._device = True, [], [], device
        self.tokens = Tokens(dict(hashes))
        looks = TableLooks(self.session, skin_for(self.session.rules))
        self.host = Host(self.session, looks, self.tokens, lambda: self._jobs.put(None))
        self.server = Server(self.host, page_files(), "127.0.0.1", port, [NAME], Limits(messages_a_second=1000))
        self.address = f"http://{NAME}:{self.server.port}/"
        self._open = True
        self._thread = threading.Thread(target=self._attend, daemon=True)
        self._thread.start()

    @property
    def scan(self):
        return f"{self.address}#{self.host.code.text}"

    @property
    def view(self):
        return self.at_the_table(lambda: self.session.view(None))

    def at_the_table(self, job):
        """Runs `job` on the thread that owns the session, and gives its result."""
        self._jobs.put((job, done := Future()))
        return done.result(timeout=30)

    def blank_phone(self, script="", **device):
        """A script's error, or anything that the content policy stops, goes in `faults`."""
        page = self.browser.new_context(**self._device | device).new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        if script:
            page.add_init_script(script)
        self.pages.append(page)
        return page

    def phone(self, name, script="", **device):
        page = self.blank_phone(script, **device)
        page.goto(self.scan)
        page.get_by_role("button", name=name).click()
        page.get_by_role("navigation").wait_for()
        return page

    def close(self):
        if self._open:
            self.at_the_table(self.host.close)
            self._open = False
            self._thread.join()
            self.server.stop()

    def _attend(self):
        session = self.session
        while self._open:
            with suppress(queue.Empty):
                if job := self._jobs.get(timeout=0.05):
                    try:
                        job[1].set_result(job[0]())
                    except Exception as error:
                        job[1].set_exception(error)
            self.host.attend()
            for request in self.host.requests if self.admits else ():
                self.host.admit(request)
            if session.bots and (move := session.bot_turn().decide(session.bot_rng())):
                session.play_for_bot(move)
