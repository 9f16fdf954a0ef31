"""Compares the speed of two built sites, and prints a Markdown table.

Each row is run in pairs, one run per site with the same seed, and the site that goes first
alternates. Times are medians. The ratio is the geometric mean over the pairs of the new time
divided by the old, so 1.03 means 3% slower. A row is "slower" if its whole 95% confidence interval
is above 1 + tolerance, "ok" if it is at or below, and otherwise "unresolved": give it more --runs.
The exit status is 1 if a row is slower. "Same state" compares the first pair's final MALLET states.

The rows are those of scripts/bench, `reading` (from choosing the corpus until it can be sampled),
and the lessons. The groups `main`, `sampling`, `lessons` and `all` select several.
"""

import gzip
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from math import exp, inf, log, sqrt
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from .arguments import (
    CORPUS_HELP,
    add_run_count_option,
    create_parser,
    parse_file_path,
    parse_positive_integer,
    parse_site_directory,
)
from .browser import (
    choose_file,
    click_play,
    download_export,
    measure_transition,
    open_page,
    serve_directory,
    wait_for_state,
)
from .table import print_table
from .workloads import (
    LESSON_WORKLOADS,
    MAIN_WORKLOADS,
    WORKLOADS,
    Workload,
    build_lesson_route,
    read_documents,
    write_documents,
)

ROW_GROUPS = {
    "main": [*MAIN_WORKLOADS],
    "sampling": [*WORKLOADS],
    "lessons": [*LESSON_WORKLOADS],
    "all": [*WORKLOADS, "reading", *LESSON_WORKLOADS],
}
HEADER = ["Row", "Old, s", "New, s", "New / old", "95% interval", "Result", "Same state"]
FIRST_SEED = 1

# The 97.5% quantile of Student's t distribution, by degrees of freedom.
T_QUANTILES = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57, 7: 2.36, 9: 2.26, 14: 2.14, 29: 2.05}


@dataclass(frozen=True)
class RunResult:
    seconds: float
    state_digest: str | None = None


@dataclass(frozen=True)
class RatioEstimate:
    mean: float
    lower_bound: float
    upper_bound: float

    def classify_result(self, max_ratio: float) -> str:
        if self.lower_bound > max_ratio:
            return "slower"
        return "ok" if self.upper_bound <= max_ratio else "unresolved"


# Runs a row once, given a site's URL and a seed.
RowRunner = Callable[[str, int], RunResult]


def parse_arguments() -> Namespace:
    parser = create_parser("scripts/bench compare", __doc__)
    parser.add_argument("old", type=parse_site_directory, help="the reference site")
    parser.add_argument("new", type=parse_site_directory, help="the site to compare with it")
    parser.add_argument("corpus", type=parse_file_path, help=CORPUS_HELP)
    parser.add_argument(
        "--rows",
        nargs="+",
        choices=[*ROW_GROUPS, *ROW_GROUPS["all"]],
        default=["main"],
        metavar="ROW",
        help="rows or groups (default main): %(choices)s",
    )
    add_run_count_option(parser, default=8)
    parser.add_argument(
        "--sweeps", type=parse_positive_integer, help="override each sampling row's sweep count"
    )
    parser.add_argument(
        "--steps", type=parse_positive_integer, help="override each lesson's step count"
    )
    parser.add_argument(
        "--tolerance", type=float, default=3, help="the accepted slowdown in percent (default 3)"
    )
    return parser.parse_args()


def time_sampling(workload: Workload, corpus_path: Path, site_url: str, seed: int) -> RunResult:
    with open_page(site_url + workload.to_route(seed)) as page:
        choose_file(page, corpus_path)
        seconds = measure_transition(page, "running", "done")
        if seed != FIRST_SEED:
            return RunResult(seconds)
        state = gzip.decompress(download_export(page, "state").read_bytes())
        return RunResult(seconds, sha256(state).hexdigest())


