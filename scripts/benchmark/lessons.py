"""Times each lesson at full pace, and prints a Markdown table of median seconds.

The last two rows time NumPy drawing and binning the same number of normal values.
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import TypeAlias

import numpy
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

from .arguments import add_run_count_option, add_site_option, create_parser
from .browser import click_play, serve_directory, wait_for_state
from .instrumentation import open_instrumented_page, time_action
from .table import print_table
from .workloads import LESSON_STEP_COUNT, LESSON_WORKLOADS, build_lesson_route

Samples: TypeAlias = NDArray[numpy.float64]


def time_lesson(site_url: str, lesson: str, step_count: int) -> float:
    with open_instrumented_page(site_url + build_lesson_route(lesson, step_count, seed=1)) as page:

        def run_lesson() -> None:
            click_play(page)
            wait_for_state(page, "done")

        return time_action(page, run_lesson).seconds


def draw_box_muller(generator: Generator) -> Samples:
    u1, u2 = generator.random((2, LESSON_STEP_COUNT // 2))
    radius = numpy.sqrt(-2 * numpy.log(1 - u1))
    angle = 2 * numpy.pi * u2
    return numpy.concatenate([radius * numpy.cos(angle), radius * numpy.sin(angle)])


def draw_ziggurat(generator: Generator) -> Samples:
    return generator.standard_normal(LESSON_STEP_COUNT)


def time_numpy(draw_samples: Callable[[Generator], Samples]) -> float:
    start_time = time.perf_counter()
    numpy.histogram(draw_samples(default_rng(1)), bins=60, range=(-4, 4))
    return time.perf_counter() - start_time


def main() -> None:
    parser = create_parser("scripts/bench lessons", __doc__)
    add_run_count_option(parser, default=3)
    add_site_option(parser)
    arguments = parser.parse_args()

    def measure_row(name: str, step_count: int, time_run: Callable[[], float]) -> list[str]:
        seconds = median(time_run() for _ in range(arguments.runs))
        return [name, f"{step_count:,}", f"{seconds:.2f}"]

    with serve_directory(arguments.dist) as site_url:
        rows = [
            measure_row(lesson, step_count, partial(time_lesson, site_url, lesson, step_count))
            for lesson, step_count in LESSON_WORKLOADS.items()
        ]
    for name, draw_samples in [("Box-Muller", draw_box_muller), ("ziggurat", draw_ziggurat)]:
        time_run = partial(time_numpy, draw_samples)
        rows.append(measure_row(f"NumPy: {name}", LESSON_STEP_COUNT, time_run))
    print_table(["Lesson", "Steps", "Seconds"], rows)


if __name__ == "__main__":
    main()
