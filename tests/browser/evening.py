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
from game.session import Session
from scenes.app import open_unseen
from scenes.games import skin_for
from scenes.remote.looks import TableLooks

PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    flags = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


class Evening:
    """It lets in whoever asks, and plays the bots' seats at once."""

    def __init__(self, browser, match):
        open_unseen()
        self.browser, self.session, self._jobs = browser, Session(match), queue.SimpleQueue()
        looks = TableLooks(self.session, skin_for(self.session.rules))
        self.host = Host(self.session, looks, Tokens({}, lambda hashes: None), lambda: self._jobs.put(None))
        self.server = Server(self.host, page_files(), "127.0.0.1", 0)
        self._open = True
        threading.Thread(target=self._attend, daemon=True).start()

    def at_the_table(self, job):
        """Runs `job` on the thread that owns the session, and gives its result."""
        self._jobs.put((job, done := Future()))
        return done.result()

    def phone(self, name):
        page = self.browser.new_context(**PHONE).new_page()
        page.goto(f"http://127.0.0.1:{self.server.port}/#{self.host.code.text}")
        page.get_by_role("button", name=name).click()
        page.get_by_role("navigation").wait_for()
        return page

    def close(self):
        self.at_the_table(self.host.close)
        self._open = False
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
            for request in self.host.requests:
                self.host.admit(request)
            if session.bots and (move := session.bot_turn().decide(session.bot_rng())):
                session.play_for_bot(move)
