"""A leak report as words, tables and JSON. The terminal and the page share them."""

from collections.abc import Iterator
from typing import Any

from potwise.engine.cards import cards_text
from potwise.histories.leaks.comparing import Comparison
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import Judged
from potwise.histories.leaks.mending import mending_rule
from potwise.histories.leaks.overview import LeakReport
from potwise.histories.leaks.themes import SEATS
from potwise.histories.leaks.tracker import ALL, STATS, Stat, Tracker, Winnings
from potwise.lesson.figures import Table
from potwise.lesson.numerals import count_text, number_text

LEAKS_SHOWN, QUESTIONS_SHOWN, HANDS_SHOWN = 10, 3, 3
_FEWEST_TO_MARK, _FEWEST_HANDS_TO_MARK = 20, 200  # a few large pots make most of a win rate
ASSUMPTION = (
    "Right is what a sound player does with your cards in your spots. Costs are a quick model's, "
    "against regulars and before rake. Each interval allows for chance, 19 times in 20, "
    "and not for the model's error."
)


def heading(report: LeakReport) -> str:
    dates = [hand.date for hand in report.hands if hand.date]
    days = dict.fromkeys(map(str, dates[:1] + dates[-1:]))
    told = ", ".join(filter(None, (count_text(len(report.hands), "hand"), " to ".join(days))))
    undated = f" Left out for want of a date: {report.undated:,}." if report.undated else ""
    return f"{told}.{undated}"


def figures_table(tracker: Tracker, seat: str = ALL) -> Table:
    rows = [
        (
            stat.definition.label,
            f"{stat.tally.rate:.0%}",
            f"{stat.tally.chances:,}",
            _percents(stat.tally.interval),
            _percents(stat.sound),
            _verdict(stat),
        )
        for by_seat in tracker.stats.values()
        if (stat := by_seat.get(seat)) and stat.tally.chances
    ]
    if (won := tracker.winnings.get(seat)) and won.by_hand:
        likely = " to ".join(number_text(end, 0) for end in won.interval or ())
        sound = f"over {number_text(won.least_sound)}"
        count = f"{len(won.by_hand):,}"
        rows.append(("bb/100", number_text(won.rate, 1), count, likely, sound, _is_low(won)))
    marked = frozenset((place, 1) for place, row in enumerate(rows) if row[-1])
    return Table(("", "You", "Of", "Interval", "Sound", ""), tuple(rows), marked=marked)


def seats_table(tracker: Tracker) -> Table:
    """A sign marks a figure whose interval lies wholly outside of the sound range."""
    seats = [seat for seat in SEATS if seat in tracker.stats["vpip"] or seat in tracker.winnings]
    signs = {"": " ", "high": "+", "low": "−"}

    def share(stat: Stat | None) -> str:
        return f"{stat.tally.rate:.0%}{signs[_verdict(stat)]}" if stat else ""

    def rate(won: Winnings | None) -> str:
        return f"{number_text(won.rate, 0)}{signs[_is_low(won)]}" if won else ""

    rows = [
        (STATS[name].label, *(share(by_seat.get(seat)) for seat in seats))
        for name, by_seat in tracker.stats.items()
        if by_seat[ALL].tally.chances
    ]
    rows.append(("bb/100", *(rate(tracker.winnings.get(seat)) for seat in seats)))
    return Table(("", *seats), tuple(rows), "By seat: + is high, − is low")


def _verdict(stat: Stat) -> str:
    if stat.tally.chances < _FEWEST_TO_MARK:
        return ""
    (low, high), sound = stat.tally.interval, stat.sound or (0, 1)
    return "high" if low > sound[1] else "low" if high < sound[0] else ""


def _is_low(won: Winnings) -> str:
    is_low = won.interval and won.interval[1] < won.least_sound
    return "low" if is_low and len(won.by_hand) >= _FEWEST_HANDS_TO_MARK else ""


def _percents(ends: tuple[float, float] | None) -> str:
    return f"{100 * ends[0]:.0f}–{ends[1]:.0%}" if ends else ""


def cost_text(leak: Leak) -> str:
    ends = (number_text(end, 0 if leak.cost[0] >= 1.5 else 1) for end in leak.cost)
    return " to ".join(dict.fromkeys("up" if end == "0" else end for end in ends))


def leak_text(report: LeakReport, leak: Leak) -> str:
    told = f"{leak.sentence} It costs {cost_text(leak)} bb/100."
    compared = report.comparison(leak)
    if compared is None or leak.hand_count == len(report.hands):
        return told
    is_early = leak.decisions[0] in compared.before.decisions
    return f"{'Before' if is_early else 'From'} {report.period.split}: {told}"


def change_text(compared: Comparison) -> str:
    def period(leak: Leak) -> str:
        return f"{leak.tally} ({leak.target:.0%} is right)" if leak.decisions else "no such spot"

    told = f"{compared.change.title()}. Before: {period(compared.before)}."
    more = compared.hands_needed
    needs = f" About {more:,} more hands would tell." if more else ""
    remains = " It is still a leak." if compared.remains else ""
    return f"{told} After: {period(compared.after)}.{remains}{needs}"


