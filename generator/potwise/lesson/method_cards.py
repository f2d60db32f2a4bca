"""The cards that teach the method. Whatever they say of a move is read from its tables."""

from collections.abc import Callable
from functools import partial

from potwise.engine.method import METHOD, Word
from potwise.engine.method.adjustments import ADJUSTMENTS, Bluffs
from potwise.engine.method.hand_words import (
    BIG_COMBO_OUTS,
    DRAW_OUTS,
    MEANINGS,
    ON_A_PAIRED_BOARD,
    OVERCARD_OUTS,
    PAIR_OUTS,
)
from potwise.engine.method.plans import Raisable, Unopened
from potwise.engine.method.playing import HUGE_PRICE, TINY_PRICE
from potwise.engine.opponents.postflop_style import ALL_IN_FROM
from potwise.engine.step_down import FAIR_FLUSHES, STRONG_FLUSH_DRAWS, STRONG_FLUSHES, Draw
from potwise.engine.streets import Street
from potwise.lesson.figures import Table
from potwise.lesson.method_steps import LATE_RAISE, adjustment_text
from potwise.lesson.method_tables import betting, face, facing, hands_that
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Question, Recall, Scene, Step, capital
from potwise.lesson.river_count import COUNT_SLACK

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)
NO_READ = "Heads-up, with no read."
_PLACES = "IP is in position, and OOP out of it."
_EARLIER_BETS = "Earlier bets are all bets and raises before this street, but for the open."
_TPTK = "TPTK+ is top pair with the top kicker, or better. "
_WET = "On a wet board a straight or flush is possible. "
_RESPECT = ADJUSTMENTS["nit"].respect
_SELDOM_BLUFFED = f"If villain seldom bluffs, take {_RESPECT} off your limits, and {LATE_RAISE}."
_NO_RE_RAISE = "Against a raise or an overbet, only call or fold."
_SELDOM_BET = "If villain seldom bets when checked to, bet every monster and strong pair."
_MOST_OUTS = METHOD.all_ins[Street.FLOP].most_outs
_OPPONENTS = {
    "station": "Villain is a calling station.",
    "nit": "Villain is a nit.",
    "maniac": "Villain is a maniac.",
    "pool": "Villain is a usual player at small stakes online.",
    "multiway": "Three or more players are in the pot.",
}
_ON_BLUFFS = {
    Bluffs.NEVER: " Weak pairs check too, and strong draws bet and raise by the table.",
    Bluffs.ALWAYS: " Against anyone who calls a lot, do not bluff.",
}
_OUTS = (
    f"flush draw {DRAW_OUTS[Draw.FLUSH]}, straight draw {DRAW_OUTS[Draw.STRAIGHT]}, both "
    f"{BIG_COMBO_OUTS}; gutshot {DRAW_OUTS[Draw.GUTSHOT]}, with a flush draw "
    f"{DRAW_OUTS[Draw.COMBO]}; add "
    f"{PAIR_OUTS} if your card pairs the board; with no pair, {OVERCARD_OUTS} for each overcard"
)


def _summary() -> Question:
    return Question(
        Scene("It is your move, after the flop."),
        "How do you find it?",
        Recall("Name your hand, find the spot, read the table"),
        steps=(
            Step("Name your hand", "in one of eight words, from monster to air"),
            Step("With no bet to face", "find the spot, and read whether to bet"),
            Step("Against a bet", "read whether to raise; else call up to your hand's limit"),
            Step("Adjust", "for a read, or a multiway pot"),
        ),
        remark="The tables roughly follow the equilibrium (GTO). A player who studies you can "
        "still exploit them.",
        assumption=f"Raise to about 3 times a big bet, and 4 times a small one. If that takes "
        f"{percent_text(ALL_IN_FROM)} of your stack, go all-in.",
    )


def _holdings() -> Question:
    rows = tuple((capital(str(word)), meaning) for word, meaning in MEANINGS.items())
    return Question(
        Scene("The method knows your hand by one of eight words."),
        "How do you choose among them?",
        Recall("Take the first that fits"),
        figures=(Table((), rows),),
        assumption=f"{ON_A_PAIRED_BOARD} On a dangerous board, step down.",
    )


