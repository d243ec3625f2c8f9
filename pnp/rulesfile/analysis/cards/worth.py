"""A report's sections on cards: plan the experiment, run it while it is undecided, and read it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, hypot, sqrt
from statistics import fmean, median

from pnp.content import Item
from pnp.playtest.cards import Effect, Worth, add_cards
from pnp.playtest.estimates import Estimate, normal
from pnp.playtest.findings import Cell, Claim, Section
from pnp.playtest.formatting import figure, listed
from pnp.playtest.lab import Lab
from pnp.playtest.measures import has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial
from pnp.playtest.verdicts import FEWEST, NOTICEABLE, jointly
from pnp.rulesfile.analysis.cards.draws import DRAWN, OWN_DECK, TURNED_UP
from pnp.rulesfile.analysis.cards.experiment import FORCED, WANTED, Experiment
from pnp.rulesfile.analysis.cards.survey import SELDOM, Deck, survey
from pnp.rulesfile.analysis.cards.usage import aside
from pnp.rulesfile.runtime.setup import Setup

# Each bar makes the play a little worse, so a seat suffers only a few in a game.
BARS_IN_A_GAME, MOST_TO_GET, MOST_TO_SPEND = 4, 1 / 3, 1 / 10
BAR_LASTS = 1 / 3  # of a game: a card that could be had next turn instead would hardly be missed
ONE_SIDED = 0.02  # of co-operative games won, or lost: too few for cards to show in the result
_JUDGING = 2 / 3  # of the work of a decision, for the learner to judge a position
_ROUGHEST = 0.1  # the standard error of a figure that is shown though no verdict rests on it
_LEAST_WEIGHT = 5  # about so many draws, or tosses that went the rarer way

Kind = tuple[str, ...]  # of evidence: a kind of draw, or `WANTED` or `FORCED` and a use

_WORDS = {  # for each kind of evidence: the heading, and the sentence
    DRAWN: ("Drawn", "Drawing it rather than a typical card changes the chance of winning by {}."),
    OWN_DECK: (
        "Drawn from one's own deck",
        "Drawing it changes its owner's chance of winning by {}.",
    ),
    TURNED_UP: ("Turned up", "It changes the chances of whoever turns it up or wins it by {}."),
    WANTED: (
        "“USE”",
        "Choosing it (“USE”) rather than a typical card changes the chance of winning by {}.",
    ),
    FORCED: (
        "“USE”, when made to",
        "The bots seldom choose it (“USE”), and making them do so changes their chances by {}.",
    ),
}
_METHOD = (
    "Worth is the change in a player's chance of winning, in points, beyond that for a typical "
    "card from the same pile. Leaders buy more, so it is measured by chance alone: by who happens "
    "to draw a card, or by forbidding it to a bot at random for a third of the game, or by making "
    "a bot take one that it shuns. The verdict rests on getting a card. Figures in brackets are "
    "for what is done with it next. “Taken” is out of the games in which the card came up, and "
    "“Chosen” is out of the times that it was on offer."
)


def card_sections(lab: Lab, setup: Setup) -> list[Section]:
    usual = lab.pooled
    components = [each for each in lab.engine.game.components.values() if each.kind != "die"]
    decks = [
        survey(each, lab.engine.game, setup, usual) for each in components if len(each.items) > 1
    ]
    drawn = usual.histograms["components drawn"]
    decks = [deck for deck in decks if deck.uses or deck.component.id in drawn]
    tally, wins = Tally(), usual.rate("wins").value
    telling = has_rivals(lab.engine, lab.players) or ONE_SIDED < wins < 1 - ONE_SIDED
    if decks and telling:
        tally = _experiment(lab, decks)
    sections = []
    for deck, cards in zip(decks, _worths(decks, usual, tally), strict=True):
        sections.append(section := Section(f"Worth: {deck.component.id}", _METHOD))
        add_cards(section, lab.engine.game, deck.component, cards, not lab.undertrained)
        section.claims += _shunned(deck, cards)
        if not telling:
            section.facts.append(f"The bots win {figure(wins)} of games, so no card can show.")
    return sections


def _experiment(lab: Lab, decks: Sequence[Deck]) -> Tally:
    usual = lab.pooled
    chances = {
        use: min(
            MOST_TO_GET if use in deck.getting else MOST_TO_SPEND,
            BARS_IN_A_GAME / usual.per_game(("choices", use)).value,
        )
        for deck in decks
        for use in deck.uses
    }
    neglected = [(deck.id(item), use) for deck in decks for item, use in deck.neglected.items()]
    suspects = [(deck.id(i), use) for deck in decks for i in deck.suspects for use in deck.getting]
    getting = frozenset(use for deck in decks for use in deck.getting)
    trials = []
    for bots, played in zip(lab.tables, lab.by_players.values(), strict=True):
        judging = 0 if lab.bots == ["random"] else _JUDGING * lab.work(["learner"] * len(bots))
        turns = played.mean("turns").value
        play = Experiment(
            chances, getting, ceil(BAR_LASTS * turns), frozenset(neglected), frozenset(suspects)
        )
        extra = judging * turns
        games = lab.allowance(bots, 0.95 / len(lab.tables), extra=extra)
        trials.append(Trial((lab.arm(bots),), games, play=play, first=played.games, extra=extra))

    def undecided(_: int, tallies: Sequence[Tally]) -> bool:
        worths = _worths(decks, usual, Tally.of(tallies))
        return any(card.standing == "undecided" for cards in worths for card in cards)

    return Tally.of(lab.study("cards", trials, undecided, first_look=500))


def _worths(decks: Sequence[Deck], usual: Tally, tally: Tally) -> list[list[Worth]]:
    """Each deck's cards, with intervals that hold together over all the decks."""
    figures = {item: each for deck in decks for item, each in _figures(deck, tally).items()}
    counted = {item: kinds for deck in decks for item, kinds in _counted(deck, figures).items()}
    # A shortlist that was drawn up from other games has fewer rivals for a fluke.
    suspects = {item for deck in decks for item in deck.suspects}
    shortlisted = {
        (item, kind): kind[0] == FORCED or item in suspects
        for item, kinds in counted.items()
        for kind in kinds
    }
    families = Counter(shortlisted.values())

    def worth(deck: Deck, peers: Sequence[Item], item: Item) -> Worth:
        effects, cells, asides = {}, {}, {}
        for kind, estimate in sorted(figures[item].items(), key=lambda each: each[1].error):
            heading, sentence = _WORDS[kind[0]]
            heading = heading.replace("USE", kind[-1])
            sentence = sentence.replace(" (“USE”)", aside(kind[-1]))
            if kind in counted[item]:
                estimate = jointly(estimate, families[shortlisted[item, kind]])
                effects[kind] = Effect(estimate, sentence)
                cells[f"Worth: {heading}"] = Cell(estimate, "points")
            elif kind[0] == WANTED and estimate.error < _ROUGHEST:
                asides[f"(Worth: {heading})"] = Cell(estimate, "points")
        cells |= asides | _rates(deck, item, usual)
        dead = _unwanted(deck, item, effects, usual)
        return Worth(item, deck.names[item.id], peers, [*effects.values()], cells, dead)

    return [[worth(deck, peers, item) for peers in deck.peers for item in peers] for deck in decks]


