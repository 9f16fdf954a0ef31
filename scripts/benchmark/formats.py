"""Round-trips a run through MALLET, and loads the other exports in the tools that they target."""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas
import pyLDAvis
from gensim.corpora import UciCorpus
from playwright.sync_api import Page
from sklearn.datasets import load_svmlight_file

from .browser import (
    choose_file,
    download_export,
    get_token_count,
    open_page,
    serve_directory,
    wait_for_state,
)
from .likelihood import compute_log_likelihood
from .peers import VERBATIM_TOKEN_OPTIONS, parse_mallet_likelihood, run_mallet

SONNETS_ROUTE = "#/topics?example=sonnets&k=6&alpha=0.1&beta=0.1&seed=1&pace=full&sweeps=200"
SONNET_COUNT = 154
EXPORT_KINDS = "state mallet-input doc-topics traces ldavis uci libsvm word-list"


def check_condition(description: str, is_satisfied: bool) -> None:
    print("ok    " if is_satisfied else "FAILED", description)
    if not is_satisfied:
        raise SystemExit(1)


def read_page_likelihood(page: Page) -> float:
    traces = pandas.read_csv(download_export(page, "traces"))
    return float(traces["log_likelihood_per_token"].iloc[-1])


def continue_in_mallet(exports: dict[str, Path], sweep_count: int) -> tuple[Path, str]:
    """Returns the path of MALLET's state after `sweep_count` more sweeps, and its log."""
    instances_path = exports["state"].with_name("corpus.mallet")
    source = {"input": exports["mallet-input"], "line-regex": r"^(\S+)\t(\S+)\t(.*)$"}
    run_mallet("import-file", {"output": instances_path, **source, **VERBATIM_TOKEN_OPTIONS})
    state_path = instances_path.with_name(f"mallet-{sweep_count}.gz")
    model = {"num-topics": 6, "alpha": 0.6, "beta": 0.1, "num-iterations": sweep_count}
    paths = {"input": instances_path, "input-state": exports["state"], "output-state": state_path}
    return state_path, run_mallet("train-topics", {**model, **paths}).log


def read_token_lines(state_path: Path) -> list[str]:
    return gzip.decompress(state_path.read_bytes()).decode().splitlines()[3:]


def check_export_to_mallet(page: Page, exports: dict[str, Path]) -> None:
    page_likelihood = read_page_likelihood(page)
    state_path, _ = continue_in_mallet(exports, 0)
    check_condition(
        "MALLET preserves every token's topic",
        read_token_lines(state_path) == read_token_lines(exports["state"]),
    )
    mallet_likelihood = compute_log_likelihood(state_path)
    check_condition(
        f"LL/token is {page_likelihood:.5f} in the page, {mallet_likelihood:.5f} in MALLET's state",
        abs(page_likelihood - mallet_likelihood) < 1e-6,
    )


def check_import_from_mallet(page: Page, site_url: str, exports: dict[str, Path]) -> None:
    state_path, log = continue_in_mallet(exports, 50)
    mallet_likelihood = parse_mallet_likelihood(log)
    page.goto(f"{site_url}#/topics?sweeps=20&pace=full")
    choose_file(page, state_path)
    wait_for_state(page, "paused")
    page_likelihood = read_page_likelihood(page)
    check_condition(
        f"LL/token is {mallet_likelihood:.5f} in MALLET, {page_likelihood:.5f} after the import",
        abs(page_likelihood - mallet_likelihood) < 1e-4,
    )
    page.get_by_test_id("play").click()
    wait_for_state(page, "done")
    check_condition(
        "the chain continues from the imported state",
        0 < abs(read_page_likelihood(page) - page_likelihood) < 0.1,
    )


def check_libraries(exports: dict[str, Path], token_count: int) -> None:
    table = pandas.read_csv(exports["doc-topics"])
    row_sums = table.filter(like="topic_").sum(axis=1)
    named_row_count = table["document"].count()
    check_condition(f"pandas reads {SONNET_COUNT} named rows", named_row_count == SONNET_COUNT)
    check_condition("each row sums to 1", bool(((row_sums - 1).abs() < 1e-6).all()))

    prepared = pyLDAvis.prepare(**json.loads(exports["ldavis"].read_text("utf-8")), n_jobs=1)
    check_condition("pyLDAvis preserves topic numbers", prepared.topic_order == [1, 2, 3, 4, 5, 6])

    expected_size = (SONNET_COUNT, token_count)
    bags = list(UciCorpus(str(exports["uci"]), str(exports["word-list"])))
    gensim_size = (len(bags), sum(count for bag in bags for _, count in bag))
    check_condition(f"gensim reads {token_count} tokens", gensim_size == expected_size)
    counts, _ = load_svmlight_file(str(exports["libsvm"]))
    sklearn_size = (counts.shape[0], counts.sum())
    check_condition(f"scikit-learn reads {token_count} tokens", sklearn_size == expected_size)


def main() -> None:
    with (
        serve_directory(Path(sys.argv[1])) as site_url,
        open_page(site_url + SONNETS_ROUTE) as page,
        TemporaryDirectory() as directory,
    ):
        wait_for_state(page, "done")
        exports = {
            kind: Path(directory, "state.gz" if kind == "state" else kind)
            for kind in EXPORT_KINDS.split()
        }
        for kind, path in exports.items():
            path.write_bytes(download_export(page, kind).read_bytes())
        check_libraries(exports, get_token_count(page))
        check_export_to_mallet(page, exports)
        check_import_from_mallet(page, site_url, exports)


if __name__ == "__main__":
    main()
