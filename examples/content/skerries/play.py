"""Skerries: a route game. Open ferry routes between the islands, and carry fares along them."""

from pnp.play import *

LINKS = [(route.ends[0], name, route.ends[1]) for name, route in rules.routes.items()]
chart = Map(components.chart, LINKS, owner=None)  # a route is a space between its two ports
ROUTES = [chart[name] for name in rules.routes]

carried = Pile()
deck = Pile(components.fares, seen_by=NOBODY, refill=carried)
quay = Pile(spread=True)  # the fares that are waiting
table.round = 0
each.piece = components.ferries[each.seat]
each.name = each.piece.name
each.coins = rules.coins[each.seat]
each.ferries = each.piece.copies


def play():
    shuffle(deck)
    draw(deck, quay, rules.offer)
    while table.round < rules.rounds:
        table.round += 1
        for player in players:
            begin_turn(player)
            take_turn(player)


def take_turn(player):
    ports = served(player)
    fares = [fare for fare in quay if can_carry(player, ports, fare)]
    routes = [route for route in ROUTES if can_open(player, ports, route)]
    options = [("carry", fare, "to earn", takings(player, fare)) for fare in fares]
    options += [("open", route, "for", cost(route)) for route in routes]
    action, *what = choose(player, [*options, ("fish",)], "Open a route, carry a fare, or fish.")
    if action == "open":
        what[0].owner = player
        player.coins -= cost(what[0])
        player.ferries -= 1
    elif action == "carry":
        carry(player, what[0])
    else:
        player.coins += rules.catch


def cost(route):
    return rules.routes[route.name].cost


def served(player):
    return {port for route in ROUTES if route.owner is player for port in route.sides}


def can_open(player, ports, route):
    joins = not ports or any(port in ports for port in route.sides)
    return joins and not route.owner and player.ferries and cost(route) <= player.coins


def can_carry(player, ports, fare):
    start, end = chart[fare.start], chart[fare.end]
    closed = [route for route in ROUTES if not route.owner]
    joined = (start in ports or end in ports) and end in chart.within(start, len(chart), closed)
    return joined and takings(player, fare) >= 0


def cheapest(fare, prices):  # the cheapest way by the routes in `prices`: its price and its routes
    ways, ports = {chart[fare.start]: (0, [])}, [chart[fare.start]]
    while ports:
        port = ports.pop(0)
        price, way = ways[port]
        for route in port.sides:
            for far in route.sides if route in prices else []:
                if far not in ways or price + prices[route] < ways[far][0]:
                    ways[far] = price + prices[route], [*way, route]
                    ports.append(far)
    return ways[chart[fare.end]]


def tolls(player):
    return {route: 0 if route.owner is player else rules.toll for route in ROUTES if route.owner}


def takings(player, fare):
    return fare.pay - cheapest(fare, tolls(player))[0]


def carry(player, fare):
    move(fare, carried)
    price, way = cheapest(fare, tolls(player))
    player.coins += fare.pay - price
    for route in way:
        if route.owner is not player:
            route.owner.coins += rules.toll
    draw(deck, quay)


def score(player):  # the second number breaks a tie
    return player.coins, -player.ferries


def hint(player, options):  # no rule, but advice for the bots, in coins
    left, ports, prices = rules.rounds - table.round, served(player), tolls(player)
    worth = {("fish",): rules.catch}
    plans = {route: prices.get(route, 3) for route in ROUTES}  # a closed route takes a turn
    ways = {fare: cheapest(fare, plans) for fare in quay}
    for option in options[:-1]:
        action, what, _, coins = option
        if action == "carry":
            worth[option] = coins - (what.pay - coins) * 0.5 / (len(players) - 1)
        else:
            new = len([port for port in what.sides if port not in ports])
            gains = [prospect(fare, way, what) for fare, way in ways.items()]
            worth[option] = (sum(gains) * 0.5 if left else 0) + left * 0.3 * (1 + new) - coins
    return worth


def prospect(fare, way, route):  # what a fare would pay, for each turn that it would still take
    closed = [leg for leg in way[1] if not leg.owner]
    return (fare.pay - way[0] + 3 * len(closed)) / len(closed) ** 2 if route in closed else 0