def _step_down() -> Question:
    return Question(
        Scene("The board is dangerous."),
        "What does your hand count as?",
        Recall("A word or two lower"),
        steps=(
            Step(
                "Three of a suit",
                "two pair is a strong pair, and a strong pair medium. Only the "
                f"{STRONG_FLUSH_DRAWS} best flush draws are strong. Other flush and straight draws "
                "are weak, and a gutshot does not count",
            ),
            Step(
                "Four of a suit, or four to a straight",
                "strong pairs are medium, as is any monster that one card beats, even a "
                "straight. Medium pairs are weak, and weak pairs high cards",
            ),
            Step(
                "A one-card flush",
                f"the best {STRONG_FLUSHES} are monsters, the next {FAIR_FLUSHES - STRONG_FLUSHES} "
                "strong pairs, the rest medium",
            ),
            Step(
                "Two pair or trips on the board",
                "straights, flushes and low full houses are medium",
            ),
        ),
    )


def _raiser() -> Question:
    return Question(
        Scene("You called on the last street, and are first to act on this one."),
        "Which hands do you bet?",
        Recall("None: check to the raiser"),
        remark="The raiser has more of the best hands, and will often bet for you. If you lead "
        "with your good hands, your checks are easy to attack.",
        assumption=NO_READ,
    )


def _clock() -> Question:
    return Question(
        Scene("The table says that your hand bets 30% of the time."),
        "How do you choose?",
        Recall("By the last digit of the clock's seconds"),
        steps=(
            Step("If the cell has a word in bold, and your hand fits it", "", "bet"),
            Step("Else look at a clock", "the seconds end in 0, 1 or 2", "bet"),
            Step("Any other digit", "", "check"),
        ),
        remark="If a hand always made one move, a watchful player could read you. Against players "
        "who do not watch, take the likelier move, or adjust.",
    )


def _c_bets() -> Question:
    return Question(
        Scene("You raised before the flop, and nobody has bet."),
        "Where do you c-bet most?",
        Recall("In position, and on high or paired boards"),
        figures=(betting(Street.FLOP),),
        assumption=f"{_PLACES} A stab is the caller's bet after the raiser checks. {NO_READ}",
    )


def _barrels() -> Question:
    return Question(
        Scene("You bet the flop and were called. Nobody has bet the turn."),
        "Which hands make the second barrel?",
        Recall("Most of your best hands, half of your good draws, a third of the rest"),
        remark=_SELDOM_BET,
        figures=(betting(Street.TURN),),
        assumption=f"{_PLACES} {NO_READ}",
    )


def _river_bets() -> Question:
    return Question(
        Scene("Nobody has bet the river."),
        "Which hands do you bet?",
        Recall("The best for value, and some of the worst"),
        remark="Medium pairs mostly check, but they barrel in position after just one earlier bet. "
        + _SELDOM_BET,
        figures=(betting(Street.RIVER),),
        assumption=f"{_PLACES} {NO_READ}",
    )


def _calls(street: Street) -> Question:
    plan = METHOD.plans[street]
    pairs = (
        f"{plan.limits[word].base}%" for word in (Word.MEDIUM_PAIR, Word.WEAK_PAIR, Word.HIGH_CARDS)
    )
    return Question(
        Scene(f"Villain bets the {street}. Your limit is the highest price that you call."),
        "Where does it start for a medium pair, a weak pair and high cards?",
        Recall("; ".join(pairs)),
        remark=_NO_RE_RAISE if street is Street.FLOP else _SELDOM_BLUFFED,
        figures=(facing(street),),
        assumption=f"{_TPTK}{_EARLIER_BETS} {_WET * ('wet' in plan.points)}{NO_READ}",
    )


def _raising() -> Question:
    steps = (
        Step(capital(str(street)), hands_that(street, Raisable.SMALL, Word)) for street in STREETS
    )
    return Question(
        Scene("Villain bets under half the pot."),
        "Which hands raise?",
        Recall("Monsters, some strong pairs and draws, and little else"),
        remark="Raise to about 4 times the bet. Against a big bet raise less often, to 3 times.",
        steps=tuple(steps),
        caution="After two earlier bets, raise the river only with a set or better. On a flush "
        "board that means a flush.",
        assumption=NO_READ,
    )


