"""Least squares for self-play: what a position is worth, and what made a choice turn out well."""

from collections import Counter
from collections.abc import Sequence
from itertools import repeat

import numpy as np

from pnp.rulesfile.analysis.bots.features import RELATED
from pnp.rulesfile.analysis.bots.foresight import THEN
from pnp.rulesfile.analysis.bots.likeness import Array
from pnp.rulesfile.analysis.bots.policy import ALWAYS, Weights

MOST_OF_OPTIONS, MOST_OF_POSITIONS = 400, 100  # features, the commonest first
# Standard errors that a feature needs to be believed: more where there are many to pick from, or
# where it is slow to work out.
ALONE, CROSSED, IF_RELATED, IF_SLOW = 2.0, 3.7, 1.0, 1.5
RIDGE, SHRINK = 100, 0.03
_PASSES, _SHORTLIST, _MOST_TERMS = 2, 60, 40

Row = tuple[Sequence[str], Sequence[float]]


def table(rows: Sequence[Row], most: int) -> tuple[list[str], Array]:
    """Rows that each name their own columns, as one matrix of the commonest."""
    counts: Counter[str] = Counter()
    for names, _ in rows[:: len(rows) // 1000 + 1]:
        counts.update(names)
    kept = [name for name, _ in counts.most_common(most)]
    columns = dict(zip(kept, range(1, most + 1), strict=False))
    matrix = np.zeros((len(rows), len(kept) + 1))
    for row, (names, values) in zip(matrix, rows, strict=True):
        row[list(map(columns.get, names, repeat(0)))] = values
    return kept, matrix[:, 1:]


def standardised(matrix: Array) -> tuple[Array, Array, Array]:
    mean, spread = matrix.mean(0), matrix.std(0)
    spread[spread < 1e-9] = np.inf
    return (matrix - mean) / spread, mean, spread


def worth(positions: Array, turns: Array, returns: Array) -> Array:
    """The return to expect in each position. What a lead is worth changes as the game goes on."""
    plain, late = standardised(positions)[0], standardised(turns[:, None])[0]
    design = np.hstack([plain, standardised(plain[:, :12] * late)[0]])
    gram = design.T @ design + RIDGE * np.eye(design.shape[1])
    mean = returns.mean()
    expected: Array = mean + design @ np.linalg.solve(gram, design.T @ (returns - mean))
    return expected


def explain(
    names: Sequence[str], taken: Array, factors: Sequence[str], positions: Array, gains: Array
) -> tuple[Weights, Array]:
    """The few features of the options `taken`, alone or times one of the position, that tell.

    Tens of thousands of such products are screened by their correlation with what is still
    unexplained, and the best are added one at a time while they stand out from the noise.
    """
    plain, mean, spread = standardised(positions)
    plain = np.hstack([np.ones((len(plain), 1)), plain])
    squares, terms, left = taken**2, list[tuple[int, int]](), gains
    doubt = [IF_SLOW if each.startswith(THEN) else IF_RELATED * (RELATED in each) for each in names]
    needed = np.add.outer(np.array(doubt) / 2, np.full(plain.shape[1], CROSSED))
    needed[:, 0] = np.add(doubt, ALONE)
    # Judged by its own scatter, a feature seen a few times cannot stand out by one lucky game.
    scatter = np.sqrt(squares.T @ (plain**2 * (gains**2 + gains.var())[:, None] / 2)) + 1e-9
    fitted, design = np.zeros(0), np.zeros((len(gains), 0))
    for _ in range(_PASSES):
        merit = (abs(taken.T @ (plain * left[:, None])) / scatter / needed).round(6)
        best = np.argsort(-merit, axis=None, kind="stable")[:_SHORTLIST]
        alone = np.argsort(-merit[:, 0], kind="stable")[:_SHORTLIST] * merit.shape[1]
        listed = (divmod(int(at), merit.shape[1]) for at in (*alone, *best))
        shortlist = list(dict.fromkeys([*terms, *(each for each in listed if merit[each] > 0.7)]))
        if not shortlist:
            break
        rows, columns = map(list, zip(*shortlist, strict=True))
        design = taken[:, rows] * plain[:, columns]
        noise = scatter[rows, columns] / np.sqrt((design**2).sum(0))
        chosen, fitted = _stepwise(design, gains, needed[rows, columns] * noise)
        terms, design = [shortlist[at] for at in chosen], design[:, chosen]
        left = gains - design @ fitted
    weights: Weights = Counter()  # type: ignore[assignment]
    for (row, column), weight in zip(terms, fitted.tolist(), strict=True):
        if column:
            weight /= spread[column - 1]
            weights[names[row], factors[column - 1]] += weight
            weight *= -mean[column - 1]
        weights[names[row], ALWAYS] += weight
    return weights, gains - left


def _stepwise(design: Array, gains: Array, needed: Array) -> tuple[list[int], Array]:
    gram, moments = design.T @ design, design.T @ gains
    gram += SHRINK * np.diag(gram.diagonal())
    left, spare, chosen = moments.copy(), gram.copy(), list[int]()
    for _ in range(_MOST_TERMS):
        merit = (abs(left) / np.sqrt(spare.diagonal().clip(1e-12)) / needed).round(6)
        merit[chosen] = 0
        if merit[at := int(merit.argmax())] < 1:
            break
        chosen.append(at)
        along = spare[at] / spare[at, at]
        left, spare = left - along * left[at], spare - np.outer(along, spare[at])
    return chosen, np.linalg.solve(gram[np.ix_(chosen, chosen)], moments[chosen]).astype(float)
