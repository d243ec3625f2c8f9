"""What ordinary games suggest about a deck, and so where the experiment should look."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import quantiles

from pnp.content import Component, Game, Item, plain
from pnp.playtest.cards import names_of
from pnp.playtest.formatting import figure
from pnp.playtest.tally import Tally
from pnp.playtest.verdicts import FEWEST, below, jointly
from pnp.rulesfile.analysis.cards.usage import Id, aside
from pnp.rulesfile.runtime.setup import Setup

NEGLECTED, HARDLY_EVER = 1 / 3, 1 / 10  # of the rate at which popular cards are taken
SELDOM = 0.02  # of the times that a card is on offer
_MOST_USES, _FEWEST_PEERS, _SUSPECTS = 4, 3, 3


@dataclass
class Deck:
    component: Component
    names: dict[str, str]  # by id
    peers: list[list[Item]]  # the cards that start in one pile
    uses: list[str]  # the commonest first
    getting: list[str]  # those of them by which a player gets a card
    on_sale: set[Item] = field(default_factory=set)  # the cards that came up for one of those
    suspects: list[Item] = field(default_factory=list)  # whose holders win most
    neglected: dict[Item, str] = field(default_factory=dict)  # with the use
    dead: dict[Item, str] = field(default_factory=dict)  # plainly neglected, with the evidence
    shunned: set[Item] = field(default_factory=set)  # held, and hardly ever chosen

    def id(self, item: Item) -> Id:
        return self.component.id, item.id


def survey(component: Component, game: Game, setup: Setup, usual: Tally) -> Deck:
    uses = [use for use, _ in usual.histograms["uses", component.id].most_common(_MOST_USES)]
    getting = [use for use in uses if usual.mean(("gains the card", use)).value > 0.5]
    deck, wins = (
        Deck(component, names_of(game, component.id), _peers(component, setup), uses, getting),
        {},
    )
    for item in component.items:
        if any(usual.cases(("ever offered", deck.id(item), use)) for use in getting):
            deck.on_sale.add(item)
        wins[item] = usual.rate(("holder wins", deck.id(item)))
    held = [item for item in component.items if item not in deck.on_sale]
    for item in held:
        if below(jointly(usual.rate(("chosen", deck.id(item))), len(held)), SELDOM) == "found":
            deck.shunned.add(item)
    leads: dict[Item, float] = {}
    for peers in deck.peers:
        typical = sorted(wins[item].value for item in peers)[len(peers) // 2]
        leads |= {item: wins[item].low - typical for item in peers}
        if getting:
            _find_neglected(deck, peers, game.rules_file or "", usual)
    deck.suspects = sorted(leads, key=lambda item: -leads[item])[:_SUSPECTS]
    return deck


def _peers(component: Component, setup: Setup) -> list[list[Item]]:
    """Cards are compared within the pile that they start in. Those of small piles go together."""
    cards = (card for card in reversed(setup.cards) if card.design.component == component.id)
    starts = {card.design.id: setup.dealt.where[card.index].index for card in cards}
    piles = defaultdict(list)
    for item in component.items:
        piles[starts.get(item.id)].append(item)
    rest = [item for pile in piles.values() if len(pile) < _FEWEST_PEERS for item in pile]
    return [pile for pile in piles.values() if len(pile) >= _FEWEST_PEERS] + [rest] * bool(rest)


def _find_neglected(deck: Deck, peers: Sequence[Item], rules: str, usual: Tally) -> None:
    """In the use by which these cards are most often got."""

    def takings(use: str) -> float:
        return sum(usual.total(("ever chosen", deck.id(item), use)) for item in peers)

    use = max(deck.getting, key=takings)
    rates = {item: usual.rate(("ever chosen", deck.id(item), use)) for item in peers}
    rates = {item: rate for item, rate in rates.items() if rate.games >= FEWEST}
    if len(rates) < 2:
        return
    popular = quantiles([rate.value for rate in rates.values()], method="inclusive")[-1]
    neglected = [item for item, rate in rates.items() if rate.value < NEGLECTED * popular]
    deck.neglected |= dict.fromkeys(neglected, use)
    others = [_as_played(item, rules) for item in rates if item not in neglected]
    for item in neglected:
        offered = usual.rate(("ever offered", deck.id(item), use))
        taken, offered = (jointly(rate, len(rates)) for rate in (rates[item], offered))
        refused = below(taken, NEGLECTED * min(popular, offered.value)) == "found"
        unused = below(taken, HARDLY_EVER * popular, NEGLECTED * popular) == "found"
        otherwise = any(
            usual.rate(("ever chosen", deck.id(item), each)).value >= NEGLECTED * popular
            for each in deck.getting
        )
        if (refused or unused) and not otherwise and _as_played(item, rules) not in others:
            deck.dead[item] = (
                f"The bots take it{aside(use)} in {figure(taken.value)} of the games in which it "
                f"comes up, though they could in {figure(offered.value)}. They take popular cards "
                f"from its pile in {figure(popular)}."
            )


def _as_played(item: Item, rules: str) -> object:
    """What the rules can tell a card by. A card that is the same as a popular one is not weak."""
    names = (item.fields.get(key) for key in ("id", "name"))
    named = any(f"{quote}{name}{quote}" in rules for name in names for quote in "'\"")
    fields = plain(item.fields).items()
    read = {
        key: value for key, value in fields if key in rules and key not in ("id", "name", "copies")
    }
    return item.id if named else read
