"""The judge: a few small networks that give the quick bot's chance of winning from features."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import numpy as np

from coach.game import AnyCoach

# No module uses NumPy while it is imported, because a browser downloads it only for the coach.
if TYPE_CHECKING:
    Floats: TypeAlias = np.typing.NDArray[np.float32]
else:
    Floats = Any

FURTHEST = 6.0
"""In standard deviations. A strange pack's figures are held to what training could have seen."""


@dataclass(frozen=True)
class Judge:
    """Each layer's first axis is the network. Their log-odds are averaged."""

    mean: Floats
    spread: Floats
    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]

    def chances(self, rows: Sequence[Sequence[float]] | Floats) -> Floats:
        """A chance for each row of features."""
        chances: Floats = 1 / (1 + np.exp(-np.clip(self.log_odds(rows), -30, 30)))
        return chances

    def log_odds(self, rows: Sequence[Sequence[float]] | Floats) -> Floats:
        signal = standardised(np.asarray(rows, np.float32), self.mean, self.spread)
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            signal = np.maximum(signal @ weights + biases, 0)
        return cast(Floats, (signal @ self.weights[-1] + self.biases[-1]).mean(axis=0)[:, 0])

    def adjusted(self, stretch: float = 1, shift: float = 0) -> "Judge":
        """With its log-odds stretched and shifted."""
        return replace(
            self,
            weights=(*self.weights[:-1], self.weights[-1] * stretch),
            biases=(*self.biases[:-1], self.biases[-1] * stretch + shift),
        )

    def save(self, file: Path) -> None:
        arrays = {"mean": self.mean, "spread": self.spread}
        for layer, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            arrays |= {f"weights{layer}": weights, f"biases{layer}": biases}
        with file.open("wb") as out:
            np.savez_compressed(out, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, file: Path) -> "Judge":
        with np.load(file, allow_pickle=False) as arrays:
            layers = range(sum(name.startswith("weights") for name in arrays))
            return cls(
                arrays["mean"],
                arrays["spread"],
                weights=tuple(arrays[f"weights{layer}"] for layer in layers),
                biases=tuple(arrays[f"biases{layer}"] for layer in layers),
            )


def standardised(rows: Floats, mean: Floats, spread: Floats) -> Floats:
    return np.clip((rows - mean) / spread, -FURTHEST, FURTHEST)


def weights_file(coach: AnyCoach) -> Path:
    return coach.folder / "judge.npz"


@cache
def shipped_judge(coach: AnyCoach) -> Judge:
    return Judge.load(weights_file(coach))
