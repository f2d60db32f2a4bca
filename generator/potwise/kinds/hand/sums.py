"""The steps to the pot, the call and a call's profit."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from potwise.engine.choices.priced import Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.streets import Street
from potwise.engine.table import Table, exact
from potwise.lesson.measures import Measure
from potwise.lesson.numerals import chips_text, percent_text
from potwise.lesson.question import Step


def pot_steps(table: Table, unit: str) -> Iterator[Step]:
    """A step for each street that added to the pot: players times their bet."""
    money, start = partial(chips_text, unit=unit), table.start or table
    stakes = {start.street: {player.seat: player.bet for player in start.players}}
    for play in table.history:
        stakes.setdefault(play.street, {})[play.seat] = play.to
    total = exact(start.pot - sum(player.bet for player in start.players))
    for street, by_seat in stakes.items():
        bets = sorted(filter(None, by_seat.values()), reverse=True)
        if street < table.street and len(bets) > 1:
            bets[0] = bets[1]  # what nobody called went back
        if not bets:
            continue
        terms = [money(total) + " in antes" * (street is Street.PREFLOP)] if total else []
        terms += [f"{n} × " * (n > 1) + money(bet) for bet, n in Counter(bets).items()]
        total = exact(total + sum(bets))
        yield Step(street.name.title(), " + ".join(terms), money(total))
    if not any(any(by_seat.values()) for by_seat in stakes.values()):
        yield Step("Nobody has added to it", "", money(total))


def call_steps(table: Table, seat: str, unit: str) -> Iterator[Step]:
    money, me = partial(chips_text, unit=unit), table.player(seat)
    if not table.to_call:
        yield Step("There is no bet to match", "", money(0))
        return
    bet = table.bet if table.to_call == me.stack else exact(me.bet + table.to_call)
    yield Step("The bet to match", "", money(bet))
    if me.bet:
        working = f"{money(bet)} − {money(me.bet)}"
        yield Step("Take off what you have in", working, money(bet - me.bet))
    if table.to_call < exact(bet - me.bet):
        yield Step("You have only", "", money(table.to_call))


def profit_steps(situation: Situation, priced: Priced, measure: Measure) -> Iterator[Step]:
    """To the profit of a call or a check: a showdown now, and then what the model adds."""
    text, equity = measure.text, percent_text(priced.equity)
    payoffs, end = situation.payoffs, situation.table.check_or_call()
    win, lose = payoffs.win(end), payoffs.lose(end)
    now = priced.equity * win + (1 - priced.equity) * lose
    if situation.tournament.payouts:
        yield Step("By ICM, a win gains", "", text(win))
        yield Step("A loss costs", "", text(-lose))
        working = f"{equity} × {text(win)} − {percent_text(1 - priced.equity)} × {text(-lose)}"
        yield Step("Weigh them by your equity", working, text(now))
    else:
        cost = payoffs.price
        terms = [text(cost.winnable - cost.call), *[text(cost.call)] * bool(cost.call)]
        terms += [f"{text(cost.bounties)} in bounties"] * bool(cost.bounties)
        working = " + ".join(terms) + f" − {text(cost.rake)} rake" * bool(cost.rake)
        yield Step("What you can win", working * (working != text(win - lose)), text(win - lose))
        yield Step("Your share of it", f"{equity} × {text(win - lose)}", text(now - lose))
        if cost.call:
            yield Step("Take off the call", f"{text(now - lose)} − {text(cost.call)}", text(now))
    if text(profit := priced.passive.profit) != text(now):
        cause = "each pot's own players" if end.is_over else "the betting to come"
        sign = "+" if profit > now else "−"
        yield Step(f"Allow for {cause}", f"{sign} {text(abs(profit - now))}", text(profit))