def _bluffing() -> Question:
    weak = [word for word in Word if word > Word.MEDIUM_PAIR and word is not Word.WEAK_PAIR]
    columns = Unopened.HIGH_IP, Unopened.BARREL_IP, Unopened.BARREL_IP
    steps = (
        Step(capital(str(street)), hands_that(street, column, weak))
        for street, column in zip(STREETS, columns, strict=True)
    )
    return Question(
        Scene("You are the aggressor, in position, and have no pair. The flop was high."),
        "Which hands bluff?",
        Recall("On the flop, draws, backdoor draws and most high cards; later, about 1 hand in 3"),
        steps=tuple(steps),
        assumption=NO_READ,
    )


def _draws() -> Question:
    return Question(
        Scene("The price is over your limit, but you have outs."),
        "When do you call anyway?",
        Recall("When your chance to hit is at least the price"),
        steps=(
            Step("Count your outs", _OUTS),
            Step("Take the chance on the next card", "against an all-in, by the river"),
            Step(
                "Against an all-in of more than the pot",
                "overcards add 3 outs in all, and only if one is an ace, or you have two "
                "overcards and a flush draw",
            ),
            Step("Against a re-raise all-in on the flop", f"count {_MOST_OUTS} outs at most"),
        ),
        assumption=f"At a price of {TINY_PRICE}% or less, only river air folds.",
    )


def _stack_off() -> Question:
    rule = METHOD.all_ins[Street.FLOP]
    off = -rule.points["raise"]
    prices = {word: limit.base - off for word, limit in rule.limits.items()}
    strong, medium, _ = prices.values()
    return Question(
        Scene("You bet a third of the pot on the flop, and villain raises all-in."),
        "Up to what price does one pair stack off?",
        Recall(f"A strong pair {strong}%; a medium pair {medium}%"),
        remark="If villain shoves only two pair or better, fold any one pair.",
        steps=tuple(
            Step(
                f"A {word}",
                f"{rule.limits[word].base} − {off} for the raise: an SPR of about {_spr(price)}",
                f"{price}%",
            )
            for word, price in prices.items()
        ),
        assumption="Top pair with a weak kicker is a medium pair. SPR is the stack over the pot as "
        "the street starts. Step down first. A monster calls any price, and a draw needs the odds.",
    )


def _spr(price: int) -> int:
    """The deepest at which an all-in over a bet of a third of the pot is within a price."""
    return round((price / 100 + 1 / 3) / (1 - 2 * price / 100))


def _face(street: Street) -> Question:
    last = "the nuts raise" if street is Street.RIVER else "draws with odds call"
    return Question(
        Scene(f"It is your move on the {street}, with no read."),
        "What does each hand do?",
        Recall(f"Check to the raiser; {last}"),
        figures=(face(street),),
    )


def _legend() -> Question:
    rows = (
        ("High", "a paired flop, or jack-high or better and not of one suit"),
        ("Barrel", "you bet the last street"),
        ("Stab", "checked to you, and no barrel"),
        ("Probe", "first, after check-check"),
        ("30%", "bet or raise if the clock's seconds end in 0, 1 or 2"),
        ("bd/30%", "always with bd, else 30%"),
        ("–", "never: check, or do not raise"),
        ("<½, ≤pot", "the size of the bet you face"),
        ("Earlier bet", "past streets; not the open"),
        ("Wet", "a straight or flush is possible"),
        ("All-in", f"no cap at {HUGE_PRICE}%. Over the pot, overcards are 3 outs at most"),
        ("Odds", f"by outs: {_MOST_OUTS} at most to a flop re-raise"),
        ("Tiny bet", f"at {TINY_PRICE}% or less, only river air folds"),
        ("TPTK+", "top pair, top kicker, or better"),
    )
    return Question(
        Scene("The tables for the flop, the turn and the river are in short words."),
        "What do they mean?",
        Recall("IP is in position, OOP out of it"),
        figures=(Table((), rows),),
    )


