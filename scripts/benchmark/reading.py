"""Times the page from choosing a file until it can be sampled, and prints a Markdown table.

Cells are median seconds. A .tar.gz is also extracted and given to MALLET's import-dir.
"""

import tarfile
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .arguments import add_run_count_option, add_site_option, create_parser, parse_file_path
from .browser import get_token_count, serve_directory
from .instrumentation import load_file, open_instrumented_page, time_action
from .peers import run_mallet
from .table import print_table


def measure_row(site_url: str, path: Path, run_count: int) -> list[str]:
    """Returns a row's cells. Runs of the page and of MALLET are interleaved."""
    page_times = []
    mallet_times = []
    with TemporaryDirectory() as directory:
        extracted_directory = Path(directory, "documents")
        if path.name.endswith(".tar.gz"):
            with tarfile.open(path) as archive:
                archive.extractall(extracted_directory, filter="data")
        mallet_options = {
            "input": extracted_directory,
            "output": Path(directory, "documents.mallet"),
            "keep-sequence": True,
            "remove-stopwords": True,
        }
        for _ in range(run_count):
            with open_instrumented_page(f"{site_url}#/topics?paused=1") as page:
                page_times.append(time_action(page, partial(load_file, page, path)).seconds)
                token_count = get_token_count(page)
            if extracted_directory.exists():
                mallet_times.append(run_mallet("import-dir", mallet_options).seconds)
    page_seconds = median(page_times)
    megabytes = path.stat().st_size / 1e6
    cells = [path.name, f"{megabytes:.1f}", f"{token_count:,}", f"{page_seconds:.2f}"]
    if not mallet_times:
        return [*cells, "", ""]
    mallet_seconds = median(mallet_times)
    return [*cells, f"{mallet_seconds:.2f}", f"{page_seconds / mallet_seconds:.2f}"]


def main() -> None:
    parser = create_parser("scripts/bench reading", __doc__)
    parser.add_argument("files", type=parse_file_path, nargs="+", help="inputs, one per row")
    add_run_count_option(parser, default=3)
    add_site_option(parser)
    arguments = parser.parse_args()
    with serve_directory(arguments.dist) as site_url:
        rows = (measure_row(site_url, path, arguments.runs) for path in arguments.files)
        print_table(["File", "MB", "Tokens", "Page", "import-dir", "Page / import-dir"], rows)


if __name__ == "__main__":
    main()
