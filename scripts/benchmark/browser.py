"""Serves a built site and drives it in Chromium, through its links and test ids."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

TIMEOUT_MS = 3_600_000

# Records when the run first enters each state, by the page's own clock.
STATE_RECORDER_SCRIPT = """
window.stateEntryTimes = {};
new MutationObserver(() => {
  const state = document.querySelector("[data-testid=run]")?.dataset.state;
  stateEntryTimes[state] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
"""


class SilentRequestHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """Suppresses the request log, which would interleave with the table."""


@contextmanager
def serve_directory(directory: Path) -> Iterator[str]:
    """Serves `directory` on loopback, and yields its URL."""
    handler = partial(SilentRequestHandler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def open_page(url: str, init_script: str = STATE_RECORDER_SCRIPT) -> Iterator[Page]:
    """Opens `url` in a new browser process. `init_script` runs before the page's own scripts."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(init_script)
        page.goto(url)
        yield page


def wait_for_state(page: Page, state: str) -> None:
    """Waits until the run is in `state`, and exits if it fails instead."""
    selector = f"[data-testid=run]:is([data-state={state}], [data-state=failed])"
    run = page.locator(selector)
    run.wait_for(state="attached")
    if run.get_attribute("data-state") == "failed":
        raise SystemExit(f"The run failed: {page.get_by_role('alert').all_inner_texts()}")


def measure_transition(page: Page, start_state: str, end_state: str) -> float:
    """Waits for `end_state`, and returns the seconds since the run entered `start_state`."""
    wait_for_state(page, end_state)
    entry_times: dict[str, float] = page.evaluate("() => stateEntryTimes")
    return (entry_times[end_state] - entry_times[start_state]) / 1000


def choose_file(page: Page, path: Path) -> None:
    page.get_by_test_id("files").set_input_files(path)


def click_play(page: Page) -> None:
    """Dispatches the click directly, without waiting for the button to be stable."""
    page.get_by_test_id("play").dispatch_event("click")


def get_token_count(page: Page) -> int:
    return int(page.get_by_test_id("corpus").get_attribute("data-tokens") or 0)


def download_export(page: Page, kind: str) -> Path:
    """Downloads `export-{kind}` from the Export menu. The file is deleted with the browser."""
    page.get_by_test_id("export").click()
    with page.expect_download() as download:
        page.get_by_test_id(f"export-{kind}").click()
    page.keyboard.press("Escape")
    return Path(download.value.path())
