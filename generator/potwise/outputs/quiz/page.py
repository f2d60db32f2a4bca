"""The phone quiz: one page that holds its styles, its script and every question."""

import base64
import hashlib
import json
import re
import sys
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from potwise.course.notes import Identity, notes_of
from potwise.course.solved import Solved
from potwise.course.syllabus import Course
from potwise.lesson.numerals import round_figure
from potwise.lesson.question import Choice, Number
from potwise.outputs import templating
from potwise.practice import history, marking, order, progress, tendencies, weakness
from potwise.practice.accepting import accepted
from potwise.practice.move_words import moves_of, places_of
from potwise.practice.pool import OUTPUT, gist, heading, items_of
from potwise.practice.typed_answers import NEAR, keys

T = TypeVar("T")

RULES = {
    "seconds": 60,
    "penalty": 3,
    "questions": 20,
    "gap": order.GAP,
    "longGap": order.LONG_GAP,
    "near": NEAR,
    "version": history.VERSION,
    "mostBytes": history.MOST_BYTES,
    "largest": history.LARGEST,
    "halfLife": weakness.HALF_LIFE,
    "fading": weakness.FADING,
    "priorReviews": weakness.PRIOR_REVIEWS,
    "usualMisses": weakness.USUAL_MISSES,
    "memory": weakness.MEMORY,
    "forgotten": weakness.FORGOTTEN,
    "weakTopics": progress.WEAK_TOPICS,
    "latest": tendencies.LATEST,
    "leastShare": tendencies.LEAST_SHARE,
    "deviations": tendencies.DEVIATIONS,
    "mostHands": tendencies.MOST_HANDS,
}
_REMEMBERING = ("store", "lines", "history", "bests", "weakness")
_PLAYING = ("clock", "order", "pad", "question", "game", "resuming")
_SCRIPTS = (*_REMEMBERING, *_PLAYING, "summary", "chart", "progress", "menu")
_STYLES = ("quiz/quiz.css", "quiz/history.css", "quiz/landscape.css")
_PIECE_ENDS = re.compile(r"(?<=\n)|(?=<(?:path|tr)\b)")  # lines, and a figure's shapes and rows


class _Numbering(Generic[T]):
    """Gives each different thing the next number."""

    def __init__(self) -> None:
        self.numbers: dict[T, int] = {}

    def __call__(self, thing: T) -> int:
        return self.numbers.setdefault(thing, len(self.numbers))


def page(
    course: Course,
    installable: bool = False,
    links: Sequence[tuple[str, str]] = (),
    history_url: str = "",
) -> str:
    """The menu shows `links`, each a label and an address.

    With `history_url`, which is on the page's own host, answers are kept there and not in the
    browser: the page gets the history from it, and posts new answers to it, as JSON Lines.
    """
    data = _packed(course) | {"historyUrl": history_url}
    script = templating.render("quiz/script.js", parts=[*_SCRIPTS, *["updates"] * installable])
    packed, styles = _inert_json(data), templating.screen_styles(*_STYLES)
    contents = "".join((course.deck.name, str(links), packed, styles, script))
    return templating.render(
        "quiz/page.html",
        name=course.deck.name,
        data=data,
        packed=packed,
        links=links,
        columns=marking.COLUMNS,
        installable=installable,
        edition=f"potwise-edition-{hashlib.sha256(contents.encode()).hexdigest()[:16]}",
        styles=styles,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def questions_of(solved: Solved) -> list[dict[str, Any]]:
    """A scenario's questions as the page's script takes them, each side in pieces of HTML."""
    parts, families = templating.macros("parts.html"), _Numbering[Identity]()

    def pieces(html: str) -> list[str]:
        return [sys.intern(piece) for piece in _PIECE_ENDS.split(str(html)) if piece.strip()]

    return [
        {
            "note": item.identity.guid,
            "family": families(item.family),
            "gist": gist(item.question),
            "front": pieces(parts.asking(item.question)),
            "back": pieces(parts.answering(item.question)),
            **(choice_of(item.answer) if isinstance(item.answer, Choice) else _number(item.answer)),
        }
        for item in items_of((solved.topic, note) for note in solved.get(notes_of))
    ]


def _inert_json(data: object) -> Markup:
    """JSON that cannot end its script element. jinja's `tojson` makes markup twice as long."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return Markup(text.replace("</", "<\\/").replace("<!", "<\\u0021"))


def _packed(course: Course) -> dict[str, Any]:
    """Variants share most of their HTML, so each piece is kept once."""
    piece = _Numbering[str]()
    topics: dict[str, list[dict[str, Any]]] = {}
    for topic, solved in course.in_order(OUTPUT):
        items = [
            item | {side: list(map(piece, item[side])) for side in ("front", "back")}
            for item in solved.get(questions_of)
        ]
        if items:
            scenario = {"topic": topic, "heading": heading(topic, solved.title), "items": items}
            topics.setdefault(topic, []).append(scenario)
    return {
        "deck": course.deck.id,
        "rules": RULES,
        "total": marking.TOTAL,
        "topics": [{"name": name, "scenarios": many} for name, many in topics.items()],
        "pieces": list(piece.numbers),
    }


def choice_of(answer: Choice) -> dict[str, Any]:
    moves = moves_of(answer.options)
    in_a_hand = {"moves": moves, "places": places_of(answer.options), "moment": answer.moment}
    return {
        "answer": answer.right,
        "options": answer.options,
        "keys": keys(answer.options),
        "right": [answer.accepts(option) for option in answer.options],
        "costs": [round_figure(answer.cost_of(option), 6) for option in answer.options],
        **(in_a_hand if any(moves) else {}),
    }


def _number(answer: Number) -> dict[str, Any]:
    """The interval is in the figures that are typed: 24 to 26, not 0.24 to 0.26."""
    interval, times = accepted(answer), answer.measure.scale
    return {
        "answer": answer.exact_text,
        "exact": round(answer.exact * times, 8),
        "isAmount": answer.measure.name == "chips",
        "unit": answer.measure.affixes,
        "ends": [round(end * times, 8) for end in (interval.low, interval.high)],
        "accepted": interval.text,
    }
