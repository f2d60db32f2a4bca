"""A leak report as one page, which loads nothing and names no player."""

from collections.abc import Callable
from typing import Any, TypeAlias

from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import Judged
from potwise.histories.leaks.mending import mending_figure, mending_rule
from potwise.histories.leaks.overview import LeakReport
from potwise.histories.leaks.themes import SEATS
from potwise.histories.leaks.trends import trend_plot, winnings_plot
from potwise.histories.retelling import Turn
from potwise.kinds.hand.replayer import picture
from potwise.lesson.figures import Bar
from potwise.lesson.figures.seats import Profit, Profits
from potwise.lesson.question import capital
from potwise.outputs import leak_report as told
from potwise.outputs import templating
from potwise.spec.words import printable

Link: TypeAlias = Callable[[Turn], str]
"""The address at which a decision can be opened."""


def leak_page(report: LeakReport, link: Link | None = None) -> str:
    styles = templating.screen_styles("leaks/report.css")
    return printable(
        templating.render("leaks/page.html", styles=styles, **page_parts(report, link))
    )


def page_parts(report: LeakReport, link: Link | None = None) -> dict[str, Any]:
    """What `leaks/report.html` shows."""
    leaks, tracker = report.leaks[: told.LEAKS_SHOWN], report.tracker
    costs = (
        Profit(f"{number}. {leak.title}", leak.mean_cost, told.cost_text(leak), False)
        for number, leak in enumerate(leaks, start=1)
    )
    seats = {capital(words): told.figures_table(tracker, seat) for seat, words in SEATS.items()}
    return {
        "heading": told.heading(report),
        "summary": told.summary(report),
        "winnings": winnings_plot(report.hands),
        "costs": Profits(tuple(costs), "What each costs, in big blinds for 100 hands"),
        "leaks": [_leak_parts(report, leak, link) for leak in leaks],
        "questions": told.open_questions(report),
        "figures": told.figures_table(tracker),
        "seats": {name: table for name, table in seats.items() if table.rows},
        "assumption": told.ASSUMPTION,
    }


def _leak_parts(report: LeakReport, leak: Leak, link: Link | None) -> dict[str, Any]:
    compared, tally = report.comparison(leak), leak.tally
    low, high = tally.interval
    label = f"You {leak.theme.verb(leak.move)} {tally.rate:.0%}: between {low:.0%} and {high:.0%}"
    whole = leak.within(report.inquiry.decisions, len(report.hands))
    return {
        "title": leak.title,
        "text": told.leak_text(report, leak),
        "change": compared and compared.change,
        "change_text": compared and told.change_text(compared),
        "bar": Bar(tally.rate, label, leak.target, f"Right: {leak.target:.0%}", tally.interval),
        "rule": mending_rule(leak),
        "figure": mending_figure(leak),
        "trend": trend_plot(whole),
        "count": len(leak.mistakes),
        "hands": [_hand_parts(one, link) for one in told.hands_shown(leak)],
    }


def _hand_parts(mistake: Judged, link: Link | None) -> dict[str, Any]:
    turn = mistake.turn
    return {
        "picture": picture(turn.table, turn.hand.cards, turn.board, turn.unit, ()),
        "played": told.as_played(mistake),
        "source": turn.source,
        "link": link and link(turn),
    }