def time_reading(corpus_path: Path, site_url: str, seed: int) -> RunResult:
    with open_page(f"{site_url}#/topics?paused=1&seed={seed}") as page:
        choose_file(page, corpus_path)
        return RunResult(measure_transition(page, "reading", "paused"))


def time_lesson(lesson: str, step_count: int, site_url: str, seed: int) -> RunResult:
    with open_page(site_url + build_lesson_route(lesson, step_count, seed)) as page:
        wait_for_state(page, "paused")
        click_play(page)
        return RunResult(measure_transition(page, "running", "done"))


def create_runner(name: str, arguments: Namespace, directory: Path) -> RowRunner:
    """`directory` receives the input file of a sampling row."""
    if name == "reading":
        return partial(time_reading, arguments.corpus)
    if name in LESSON_WORKLOADS:
        return partial(time_lesson, name, arguments.steps or LESSON_WORKLOADS[name])
    workload = WORKLOADS[name]
    workload = replace(workload, sweep_count=arguments.sweeps or workload.sweep_count)
    documents = read_documents(arguments.corpus, workload.document_length)
    return partial(time_sampling, workload, write_documents(documents, directory))


def run_pairs(
    runner: RowRunner, old_url: str, new_url: str, pair_count: int
) -> Iterator[tuple[RunResult, RunResult]]:
    """Yields (old, new) results. The order alternates, so that a drift in speed cancels."""
    for seed in range(FIRST_SEED, FIRST_SEED + pair_count):
        order = [old_url, new_url] if seed % 2 else [new_url, old_url]
        results = {site_url: runner(site_url, seed) for site_url in order}
        yield results[old_url], results[new_url]


def estimate_ratio(ratios: list[float]) -> RatioEstimate:
    """Returns the geometric mean, with a 95% t interval computed on the logarithms."""
    log_ratios = [log(ratio) for ratio in ratios]
    mean = fmean(log_ratios)
    margin = inf
    if len(ratios) > 1:
        quantile = min(t for degrees, t in T_QUANTILES.items() if degrees < len(ratios))
        margin = quantile * stdev(log_ratios) / sqrt(len(ratios))
    return RatioEstimate(exp(mean), exp(mean - margin), exp(mean + margin))


def compare_row(name: str, old_url: str, new_url: str, arguments: Namespace) -> list[str]:
    """Returns the cells under HEADER."""
    with TemporaryDirectory() as directory:
        runner = create_runner(name, arguments, Path(directory))
        pairs = list(run_pairs(runner, old_url, new_url, arguments.runs))
    ratio = estimate_ratio([new.seconds / old.seconds for old, new in pairs])
    old_digest, new_digest = (result.state_digest for result in pairs[0])
    return [
        name,
        f"{median(old.seconds for old, _ in pairs):.3f}",
        f"{median(new.seconds for _, new in pairs):.3f}",
        f"{ratio.mean:.3f}",
        f"{ratio.lower_bound:.3f} to {ratio.upper_bound:.3f}",
        ratio.classify_result(1 + arguments.tolerance / 100),
        "" if old_digest is None else "yes" if old_digest == new_digest else "no",
    ]


def main() -> None:
    arguments = parse_arguments()
    names = dict.fromkeys(name for row in arguments.rows for name in ROW_GROUPS.get(row, [row]))
    slower_rows: list[str] = []
    with serve_directory(arguments.old) as old_url, serve_directory(arguments.new) as new_url:

        def compare_rows() -> Iterator[list[str]]:
            for name in names:
                cells = compare_row(name, old_url, new_url, arguments)
                if cells[HEADER.index("Result")] == "slower":
                    slower_rows.append(name)
                yield cells

        print_table(HEADER, compare_rows())
    if slower_rows:
        raise SystemExit(f"Slower by more than {arguments.tolerance:g}%: {', '.join(slower_rows)}")


if __name__ == "__main__":
    main()
