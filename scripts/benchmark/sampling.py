"""Times the page, tomotopy and MALLET on the same corpus, and prints a Markdown table.

Cells are the median throughput in millions of tokens per second, with the median LL/token in
parentheses. The ratio is the page's throughput divided by that of the faster single-threaded peer.

The other modes, each with its own --help, are `scripts/bench compare`, `reading`, `features` and
`lessons`.
"""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .arguments import (
    CORPUS_HELP,
    add_run_count_option,
    add_site_option,
    create_parser,
    parse_file_path,
)
from .bare import prepare_bare_kernel, time_bare_kernel
from .browser import choose_file, download_export, measure_transition, open_page, serve_directory
from .likelihood import compute_log_likelihood
from .peers import import_into_mallet, time_mallet, time_tomotopy
from .table import print_table
from .workloads import (
    MAIN_WORKLOADS,
    WORKLOADS,
    Measurement,
    Workload,
    read_documents,
    write_documents,
)


def parse_arguments() -> Namespace:
    parser = create_parser("scripts/bench", __doc__)
    parser.add_argument("corpus", type=parse_file_path, help=CORPUS_HELP)
    parser.add_argument(
        "--rows",
        nargs="+",
        choices=[*WORKLOADS, "all"],
        default=list(MAIN_WORKLOADS),
        help="the rows to time",
    )
    parser.add_argument("--two-threads", action="store_true", help="also time peers on two threads")
    parser.add_argument("--bare", action="store_true", help="also time the kernel without the page")
    add_run_count_option(parser, default=3)
    add_site_option(parser)
    return parser.parse_args()


def time_page(site_url: str, corpus_path: Path, workload: Workload, seed: int) -> Measurement:
    """Times the run from `running` to `done`, with the clouds and charts updating."""
    with open_page(site_url + workload.to_route(seed)) as page:
        choose_file(page, corpus_path)
        seconds = measure_transition(page, "running", "done")
        return Measurement(seconds, compute_log_likelihood(download_export(page, "state")))


def measure_row(site_url: str, name: str, arguments: Namespace) -> list[str]:
    """Returns a row's cells. Samplers are interleaved, so that background load affects them all."""
    workload = WORKLOADS[name]
    documents = read_documents(arguments.corpus, workload.document_length)
    with TemporaryDirectory() as directory:
        corpus_path = write_documents(documents, Path(directory))
        instances_path = import_into_mallet(corpus_path)
        samplers: list[Callable[[int], Measurement]] = [
            partial(time_page, site_url, corpus_path, workload)
        ]
        for count in [1, 2] if arguments.two_threads else [1]:
            samplers.append(partial(time_tomotopy, documents, workload, thread_count=count))
            samplers.append(partial(time_mallet, instances_path, workload, thread_count=count))
        if arguments.bare:
            prepare_bare_kernel(Path(directory), documents)
            samplers.append(partial(time_bare_kernel, Path(directory), workload))
        rounds = [[sampler(seed) for sampler in samplers] for seed in range(1, arguments.runs + 1)]

    million_tokens = sum(map(len, documents)) * workload.sweep_count / 1e6
    cells = [name, f"{workload.topic_count}, {workload.alpha}, {workload.beta}"]
    throughputs = []
    for runs in zip(*rounds, strict=True):
        throughputs.append(million_tokens / median(run.seconds for run in runs))
        cells.append(f"{throughputs[-1]:.1f} ({median(run.log_likelihood for run in runs):.3f})")
    return [*cells, f"{throughputs[0] / max(throughputs[1:3]):.2f}"]


def main() -> None:
    arguments = parse_arguments()
    header = ["Row", "K, alpha, beta", "Page", "tomotopy", "MALLET"]
    header += ["tomotopy, 2 threads", "MALLET, 2 threads"] if arguments.two_threads else []
    header += ["Bare kernel, fixed priors"] if arguments.bare else []
    names = WORKLOADS if "all" in arguments.rows else arguments.rows
    with serve_directory(arguments.dist) as site_url:
        print_table([*header, "Ratio"], (measure_row(site_url, name, arguments) for name in names))


if __name__ == "__main__":
    main()
