"""The benchmarked settings, and the preparation of their corpora."""

from dataclasses import dataclass
from pathlib import Path

Documents = list[list[str]]


@dataclass(frozen=True)
class Workload:
    """The settings of one row. `document_length` re-splits the tokens into equal documents."""

    topic_count: int
    alpha: float = 0.1
    beta: float = 0.01
    sweep_count: int = 100
    learns_priors: bool = False
    document_length: int | None = None

    def to_route(self, seed: int) -> str:
        """The URL fragment that runs this workload on the next file that the page is given."""
        return (
            f"#/topics?clean=off&split=lines&pace=full&seed={seed}&k={self.topic_count}"
            f"&alpha={self.alpha}&beta={self.beta}&sweeps={self.sweep_count}"
            f"&learn={'on' if self.learns_priors else 'off'}"
        )


@dataclass(frozen=True)
class Measurement:
    seconds: float
    log_likelihood: float


MAIN_WORKLOADS = {
    "6": Workload(6, alpha=5, beta=2),
    "20": Workload(20),
    "50": Workload(50),
    "100": Workload(100),
    "500": Workload(500),
}
WORKLOADS = MAIN_WORKLOADS | {
    "alpha-0.5": Workload(100, alpha=0.5),
    "1000": Workload(1000),
    "learned": Workload(50, sweep_count=300, learns_priors=True),
    "1000-sweeps": Workload(20, sweep_count=1000),
    "short": Workload(50, document_length=8),
    "long": Workload(50, document_length=50_000),
    **{str(topic_count): Workload(topic_count) for topic_count in (7, 33, 65, 129)},
}

# The step count of each lesson. A step of Stevens' method draws a whole sample.
LESSON_STEP_COUNT = 10_000_000
LESSON_WORKLOADS = {
    "uniform": LESSON_STEP_COUNT,
    "gaussian-2d": LESSON_STEP_COUNT,
    "stevens": LESSON_STEP_COUNT // 100,
    "gibbs": LESSON_STEP_COUNT,
    "metropolis": LESSON_STEP_COUNT,
    "islands": LESSON_STEP_COUNT,
    "gaussian:inverse": LESSON_STEP_COUNT,
    "gaussian:rejection": LESSON_STEP_COUNT,
    "gaussian:box-muller": LESSON_STEP_COUNT,
}


def build_lesson_route(lesson: str, step_count: int, seed: int) -> str:
    """The URL fragment of a key of LESSON_WORKLOADS, paused and at full pace."""
    name, _, method = lesson.partition(":")
    route = f"#/sample/{name}?n={step_count}&pace=full&seed={seed}&paused=1"
    return f"{route}&method={method}" if method else route


def read_documents(corpus_path: Path, document_length: int | None) -> Documents:
    lines = corpus_path.read_text(encoding="utf-8").split("\n")
    documents = [words for line in lines if (words := line.split())]
    if document_length is None:
        return documents
    tokens = [word for document in documents for word in document]
    offsets = range(0, len(tokens), document_length)
    return [tokens[offset : offset + document_length] for offset in offsets]


def write_documents(documents: Documents, directory: Path) -> Path:
    """Writes one document per line, and returns the file's path."""
    path = directory / "corpus.txt"
    path.write_text("".join(" ".join(words) + "\n" for words in documents), encoding="utf-8")
    return path