def _counting() -> Question:
    return Question(
        Scene("The button opens 44% of hands, and the flop is K-8-3."),
        "How do you count villain's top pairs or better?",
        Recall("From the chart, hand by hand"),
        steps=(
            Step(
                "Take the chart for the seat and the line",
                "590 combos, less those with a board card",
                "about 520",
            ),
            Step("Count what beats top pair", "9 sets + 11 two pair + 6 AA", "26"),
            Step(
                "Top pair is 12 a kicker, or 3 if only suited",
                "AK to K9 are 5 × 12, and the rest 5 × 3",
                "75",
            ),
            Step("Set that against the whole", "101 of 520", "about a fifth"),
        ),
    )


def _narrowing() -> Question:
    return Question(
        Scene("You have counted villain's range, and villain acts."),
        "What does each move take out?",
        Recall("The hands that you would have played another way"),
        steps=(
            Step("A bet takes out", "many pairs below top pair, and the air that does not bluff"),
            Step(
                "A check takes out",
                "most monsters and strong pairs, but a check to the raiser takes out nothing",
            ),
            Step("A call takes out", "air, which folds, and the monsters that raise"),
            Step(
                "Go through the tables in villain's seat",
                "keep all, half or none of each kind of hand, whichever is nearest",
            ),
        ),
    )


def _river_count() -> Question:
    return Question(
        Scene("On the river villain bets the pot. You count 27 value combos and 3 bluffs."),
        "The price is within your pair's limit. Do you call?",
        Recall("No: a clear count overrules the table"),
        steps=(
            Step("You beat only the bluffs", "3 ÷ 30", "10%"),
            Step("A call needs", "1 ÷ 3", "33%"),
            Step(f"A gap of {100 * COUNT_SLACK:.0f} points is clear", "33 − 10 = 23", "fold"),
        ),
        remark="A count is rough, so if it is close keep to the table. Against a player who seldom "
        "bluffs, fold whenever it falls short.",
    )


def _adjustment(name: str) -> Question:
    adjustment = ADJUSTMENTS[name]
    more = _ON_BLUFFS.get(adjustment.bluffs, "")
    if adjustment.raises is not None:
        more += " Against a raise or an overbet just call or fold, except with the river nuts."
    if adjustment.believes_raises:
        more += f" {capital(LATE_RAISE)}."
    if name == "multiway":
        more += " Once only one opponent is left, go back to the plain tables."
    return Question(
        Scene(_OPPONENTS[name]),
        "How do you change the tables?",
        Recall(adjustment_text(adjustment)),
        remark=f"That gains {percent_text(adjustment.gain, 1)} of the pot a decision.{more}",
        assumption="All else is by the tables, and you still check to the raiser. The "
        "gain is against players who do not adapt.",
    )


def _adjustments() -> Question:
    rows = tuple(
        (capital(name), adjustment_text(one), percent_text(one.gain, 1))
        for name, one in ADJUSTMENTS.items()
    )
    return Question(
        Scene("You have a read, or the pot is multiway."),
        "How do you change the tables?",
        Recall("One line each"),
        figures=(Table(("Against", "Change", "Gain"), rows),),
        assumption=f"Where you take off {_RESPECT}, {LATE_RAISE}. Gains are a "
        "share of the pot, if villain never adapts.",
    )


LESSONS: dict[str, Callable[[], Question]] = {
    "summary": _summary,
    "holdings": _holdings,
    "step-down": _step_down,
    "raiser": _raiser,
    "clock": _clock,
    "betting": _c_bets,
    "calling": partial(_calls, Street.FLOP),
    "raising": _raising,
    "draws": _draws,
    "stack-off": _stack_off,
    "barrels": _barrels,
    "turn-calls": partial(_calls, Street.TURN),
    "river-bets": _river_bets,
    "river-calls": partial(_calls, Street.RIVER),
    "bluffing": _bluffing,
    **{str(street): partial(_face, street) for street in STREETS},
    "legend": _legend,
    "counting": _counting,
    "narrowing": _narrowing,
    "river-count": _river_count,
    **{name: partial(_adjustment, name) for name in ADJUSTMENTS},
    "adjustments": _adjustments,
}
