"""Measures a page's worker activity, frame durations and memory during an action."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from .browser import choose_file, open_page, wait_for_state

# Counts each worker's pending requests, and records the duration of each animation frame.
INSTRUMENTATION_SCRIPT = """
window.metrics = { pendingCounts: new Map(), lastResponseTime: 0, frameDurations: [] };
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    // The first message names the worker's module, and has no response.
    metrics.pendingCounts.set(this, -1);
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string" || "Progress" in data) return;
      metrics.pendingCounts.set(this, metrics.pendingCounts.get(this) - 1);
      metrics.lastResponseTime = performance.now();
    });
  }
  postMessage(...message) {
    metrics.pendingCounts.set(this, metrics.pendingCounts.get(this) + 1);
    super.postMessage(...message);
  }
  terminate() {
    metrics.pendingCounts.delete(this);
    super.terminate();
  }
};
const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...options) => {
  const result = await instantiateStreaming(...options);
  metrics.memory = result.instance.exports.memory;
  return result;
};
let previousFrameTime;
requestAnimationFrame(function recordFrame(time) {
  metrics.frameDurations.push(time - (previousFrameTime ?? time));
  previousFrameTime = time;
  requestAnimationFrame(recordFrame);
});
"""
RESET_SCRIPT = """metrics.frameDurations = [0];
metrics.startTime = metrics.lastResponseTime = performance.now();"""
IS_IDLE_SCRIPT = """() => performance.now() > metrics.lastResponseTime + 400
  && !metrics.pendingCounts.values().some((count) => count > 0)"""
RESULT_SCRIPT = "[(metrics.lastResponseTime - metrics.startTime) / 1000, metrics.frameDurations]"
WORKER_MEMORY_SCRIPT = "async () => (await wasm_bindgen()).memory.buffer.byteLength"

Action = Callable[[], object]


@dataclass(frozen=True)
class ActionTiming:
    """The time until the workers' last response, and the frame durations in ascending order."""

    seconds: float
    frame_durations_ms: list[float]


@contextmanager
def open_instrumented_page(url: str) -> Iterator[Page]:
    """Opens `url`, and waits until the page has loaded and its workers are idle."""
    with open_page(url, INSTRUMENTATION_SCRIPT) as page:
        time_action(page, partial(page.get_by_test_id("run").wait_for, state="attached"))
        yield page


def time_action(page: Page, action: Action) -> ActionTiming:
    """Performs `action`, and waits until the workers are idle."""
    page.evaluate(RESET_SCRIPT)
    action()
    page.wait_for_function(IS_IDLE_SCRIPT, polling=100)
    seconds, frame_durations = page.evaluate(RESULT_SCRIPT)
    return ActionTiming(seconds, sorted(frame_durations))


def load_file(page: Page, path: Path) -> None:
    """Chooses a file on a page whose URL has `paused=1`, and waits until it can be sampled."""
    choose_file(page, path)
    wait_for_state(page, "paused")


def measure_memory_mb(page: Page) -> float:
    """Returns the WebAssembly memory of the page and its workers together."""
    worker_bytes: int = sum(worker.evaluate(WORKER_MEMORY_SCRIPT) for worker in page.workers)
    page_bytes: int = page.evaluate("metrics.memory.buffer.byteLength")
    return (worker_bytes + page_bytes) / 1e6
