"""Markdown table output."""

from collections.abc import Iterable
from itertools import chain


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    """Prints each row as soon as the iterable yields it."""
    for cells in chain([header, ["---"] * len(header)], rows):
        print("|", " | ".join(cells), "|", flush=True)
