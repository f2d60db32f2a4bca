"""The method's tables as they are printed, on a card or a pocket card's face."""

from collections.abc import Iterable, Sequence

from potwise.engine.method import METHOD, Word
from potwise.engine.method.hand_words import words_of
from potwise.engine.method.plans import Column, Entry, Pressure, Unopened, columns_of
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.method.seen import SHORT
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.figures.playbook import Instruction, MoveTable, Playbook
from potwise.lesson.numerals import share_text
from potwise.lesson.question import capital

_HEADINGS: dict[Column, str] = {
    Unopened.HIGH_IP: "High\nIP",
    Unopened.HIGH_OOP: "High\nOOP",
    Unopened.LOW_IP: "Low\nIP",
    Unopened.LOW_OOP: "Low\nOOP",
    Unopened.BARREL_IP: "Barrel\nIP",
    Unopened.BARREL_OOP: "Barrel\nOOP",
    Unopened.STAB: "Stab\nIP",
    Unopened.PROBE: "Probe\nOOP",
    Pressure.SMALL: "< ½ pot",
    Pressure.BIG: "To pot",
    Pressure.OVERBET: "To 2×",
    Pressure.RAISE: "Raise",
    Pressure.HUGE: "More",
}
BOARDS = "High: paired, or a jack or higher, but not of one suit."
SPOTS = "Barrel: you bet last street. Stab: checked to you. Probe: first, after check-check."


def playbook(street: Street, *sorts: type[Column], notes: str = "") -> Playbook:
    """The street's tables for those sorts of spot, with a key to the provisos that they use.

    A column has one size of bet.
    """
    plan, words = METHOD.plans[street], words_of(street)
    blocks, used = [], list[str]()
    for sort in sorts:
        columns = columns_of(plan, sort)
        sizes = [max(plan[column, word].size for word in words) for column in columns]
        title, headings = "Facing", [_HEADINGS[column] for column in columns]
        if sort is Unopened and len({*sizes} - {0}) == 1:
            title = f"Bet {share_text(max(sizes))}"
        elif sort is Unopened:
            shares = (share_text(size).removesuffix(" pot") for size in sizes)
            title, headings = "Bet", [*map(" ".join, zip(headings, shares, strict=True))]
        rows = ((capital(str(w)), tuple(_cell(plan[c, w]) for c in columns)) for w in words)
        blocks.append(MoveTable(title, tuple(headings), tuple(rows)))
        used += (plan[column, word].proviso for column in columns for word in words)
    key = tuple((name, PROVISOS[name].meaning) for name in PROVISOS if name in used)
    return Playbook(tuple(blocks), notes, key)


def raises_note(street: Street) -> str:
    short = "" if street is Street.RIVER else f", unless stacks are under {SHORT} pots"
    overbets = " Overbets count as raises." * (street is Street.FLOP)
    return f"A raise counts one size up{short}.{overbets}"


def weakest_call(street: Street, column: Pressure) -> Word:
    """The weakest made hand that never folds there."""
    made = (word for word in words_of(Street.RIVER) if _goes_on(METHOD.plans[street][column, word]))
    return max(made, default=Word.MONSTER)


def hands_that(move: Move, street: Street, columns: Sequence[Column], words: Iterable[Word]) -> str:
    """The hands that make a move in the first of `columns` where they do, with its proviso."""
    said = []
    for word in (word for word in words if word in words_of(street)):
        entries = (METHOD.plans[street][column, word] for column in columns)
        if entry := next((one for one in entries if one.move is move), None):
            said.append(f"{word} {PROVISOS[entry.proviso].words}" if entry.proviso else str(word))
    return "; ".join(said) or "none"


def _goes_on(entry: Entry) -> bool:
    return entry.move is Move.RAISE or entry == Entry(Move.CALL)


def _cell(entry: Entry) -> Instruction:
    """A proviso alone stands for its table's usual move: a bet, or a call."""
    is_named = entry.move is Move.RAISE or not entry.proviso
    return Instruction(str(entry.move), str(entry.move) * is_named, entry.proviso)
