"""Command-line options that the benchmarks share."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path

REPOSITORY_ROOT = Path(__file__).parents[2]
CORPUS_HELP = "UTF-8 text: one document per line, with tokens separated by spaces"


def create_parser(command: str, description: str | None) -> ArgumentParser:
    return ArgumentParser(
        prog=command, description=description, formatter_class=RawDescriptionHelpFormatter
    )


def add_site_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dist",
        type=parse_site_directory,
        default=REPOSITORY_ROOT / "dist",
        help="benchmark this built site instead of building one",
    )


def add_run_count_option(parser: ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--runs",
        type=parse_positive_integer,
        default=default,
        help=f"runs of each measurement (default {default})",
    )


def parse_positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not an integer of at least 1")
    return int(text)


def parse_file_path(text: str) -> Path:
    if not Path(text).is_file():
        raise ArgumentTypeError(f"{text} is not a file")
    return Path(text)


def parse_site_directory(text: str) -> Path:
    if not Path(text, "index.html").is_file():
        raise ArgumentTypeError(f"{text} is not a built site: it has no index.html")
    return Path(text)
