"""Times tomotopy and MALLET, excluding their input parsing and start-up."""

import re
import subprocess
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .workloads import Documents, Measurement, Workload

LEARNING_BURN_IN = 50
LEARNING_INTERVAL = 10

# Options of `mallet import-file` that keep every token as written.
VERBATIM_TOKEN_OPTIONS = {"token-regex": r"\S+", "preserve-case": True, "keep-sequence": True}


@dataclass(frozen=True)
class MalletRun:
    seconds: float
    log: str


def time_tomotopy(
    documents: Documents, workload: Workload, seed: int, thread_count: int
) -> Measurement:
    # Imported here because scripts/check-formats uses this module without tomotopy.
    import tomotopy

    model = tomotopy.LDAModel(
        k=workload.topic_count, alpha=workload.alpha, eta=workload.beta, seed=seed
    )
    model.burn_in = LEARNING_BURN_IN
    model.optim_interval = LEARNING_INTERVAL if workload.learns_priors else 0
    for document in documents:
        model.add_doc(document)
    model.train(0, workers=thread_count)
    start_time = time.perf_counter()
    model.train(workload.sweep_count, workers=thread_count)
    return Measurement(time.perf_counter() - start_time, model.ll_per_word)


def run_mallet(command: str, options: Mapping[str, object]) -> MalletRun:
    arguments = [part for name, value in options.items() for part in (f"--{name}", str(value))]
    start_time = time.perf_counter()
    process = subprocess.run(["mallet", command, *arguments], capture_output=True, check=False)
    log = process.stderr.decode(errors="replace")
    if process.returncode:
        raise SystemExit(f"mallet {command} exited with {process.returncode}:\n{log[-2000:]}")
    return MalletRun(time.perf_counter() - start_time, log)


def parse_mallet_likelihood(log: str) -> float:
    """Returns the last log-likelihood per token in the log of `mallet train-topics`."""
    return float(re.findall(r"LL/token: (\S+)", log)[-1])


def import_into_mallet(corpus_path: Path) -> Path:
    """Imports one document per line, and returns the path of the instance list."""
    instances_path = corpus_path.with_suffix(".mallet")
    paths = {"input": corpus_path, "output": instances_path}
    line_format = {"line-regex": "^(.*)$", "name": 0, "label": 0, "data": 1, "encoding": "UTF-8"}
    run_mallet("import-file", {**paths, **line_format, **VERBATIM_TOKEN_OPTIONS})
    return instances_path


def time_mallet(
    instances_path: Path, workload: Workload, seed: int, thread_count: int
) -> Measurement:
    options = {
        "input": instances_path,
        "num-topics": workload.topic_count,
        "alpha": workload.alpha * workload.topic_count,
        "beta": workload.beta,
        "optimize-burn-in": LEARNING_BURN_IN,
        "optimize-interval": LEARNING_INTERVAL if workload.learns_priors else 0,
        "show-topics-interval": 0,
        "random-seed": seed,
        "num-threads": thread_count,
    }
    start_up = run_mallet("train-topics", {**options, "num-iterations": 0})
    training = run_mallet("train-topics", {**options, "num-iterations": workload.sweep_count})
    return Measurement(training.seconds - start_up.seconds, parse_mallet_likelihood(training.log))
