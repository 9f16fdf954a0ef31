"""Computes the log-likelihood of a MALLET state file, independently of the product's code."""

import gzip
from collections import Counter
from math import lgamma
from pathlib import Path


def compute_log_likelihood(state_path: Path) -> float:
    """Returns log p(w, z) per token."""
    document_topic_counts: Counter[tuple[str, int]] = Counter()
    topic_word_counts: Counter[tuple[int, str]] = Counter()
    with gzip.open(state_path, "rt", encoding="utf-8") as lines:
        next(lines)
        alpha = [float(value) for value in next(lines).split(":")[1].split()]
        beta = float(next(lines).split(":")[1])
        for line in lines:
            document, *_, word, _, topic = line.split(" ")
            document_topic_counts[document, int(topic)] += 1
            topic_word_counts[int(topic), word] += 1
    document_lengths: Counter[str] = Counter()
    topic_sizes: Counter[int] = Counter()
    total = 0.0
    for (document, topic_index), count in document_topic_counts.items():
        document_lengths[document] += count
        topic_sizes[topic_index] += count
        total += compute_log_rising_factorial(alpha[topic_index], count)
    alpha_sum = sum(alpha)
    beta_sum = beta * len({word for _, word in topic_word_counts})
    total += sum(compute_log_rising_factorial(beta, n) for n in topic_word_counts.values())
    total -= sum(compute_log_rising_factorial(alpha_sum, n) for n in document_lengths.values())
    total -= sum(compute_log_rising_factorial(beta_sum, n) for n in topic_sizes.values())
    return total / topic_sizes.total()


def compute_log_rising_factorial(base: float, count: int) -> float:
    return lgamma(base + count) - lgamma(base)
