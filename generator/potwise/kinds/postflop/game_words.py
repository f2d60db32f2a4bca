"""A game in a card's words: the action so far, the sizes, and what a range does."""

from collections.abc import Mapping, Sequence

from potwise.engine.postflop import ALL_IN, Act, Line, RaiseSize, SizeMenu, Solution
from potwise.engine.postflop.wagers import MOST_POTS
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.decisions import holdings_table
from potwise.lesson.figures import Table
from potwise.lesson.numerals import chips_text, number_text, share_text
from potwise.lesson.question import capital

_MOST_COLUMNS = 4


def story(line: Line, me: int, unit: str) -> str:
    told = []
    for place, act in enumerate(line):
        who, ending = ("You", "") if place % 2 == me else ("Villain", "s")
        amount = f" {'to ' * (act.move is Move.RAISE)}{chips_text(act.to, unit)}" * bool(act.to)
        told.append(f"{who} {act.move}{ending}{amount}.")
    return " ".join(told) or "You act first."


def sizes_text(menus: Mapping[Street, SizeMenu]) -> str:
    """
    >>> turn = SizeMenu((0.5, 1), (RaiseSize(3),))
    >>> sizes_text({Street.TURN: turn, Street.RIVER: SizeMenu((), ())})
    'Turn: bets of ½ or 1 pot, raises to 3×. River: no bets.'
    """
    first, *later = (_menu_text(menu) for menu in menus.values())
    street, *others = menus
    if set(later) <= {first}:
        return f"{capital(first)}."
    if len(set(later)) == 1 and others[1:]:
        return f"{capital(str(street))}: {first}. Later: {later[0]}."
    return " ".join(f"{capital(str(on))}: {_menu_text(menu)}." for on, menu in menus.items())


def _menu_text(menu: SizeMenu) -> str:
    if not menu.bets:
        return "no bets"
    shares = [_share(size) for size in menu.bets if size < MOST_POTS]
    bets = [f"{_either(shares)} pot"] * bool(shares) + ["all-in"] * (MOST_POTS in menu.bets)
    raises = f"raises {_either([*map(_raise_text, menu.raises)])}" if menu.raises else "no raises"
    return f"bets {'of ' * bool(shares)}{' or '.join(bets)}, {raises}"


def _raise_text(size: RaiseSize) -> str:
    if size == ALL_IN:
        return "all-in"
    return f"by {_share(size.pots)} pot" if size.pots else f"to {number_text(size.times, 2)}×"


def _share(size: float) -> str:
    text = share_text(round(size, 6))
    return "1" if text == "pot" else text.removesuffix("pot").rstrip(" \xa0×")


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def play_by_holding(solved: Solution, line: Line, hands: Range) -> Table:
    """The combos of each holding that make each move. Many sizes share a column."""
    acts, node = solved.acts(line), solved.node(line)
    has_room = sum(act.to > 0 for act in acts) > 1 and len(acts) <= _MOST_COLUMNS

    def heading(act: Act) -> str:
        if not (act.to and has_room):
            return capital(act.move)
        if act.to == node.stack:
            return "All-in"
        faced = node.facing[1]
        return f"{number_text(act.to / faced, 1)}×" if faced else f"Bet {_share(act.to / node.pot)}"

    parts = dict.fromkeys(map(heading, acts), 0 * hands.weights)
    for act, shares in zip(acts, solved.strategy(line), strict=True):
        parts[heading(act)] = parts[heading(act)] + shares * hands.weights
    columns = {name: Range(part.clip(0, 1)) for name, part in parts.items()}
    return holdings_table(columns, solved.game.board, caption="Your range")
