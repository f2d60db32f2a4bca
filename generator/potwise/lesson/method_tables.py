"""The method's tables as they are printed, on a card or a pocket card's face."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from potwise.engine.method import METHOD, Seen, Word
from potwise.engine.method.all_ins import AllIn
from potwise.engine.method.call_limits import SIGNS, Limit
from potwise.engine.method.hand_words import words_of
from potwise.engine.method.plans import ALWAYS, NEVER, Column, Entry, Plan, Raisable, Unopened
from potwise.engine.method.playing import HUGE_PRICE, column_of
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.figures.playbook import Instruction, MoveTable, Playbook
from potwise.lesson.method_steps import entry_text
from potwise.lesson.numerals import percent_text, share_text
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
    Raisable.SMALL: "Raise <½",
    Raisable.BIG: "≤pot",
}
_BOARDS = "High: paired, or a jack or higher, but not of one suit."
_SPOTS = "Barrel: you bet last street. Stab: checked to you. Probe: first, after check-check."
_CLOCK = "A dash checks, a share goes by the clock, and hands with the bold word always"


def betting(street: Street) -> Playbook:
    """What to do when nobody has bet."""
    return _playbook(f"{_BOARDS if street is Street.FLOP else _SPOTS} {_CLOCK} bet.", _bets(street))


def facing(street: Street) -> Playbook:
    """What to do against a bet."""
    return _playbook(limits_note(street), _replies(street))


def face(street: Street) -> Playbook:
    return _playbook(limits_note(street), _bets(street), _replies(street))


def limits_note(street: Street) -> str:
    plan = METHOD.plans[street]
    signs = _points_text({name: plan.points.get(name, 0) for name in SIGNS})
    leeway = f" If {plan.leeway} or less short, call half the time." * bool(plan.leeway)
    rule = METHOD.all_ins.get(street)
    all_in = f" All-in: only {_points_text(rule.points)}." if rule else ""
    loud = " After 2 earlier bets, raise as against a big bet." * (street is Street.RIVER)
    return f"Calls: {signs}.{leeway} Over {HUGE_PRICE}% needs TPTK+.{all_in}{loud}"


def _points_text(points: Mapping[str, int]) -> str:
    signs = ((SIGNS[name], count) for name, count in points.items() if count)
    return ", ".join(
        f"{'+' if count > 0 else '−'}{abs(count)} {'per ' * sign.is_each}{sign.words}"
        for sign, count in signs
    )


def hands_that(street: Street, column: Column, words: Iterable[Word]) -> str:
    """Those of some words that bet or raise in a spot."""
    plan, alike = METHOD.plans[street], defaultdict[Entry, list[str]](list)
    for word in words:
        if plan.entries.get((column, word), NEVER) != NEVER:
            alike[plan.entries[column, word]].append(str(word))
    said = (f"{', '.join(named)} {entry_text(entry) or 'always'}" for entry, named in alike.items())
    return "; ".join(said) or "none"


def spot_text(seen: Seen) -> str:
    """What the tables say of a spot, in sentences."""
    plan, column, said = METHOD.plans[seen.street], column_of(seen), []
    if column:
        move = "Raise" if seen.price else f"Bet {share_text(plan.sizes[column])}"
        said.append(f"{move}: {hands_that(seen.street, column, Word)}.")
    if seen.price:
        calls = METHOD.calls_by(seen)
        limits = (f"{word} {_limit_text(limit)}" for word, limit in calls.limits.items())
        said.append(f"Call up to: {'; '.join(limits)}.")
        if isinstance(calls, AllIn):
            said.append(f"Calls: {_points_text(calls.points)}. A draw needs the odds.")
        else:
            said.append(limits_note(seen.street))
    return " ".join(said)


def _playbook(notes: str, *blocks: MoveTable) -> Playbook:
    used = {cell.proviso for block in blocks for _, row in block.rows for cell in row}
    key = tuple((name, one.meaning) for name, one in PROVISOS.items() if name in used)
    return Playbook(blocks, notes, key)


def _bets(street: Street) -> MoveTable:
    plan = METHOD.plans[street]
    columns = [one for one in plan.sizes if isinstance(one, Unopened)]
    (size,) = {plan.sizes[one] for one in columns}
    rows = (
        (capital(str(word)), tuple(_cell(plan, one, word) for one in columns))
        for word in words_of(street)
    )
    return MoveTable(
        f"Bet {share_text(size)}", tuple(map(_HEADINGS.__getitem__, columns)), (*rows,)
    )


def _replies(street: Street) -> MoveTable:
    plan, words = METHOD.plans[street], words_of(street)
    columns = {_HEADINGS[one]: [_cell(plan, one, word) for word in words] for one in Raisable}
    columns["Call up to"] = [_limit_cell(plan.limits, word) for word in words]
    if rule := METHOD.all_ins.get(street):
        columns["All-in"] = [_limit_cell(rule.limits, word) for word in words]
    cells = zip(*columns.values(), strict=True)
    rows = zip((capital(str(word)) for word in words), cells, strict=True)
    return MoveTable("Facing", (*columns,), (*rows,))


def _cell(plan: Plan, column: Column, word: Word) -> Instruction:
    entry = plan.entries[column, word]
    if entry == NEVER:
        return Instruction(Move.CHECK, "–")
    move = Move.BET if isinstance(column, Unopened) else Move.RAISE
    if entry == ALWAYS:
        return Instruction(move, str(move))
    share = percent_text(entry.chance)
    if entry.proviso:
        return Instruction(move, "", entry.proviso, f"/{share}" * entry.mixes, is_partial=True)
    return Instruction(move, share, is_partial=True)


def _limit_cell(limits: Mapping[Word, Limit], word: Word) -> Instruction:
    if limit := limits.get(word):
        return Instruction(Move.CALL, f"{limit.base}%", limit.proviso, f" +{limit.bonus}")
    if word is Word.MONSTER:
        return Instruction(Move.CALL, "any")
    return Instruction(Move.CALL, "odds", is_partial=True)


def _limit_text(limit: Limit) -> str:
    if not limit.proviso:
        return f"{limit.base}%"
    return f"{limit.base}%, or {limit.base + limit.bonus}% {PROVISOS[limit.proviso].words}"
