"""What a pile of results shows, and how sure of it one can be."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from toollab.features.experiments.trials import ScoredReply

Z_95 = statistics.NormalDist().inv_cdf(0.975)
SIGNIFICANT = 0.05


@dataclass(frozen=True)
class VariantScore:
    right: int
    scored: int

    @classmethod
    def of(cls, results: Iterable[ScoredReply]) -> VariantScore:
        marks = [result.passed for result in results if result.passed is not None]
        return cls(sum(marks), len(marks))

    @property
    def share(self) -> float:
        return self.right / self.scored if self.scored else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for few questions and near 0 or 100%."""
        total = self.scored + Z_95**2
        middle = (self.right + Z_95**2 / 2) / total
        reach = Z_95 * math.sqrt(self.right * (1 - self.share) + Z_95**2 / 4) / total
        return max(0, middle - reach), min(1, middle + reach)


@dataclass(frozen=True)
class Difference:
    """The questions that one variant got right and the other wrong. No others tell them apart."""

    mended: int
    broken: int
    compared: int = 0  # the questions on which both were scored

    @classmethod
    def between(cls, first: Iterable[ScoredReply], second: Iterable[ScoredReply]) -> Difference:
        before = {result.case_id: result.passed for result in first}
        pairs = [(before.get(result.case_id), result.passed) for result in second]
        compared = sum(None not in pair for pair in pairs)
        return cls(pairs.count((False, True)), pairs.count((True, False)), compared)

    @property
    def chance(self) -> float:
        """How often tossing a coin for each would split them as unevenly (McNemar's exact test)."""
        tosses = self.mended + self.broken
        ways = sum(math.comb(tosses, heads) for heads in range(min(self.mended, self.broken) + 1))
        return float(min(1, 2 * ways / 2**tosses))

    @property
    def could_be_chance(self) -> bool:
        return self.chance >= SIGNIFICANT


@dataclass(frozen=True)
class Cost:
    tokens_in: int
    tokens_out: int
    median_seconds: float

    @classmethod
    def of(cls, results: Sequence[ScoredReply]) -> Cost:
        replies = [result.reply for result in results if result.reply]
        usages = [reply.data.get("usage_metadata") or {} for reply in replies]
        return cls(
            sum(usage.get("input_tokens", 0) for usage in usages),
            sum(usage.get("output_tokens", 0) for usage in usages),
            statistics.median([reply.seconds for reply in replies] or [0]),
        )
