"""Times the operations around the sampler through the page, and prints a Markdown table.

A cell is the duration of a step in seconds, with its longest frame in milliseconds in parentheses.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, urlencode

from playwright.sync_api import Page

from .arguments import add_site_option, create_parser, parse_file_path
from .browser import (
    choose_file,
    click_play,
    download_export,
    get_token_count,
    serve_directory,
    wait_for_state,
)
from .instrumentation import (
    Action,
    load_file,
    measure_memory_mb,
    open_instrumented_page,
    time_action,
)
from .table import print_table

SWEEP_COUNT = 30
ROUTE = f"#/topics?k=100&alpha=0.1&beta=0.01&seed=1&pace=full&sweeps={SWEEP_COUNT}&paused=1"
TABS = ("explore", "time", "labels", "documents", "words", "inside")
VIEW_SETTINGS = {
    **{f"Tab: {tab}": {"tab": tab} for tab in TABS},
    "Coherence": {"tab": "tune", "tune": "quality"},
}
EXPORT_KINDS = """doc-topics top-words topic-words vocabulary traces state mallet-input
    mallet-doc-topics mallet-topic-keys ldavis uci libsvm word-list"""
GRID_SETTINGS = {
    "tab": "tune",
    "tune": "grid",
    "tune-k": "10,20",
    "tune-alpha": "0.1",
    "tune-beta": "0.01",
    "tune-sweeps": str(SWEEP_COUNT),
}

# Pairs of a row's label and its cell.
Cells = Iterator[tuple[str, str]]
Scenario = Callable[[Page, Path], Cells]


def update_url(page: Page, changes: dict[str, str]) -> None:
    route, _, query = page.evaluate("location.hash").partition("?")
    fragment = f"{route}?{urlencode(dict(parse_qsl(query)) | changes)}"
    page.evaluate("(fragment) => location.assign(fragment)", fragment)


def measure_cell(page: Page, action: Action) -> str:
    timing = time_action(page, action)
    return f"{timing.seconds:.2f} ({timing.frame_durations_ms[-1]:.0f})"


def play_until(page: Page, state: str) -> None:
    page.get_by_test_id("play").click()
    wait_for_state(page, state)


def sample_for_five_seconds(page: Page) -> None:
    play_button = page.get_by_test_id("play")
    update_url(page, {"sweeps": "1000000", "paused": "0"})
    if page.get_by_test_id("run").get_attribute("data-state") != "running":
        play_button.click()
    page.wait_for_timeout(5000)
    play_button.click()


def time_views(page: Page) -> Cells:
    word = page.get_by_test_id("word").first.text_content() or ""
    yield "Re-clean", measure_cell(page, partial(update_url, page, {"stop": word}))
    for name, changes in VIEW_SETTINGS.items():
        yield name, measure_cell(page, partial(update_url, page, changes))
    update_url(page, {"tab": "topics"})


def time_exports(page: Page) -> Cells:
    for kind in EXPORT_KINDS.split():
        yield f"Download: {kind}", measure_cell(page, partial(download_export, page, kind))
    with TemporaryDirectory() as directory:
        run_path = Path(directory, "run.gibbslab")

        def save_run() -> None:
            run_path.write_bytes(download_export(page, "run").read_bytes())

        yield "Save", measure_cell(page, save_run)
        yield "Reopen", measure_cell(page, partial(choose_file, page, run_path))


def time_responsiveness(page: Page) -> Cells:
    durations = time_action(page, partial(sample_for_five_seconds, page)).frame_durations_ms
    yield "95% of frames while sampling", f"({durations[int(0.95 * (len(durations) - 1))]:.0f})"
    play_until(page, "running")
    page.wait_for_timeout(700)
    yield "Pause, until the worker is idle", measure_cell(page, partial(click_play, page))


def time_evaluation(page: Page) -> Cells:
    holdout_settings = {"holdout": "0.1", "sweeps": str(SWEEP_COUNT), "paused": "1"}
    yield "Hold out a tenth", measure_cell(page, partial(update_url, page, holdout_settings))
    sweeps_cell = measure_cell(page, partial(play_until, page, "done"))
    yield f"{SWEEP_COUNT} sweeps with perplexity", sweeps_cell
    time_action(page, partial(update_url, page, GRID_SETTINGS))
    yield "A grid of four chains", measure_cell(page, page.get_by_test_id("run-trials").click)


def time_workflow(page: Page, path: Path) -> Cells:
    yield "Read, up to the first sweep", measure_cell(page, partial(load_file, page, path))
    yield "Tokens", f"{get_token_count(page):,}"
    yield f"{SWEEP_COUNT} sweeps", measure_cell(page, partial(play_until, page, "done"))
    yield "Memory after the sweeps, MB", f"{measure_memory_mb(page):.0f}"
    yield from time_views(page)
    yield from time_exports(page)
    yield from time_responsiveness(page)
    yield from time_evaluation(page)


def measure_restart_memory(page: Page, path: Path) -> Cells:
    load_file(page, path)
    memory_sizes = []
    for restart_count in range(1, 51):
        time_action(page, page.get_by_test_id("restart").click)
        if restart_count in (5, 50):
            memory_sizes.append(f"{measure_memory_mb(page):.0f}")
    yield "Memory after 5 and 50 restarts, MB", ", ".join(memory_sizes)


def measure_column(site_url: str, path: Path, scenarios: list[Scenario]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for scenario in scenarios:
        with open_instrumented_page(site_url + ROUTE) as page:
            cells.update(scenario(page, path))
    return cells


def main() -> None:
    parser = create_parser("scripts/bench features", __doc__)
    parser.add_argument("files", type=parse_file_path, nargs="+", help="inputs, one per column")
    parser.add_argument("--restarts", action="store_true", help="measure memory over 50 restarts")
    add_site_option(parser)
    arguments = parser.parse_args()
    scenarios: list[Scenario] = [time_workflow]
    if arguments.restarts:
        scenarios.append(measure_restart_memory)
    with serve_directory(arguments.dist) as site_url:
        columns = [measure_column(site_url, path, scenarios) for path in arguments.files]
    header = ["Step", *(path.name for path in arguments.files)]
    print_table(header, ([label, *(column[label] for column in columns)] for label in columns[0]))


if __name__ == "__main__":
    main()
