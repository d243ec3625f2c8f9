"""Drop-off!, in the order of its rulebook. The numbers and the cards are in game.yaml."""

# Stored records rely on the names of the choices here, and on the order of rolls and shuffles.

from pnp.play import *

town = Grid(rules.grid, rules.grid, logo=None)  # the player who holds each space
HOMEBASES = [town[0], town[rules.grid - 1], town[-1], town[-rules.grid]]  # clockwise
FACES = components.die[0].faces
organizations = Pile(components.logos[: len(players)], copies=1)
discards = Pile()
deck = Pile(components.mail, seen_by=NOBODY, refill=discards)
table._idle = 0  # turns since a logo was laid
each.piece = None  # the organization
each.name = ""
each._home = None
each.van = None
each.logos = 0


def play():
    player = set_up()
    while table._idle < rules.gridlock_rounds * len(players):
        begin_turn(player)
        table._idle += 1
        drove = drive(player)
        rivals = [r for r in players if r.van in player.van.sides and r.van is not r._home]
        if rivals and player.van is not player._home:
            vans = {rival.van: rival for rival in rivals}
            duel(player, vans[choose(player, vans, "Whom do you duel?", "duel the van on")])
        elif drove and player.van.logo is not player:
            deliver(player)
        player = after(player)
    end("gridlock")  # rare


def set_up():
    say(f"The first to have logos on {rules.logos_to_win} Neighborhoods wins.")
    say("Roll, drive that many steps, then duel a van beside you or draw mail. All roll to start.")
    shuffle(organizations)
    dealt = organizations[::-1]  # one to each corner
    corners = HOMEBASES[::2] if len(players) == 2 else HOMEBASES
    first = dealt.index(roll_off(dealt))
    for player in players:
        place = (first + player.seat) % len(players)
        player.piece, player.name = dealt[place], str(dealt[place])
        player.van = player._home = corners[place]
    shuffle(deck)
    return players[0]


def roll_off(rivals):  # the highest roll wins, and those tied roll again
    rolls = [counts_as(roll(components.die, by=rival), rival) for rival in rivals]
    best = [rivals[i] for i in range(len(rivals)) if rolls[i] == max(rolls)]
    return best[0] if len(best) == 1 else roll_off(best)


def counts_as(face, organization):
    if rules.usps_penalty and organization.id == rules.penalised:
        say(f"For {organization} that is {rules.penalty} less.")
        return max(0, face - rules.penalty)
    return face


def drive(player):
    steps = counts_as(roll(components.die, by=player), player.piece)
    walls = [space for space in town if space.logo and space.logo is not player]
    stops = stops_for(player, steps, walls)
    if rules.detour and not stops and not any(stops_for(player, face, walls) for face in FACES):
        stops = [space for space in stops_for(player, steps, []) if space not in walls]
    if not stops:
        choose(player, ["stay"])
        say(f"{player} has no legal move, so the van stays, and draws no card.")
        return False
    player.van = choose(player, stops, f"You rolled {steps}. Where do you drive?", "move to")
    return True


def stops_for(player, steps, walls):
    ends = town.reach(player.van, steps, avoid=walls) if steps else []
    return [space for space in ends if space not in HOMEBASES]


def duel(mover, rival):
    say(f"{mover} is side by side with {rival}, so they must duel.")
    won = roll_off([mover.piece, rival.piece]) is mover.piece
    winner, loser = (mover, rival) if won else (rival, mover)
    say(f"{winner} claims both spaces, and {loser} goes home.")
    count("duels won by the mover", won)
    lost, loser.van = loser.van, loser._home
    if lost.logo is loser:
        lost.logo, loser.logos = None, loser.logos - 1
    lay_logos(winner, [winner.van, lost])


def deliver(player):
    card = draw(deck, discards)
    if card.id == "delivered":
        lay_logos(player, [player.van])
    elif card.id == "misdelivered":
        say("No logo, and the van goes home.")
        player.van = player._home


def lay_logos(player, spaces):
    for space in spaces:
        if not space.logo and player.logos < max(player.piece.copies, rules.logos_to_win):
            space.logo, table._idle = player, 0
            player.logos += 1
    if player.logos >= rules.logos_to_win:
        end("logos")


def score(player):
    return player.logos


def hint(player, options):  # no rule, but advice for the bots: what may be won, less what is risked
    rivals = [rival for rival in players if rival is not player and rival.van.logo]
    if options[0] in [rival.van for rival in rivals]:  # a choice of duels, which is rare
        return max(options, key=lambda van: duel_worth(player, player.van, van.logo))
    cards = [card.id for card in deck or discards]
    delivery = cards.count("delivered") / len(cards) * gain(player, 1)
    worth = {space: 0 if space.logo else delivery for space in options}
    duels = [(s, duel_worth(player, s, r)) for r in rivals for s in r.van.sides if s in worth]
    worth.update(sorted(duels, key=lambda duel: duel[1]))  # the best on each space comes last
    return worth


def duel_worth(player, space, rival):
    staked, spite, odds = (1 if space.logo else 0), 1 / (len(players) - 1), 0.5
    if rules.usps_penalty:
        ours, theirs = [[counts_as(face, p.piece) for face in FACES] for p in (player, rival)]
        wins = [a > b for a in ours for b in theirs if a != b]
        odds = sum(wins) / len(wins)
    win, loss = gain(player, 2 - staked) + spite, staked + spite * gain(rival, 1)
    return odds * win - (1 - odds) * loss


def gain(player, logos):  # the game is worth ten
    return 10 if player.logos + logos >= rules.logos_to_win else logos