def _unwanted(deck: Deck, item: Item, effects: Mapping[Kind, Effect], usual: Tally) -> str:
    """The evidence that nobody wants a card, unless its worth suggests only a habit of the bots."""
    if item in deck.dead:
        forced = effects.get((FORCED, deck.neglected[item]))
        harmless = forced and forced.estimate.value - forced.estimate.error > -2 * NOTICEABLE
        return "" if harmless else deck.dead[item]
    # A card that is never chosen may be too good to throw away, but then it is good to draw.
    drawn = effects.get((DRAWN,))
    if item in deck.shunned and drawn and drawn.estimate.value + drawn.estimate.error < 0:
        chosen = figure(usual.rate(("chosen", deck.id(item))).value)
        return f"The bots choose it {chosen} of the times that they could, and it is a poor draw."
    return ""


def _figures(deck: Deck, tally: Tally) -> dict[Item, dict[Kind, Estimate]]:
    figures: dict[Item, dict[Kind, Estimate]] = {item: {} for item in deck.component.items}
    kinds: list[Kind] = [(kind, use) for use in deck.uses for kind in (WANTED, FORCED)]
    for kind in *kinds, (DRAWN,), (TURNED_UP,), (OWN_DECK,):
        for peers in deck.peers:
            keys = {item: ("worth", deck.id(item), *kind) for item in peers}
            raw = _steadied(keys, tally)
            values = {item: each.value for item, each in raw.items()}
            if kind[0] == WANTED:  # with no effect as one more, or of two the plain one is blamed
                raw = _less(median([0, *values.values()]), raw) if len(raw) > 1 else {}
            elif kind[0] != FORCED and len(raw) > 1:  # that is set against the card it displaced
                raw = _less(median(values[item] for item in raw for _ in range(item.copies)), raw)
            for item, estimate in raw.items():
                figures[item][kind] = estimate
    return figures


