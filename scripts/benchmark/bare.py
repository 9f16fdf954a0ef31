"""Times the sampling kernel in Chromium, without the application."""

import array
import subprocess
from itertools import accumulate
from pathlib import Path

from .arguments import REPOSITORY_ROOT
from .browser import open_page, serve_directory
from .workloads import Documents, Measurement, Workload

TARGET = "wasm32-unknown-unknown"

RUN_CHAIN_SCRIPT = """async ([topicCount, alpha, beta, seed, sweepCount]) => {
  const { default: loadModule, BareChain } = await import("./bare.js");
  await loadModule();
  const fetchIntegers = async (name) => new Uint32Array(await (await fetch(name)).arrayBuffer());
  const wordIds = await fetchIntegers("word-ids");
  const documentOffsets = await fetchIntegers("document-offsets");
  const chain = new BareChain(wordIds, documentOffsets, topicCount, alpha, beta, seed);
  const startTime = performance.now();
  while (chain.advance_sweep() < sweepCount);
  return [(performance.now() - startTime) / 1000, chain.log_likelihood()];
}"""


def prepare_bare_kernel(directory: Path, documents: Documents) -> None:
    """Writes the compiled kernel to `directory`, and the documents as word ids."""
    build_command = f"cargo build --quiet --release --package lda --example bare --target {TARGET}"
    subprocess.run(build_command.split(), cwd=REPOSITORY_ROOT, check=True)
    module = REPOSITORY_ROOT / "target" / TARGET / "release/examples/bare.wasm"
    subprocess.run(["wasm-bindgen", "--target=web", f"--out-dir={directory}", module], check=True)
    vocabulary: dict[str, int] = {}
    word_ids = [
        vocabulary.setdefault(word, len(vocabulary)) for document in documents for word in document
    ]
    document_offsets = accumulate(map(len, documents), initial=0)
    (directory / "word-ids").write_bytes(array.array("I", word_ids).tobytes())
    (directory / "document-offsets").write_bytes(array.array("I", document_offsets).tobytes())


def time_bare_kernel(directory: Path, workload: Workload, seed: int) -> Measurement:
    arguments = [workload.topic_count, workload.alpha, workload.beta, seed, workload.sweep_count]
    with serve_directory(directory) as url, open_page(url) as page:
        return Measurement(*page.evaluate(RUN_CHAIN_SCRIPT, arguments))
