# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy", "scipy"]
# ///
"""Fit the difficulty model to people's times at the 24 game, and cross-validate it."""

import argparse
import csv
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

from krypto.coach.difficulty import FITTED, Model, Traits, paths_for
from krypto.core.rules import PRESETS

RULES = PRESETS["24"]
FOLDS = 10


def model_from(vector: np.ndarray) -> Model:
    """The first three are fitted as logarithms, which keeps them positive."""
    return Model(*np.exp(vector[:3]).tolist(), Traits(*vector[3:].tolist()))


def predict(model: Model, hands: np.ndarray) -> np.ndarray:
    return np.array([paths.seconds(model) for paths in hands])


def fit(hands: np.ndarray, seconds: np.ndarray) -> Model:
    """Least squares on speed rather than time, so that a few very slow hands do not rule it."""
    knowing_nothing = np.zeros(3 + len(Traits._fields))
    best = least_squares(
        lambda vector: 1 / predict(model_from(vector), hands) - 1 / seconds,
        knowing_nothing,
        ftol=1e-5,
    )
    return model_from(best.x)


def cross_validate(hands: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """Each hand's time, as predicted by a fit that never saw it."""
    folds = np.random.default_rng(0).permutation(len(hands)) % FOLDS
    predicted = np.empty(len(hands))
    for fold in range(FOLDS):
        held = folds == fold
        predicted[held] = predict(fit(hands[~held], seconds[~held]), hands[held])
    return predicted


def report(name: str, predicted: np.ndarray, seconds: np.ndarray) -> None:
    rank = spearmanr(predicted, seconds).statistic
    error = np.median(abs(predicted / seconds - 1))
    print(f"{name}: Spearman {rank:.3f}, median error {error:.0%}, {len(seconds)} hands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="a CSV with columns cards (1 2 3 4) and seconds")
    table = parser.parse_args().table
    try:
        rows = list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))
        cards = [tuple(sorted(map(int, row["cards"].split()))) for row in rows]
        seconds = np.array([float(row["seconds"]) for row in rows])
    except (OSError, KeyError, TypeError, ValueError) as error:
        parser.error(f"cannot read cards and seconds from {table}: {error}")
    if len(rows) < FOLDS:
        parser.error(f"cross-validation needs at least {FOLDS} hands")
    hands = np.array([paths_for(hand, RULES.target, RULES) for hand in cards])
    if not all(paths.exist() for paths in hands):
        parser.error(f"every hand must make {RULES.target}")

    parameters = fit(hands, seconds)._asdict()
    parameters |= parameters.pop("appeal")._asdict()
    for name, value in parameters.items():
        print(f"{name}={value:.3g},", flush=True)
    report(f"{FOLDS}-fold cross-validation", cross_validate(hands, seconds), seconds)
    report("Shipped parameters", predict(FITTED, hands), seconds)


if __name__ == "__main__":
    main()