def _steadied(keys: Mapping[Item, tuple[object, ...]], tally: Tally) -> dict[Item, Estimate]:
    """A few tosses can fall alike by luck, so no card is taken to be less noisy than its peers."""
    weights = {item: tally.cases(key) for item, key in keys.items()}
    raw = {item: tally.mean(keys[item]) for item in keys if weights[item] >= _LEAST_WEIGHT}
    raw = {item: each for item, each in raw.items() if each.games >= FEWEST}
    scatter = sum((each.error * weights[item]) ** 2 for item, each in raw.items())
    variance = scatter / (sum(weights[item] for item in raw) or 1)
    errors = {item: max(each.error, sqrt(variance / weights[item])) for item, each in raw.items()}
    return {
        item: normal(each.value, hypot(errors[item], 1 / weights[item]), each.games)
        for item, each in raw.items()
    }


def _less(typical: float, raw: Mapping[Item, Estimate]) -> dict[Item, Estimate]:
    """`typical` is a median, since one absurd card would drag a mean after it."""
    error = 1.25 / fmean(1 / each.error for each in raw.values()) / sqrt(len(raw))
    return {
        item: normal(each.value - typical, hypot(each.error, error), each.games)
        for item, each in raw.items()
    }


def _counted(deck: Deck, figures: Mapping[Item, Mapping[Kind, Estimate]]) -> dict[Item, list[Kind]]:
    """The figures on which each card's verdict rests.

    Playing a card and throwing it away look alike, and a good card may be a poor draw. So what an
    owner does with a card counts only where players do not get their cards at all.
    """

    def those_of(kinds: Mapping[Item, list[Kind]]) -> dict[Item, list[Kind]]:
        return {item: [kind for kind in kinds[item] if kind in figures[item]] for item in kinds}

    items = deck.component.items
    getting: list[Kind] = [(kind, use) for use in deck.getting for kind in (WANTED, FORCED)]
    counted = those_of(
        {item: [(DRAWN,), *(getting if item in deck.on_sale else [(TURNED_UP,)])] for item in items}
    )
    if deck.getting or any(counted.values()):
        return counted
    return those_of(
        {item: [(OWN_DECK,), *((WANTED, use) for use in deck.uses[:1])] for item in items}
    )


def _rates(deck: Deck, item: Item, usual: Tally) -> dict[str, Cell]:
    rates = {}
    for use in deck.uses:
        heading, key = ("Taken", "ever chosen") if use in deck.getting else ("Chosen", "chosen")
        if (rate := usual.rate((key, deck.id(item), use))).games:
            rates[f"{heading}: “{use}”"] = Cell(rate)
    return rates


def _shunned(deck: Deck, cards: Sequence[Worth]) -> list[Claim]:
    """Cards that the bots hold and hardly ever use, though nothing else marks them as weak."""
    names = [card.name for card in cards if card.item in deck.shunned and card.standing != "weak"]
    if not names:
        return []
    return [Claim("found", f"the bots choose {listed(names)} under {SELDOM:.0%} of the time")]