def summary(report: LeakReport) -> str:
    if not (tested := len(report.inquiry.suspects)):
        return "No spot has come up often enough to look for leaks."
    found = count_text(len(report.leaks), "leak") if report.leaks else "no leak"
    shown = f" These are the {LEAKS_SHOWN} costliest." * (len(report.leaks) > LEAKS_SHOWN)
    return f"These hands show {found}, of {tested:,} that were tested.{shown}"


def open_questions(report: LeakReport) -> list[str]:
    inquiry = report.inquiry
    return [
        f"{leak.sentence} About {inquiry.hands_needed(leak):,} more hands would tell."
        for leak in _unsettled(report)[:QUESTIONS_SHOWN]
    ]


def _unsettled(report: LeakReport) -> list[Leak]:
    named = {leak.key for leak in report.leaks}
    return [leak for leak in report.inquiry.open_questions if leak.key not in named]


def as_played(mistake: Judged) -> str:
    """Where a chart decides, no amount is sure enough to give for one hand."""
    verb = mistake.themes[-1].verb
    made, better = verb(mistake.turn.play.move), verb(mistake.better)
    if not mistake.turn.board:
        return f"You {made}; the chart says {better}"
    cost = number_text(mistake.cost, 0 if mistake.cost >= 3 else 1)
    return f"You {made}; a {better} makes about {cost}\xa0bb more"


def hands_shown(leak: Leak) -> list[Judged]:
    return [one for one in leak.mistakes if one.cost > 0][:HANDS_SHOWN]


def leak_lines(report: LeakReport) -> Iterator[str]:
    yield summary(report)
    for number, leak in enumerate(report.leaks[:LEAKS_SHOWN], start=1):
        yield ""
        yield f"{number}. {leak_text(report, leak)}"
        if compared := report.comparison(leak):
            yield f"   {change_text(compared)}"
        yield f"   {mending_rule(leak)}"
        yield f"   The costliest of {count_text(len(leak.mistakes), 'hand')}:"
        for one in hands_shown(leak):
            cards = " on ".join(
                filter(None, map(cards_text, (one.turn.hand.cards, one.turn.board)))
            )
            yield f"     {cards}. {as_played(one)}. {one.turn.source}"
    if questions := open_questions(report):
        yield from ("", "Open questions, which may be chance:")
        yield from (f"- {question}" for question in questions)
    yield from ("", ASSUMPTION)


def report_record(report: LeakReport) -> dict[str, Any]:
    tracker, inquiry = report.tracker, report.inquiry
    stats = {
        name: _stat_record(by_seat[ALL])
        | {"seats": {seat: _stat_record(by_seat[seat]) for seat in SEATS if seat in by_seat}}
        for name, by_seat in tracker.stats.items()
    }
    won = {seat: _winnings_record(one) for seat, one in tracker.winnings.items()}
    stats["bb_per_100"] = won[ALL] | {"seats": {seat: won[seat] for seat in SEATS if seat in won}}
    return {
        "hands": len(report.hands),
        "stats": stats,
        "tested": len(inquiry.suspects),
        "leaks": [
            _leak_record(leak)
            | {"text": leak_text(report, leak), "rule": mending_rule(leak)}
            | _change_record(report.comparison(leak))
            for leak in report.leaks
        ],
        "open_questions": [
            _leak_record(leak) | {"hands_needed": inquiry.hands_needed(leak)}
            for leak in _unsettled(report)
        ],
    }


def _stat_record(stat: Stat) -> dict[str, Any]:
    tally = stat.tally
    return {
        "count": tally.count,
        "chances": tally.chances,
        "rate": tally.rate if tally.chances else None,
        "interval": tally.interval if tally.chances else None,
        "sound": stat.sound,
    }


def _winnings_record(won: Winnings) -> dict[str, Any]:
    return {
        "count": sum(won.by_hand),
        "chances": len(won.by_hand),
        "rate": won.rate if won.by_hand else None,
        "interval": won.interval,
        "sound": (won.least_sound, None),
    }


def _leak_record(leak: Leak) -> dict[str, Any]:
    return {
        "title": leak.title,
        "seat": leak.theme.seat or "any",
        "street": str(leak.theme.street),
        "move": str(leak.move),
        **_sample_record(leak),
        "interval": leak.tally.interval,
        "cost": leak.cost,
        "hands": list(dict.fromkeys(one.turn.hand.hand_id for one in leak.mistakes)),
    }


def _sample_record(leak: Leak) -> dict[str, Any]:
    tally = leak.tally
    return {
        "chances": tally.chances,
        "rate": tally.rate if tally.chances else None,
        "target": leak.target if tally.chances else None,
    }


def _change_record(compared: Comparison | None) -> dict[str, Any]:
    if compared is None:
        return {}
    return {
        "change": compared.change,
        "before": _sample_record(compared.before),
        "after": _sample_record(compared.after),
        "hands_needed": compared.hands_needed,
    }
