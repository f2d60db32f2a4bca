"""The back of the card that asks what to do."""

from dataclasses import replace

from potwise.engine.cards import hand_of
from potwise.engine.choices.advice import Advice, Basis
from potwise.engine.choices.priced import Option
from potwise.engine.choices.situation import Situation
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.streets import Street
from potwise.kinds.hand import departures, reasons
from potwise.kinds.hand.methods import Worked, is_reached, misses, price_step
from potwise.lesson.decisions import Decision, holdings_table, whole_percent
from potwise.lesson.figures import Figure
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.kind import present
from potwise.lesson.measures import PERCENT
from potwise.lesson.method_steps import ending_in
from potwise.lesson.question import Number, Question, Scene

_MOST_RANGES = 3


def decision_question(
    scene: Scene,
    advice: Advice,
    decision: Decision,
    worked: Worked | None,
    played: Option | None,
    unit: str,
) -> Question:
    """`worked` is the method in the head. Where its choice is right, that is the answer."""
    situation, taught = advice.situation, advice.taught
    if worked and is_reached(advice, worked.option):
        taught, steps = worked.option, ending_in(worked.steps, decision.words(worked.option))
        answer = decision.answer(taught, taught)
    else:
        steps = (price_step(situation, unit),) if situation.table.to_call else ()
        answer = decision.answer(None, taught)
    cautions = (
        _exception(advice, decision, worked) if worked and situation.board else "",
        departures.beside_the_balanced_move(advice, decision, taught),
    )
    said = (
        reasons.reason(advice, taught),
        _as_good(advice, decision, taught),
        _as_played(advice, decision, played) if played else "",
    )
    return Question(
        scene,
        "What do you do?",
        answer if advice.has_amounts else replace(answer, costs={}),
        remark=" ".join(filter(None, said)),
        steps=steps,
        numbers=_numbers(advice) if advice.basis is not Basis.CHART else (),
        caution=" ".join(filter(None, cautions)),
        figures=(*_answer_figures(advice, decision), *range_figures(situation)),
    )


def range_figures(situation: Situation) -> tuple[Figure, ...]:
    """Each range as it started and as it is now, in combos that I do not block."""
    figures: list[Figure] = []
    for seat in reasons.opponents_that_count(situation)[:_MOST_RANGES]:
        villain = situation.villains[seat]
        if situation.board:
            ranges = zip(Street, (*villain.earlier, villain.range), strict=False)
            by_street = {street.name.title(): hands for street, hands in ranges}
            caption = f"{seat}'s range after each street, by what it holds now"
            figures.append(holdings_table(by_street, situation.board, situation.hero, caption))
        elif not figures and villain.range != ANY_TWO:
            shown = Range(villain.range.weights.round(1)) if villain.style else villain.range
            figures.append(Grid((Layer(f"{seat}'s range", shown),)))
    return tuple(figures)


def _answer_figures(advice: Advice, decision: Decision) -> tuple[Figure, ...]:
    situation = advice.situation
    if advice.has_amounts:
        return (decision.bars("In prize money" if situation.tournament.payouts else ""),)
    if advice.basis is not Basis.CHART:
        return ()
    chart = present(situation.regular).preflop.by_the_book(situation.table)
    passive = "Call" if situation.table.to_call else "Check"
    parts = {"Raise": chart.raise_, passive: chart.call}
    layers = tuple(
        Layer(name, Range(part.clip(0, 1))) for name, part in parts.items() if part.any()
    )
    return (Grid(layers, frozenset({hand_of(*situation.hero)}), "Your chart"),) if layers else ()


def _exception(advice: Advice, decision: Decision, worked: Worked) -> str:
    """Where the answer is not the method's."""
    if worked.overruled:
        return f"An exception: the count overrules the table's {worked.overruled.move}."
    if not (wrong := misses(advice, worked)):
        return ""
    chance = sum(worked.chances[one] for one in wrong)
    often = f" {whole_percent(chance)} of the time" * (len(wrong) < len(worked.chances))
    cost = advice.taught.profit - wrong[0].profit
    gives_up = f", which gives up {decision.profits.text(cost)}" * (cost > 0)
    return f"The method is wrong here{often}: it says {decision.words(wrong[0])}{gives_up}."


def _as_good(advice: Advice, decision: Decision, taught: Option) -> str:
    """A balanced move that a read has beaten is not wrong, but it is not as good either."""
    priced = advice.priced
    is_beaten = advice.sure and advice.basis is Basis.PROFILES and advice.situation.board
    others = [one for one in priced.right if one is not taught]
    beaten = [one for one in others if is_beaten and not priced.is_tied(one)]
    kinds = {
        "As good": [one for one in others if one not in beaten],
        "Right only with no read": beaten if advice.balanced else [],
    }
    listed = " ".join(
        f"{kind}: {', '.join(map(decision.words, some))}." for kind, some in kinds.items() if some
    )
    if advice.sure:
        return listed
    cause = "few hands play this way" if advice.is_thin else "it turns on the read"
    return f"It is close: {cause}. {listed}".strip()


def _as_played(advice: Advice, decision: Decision, played: Option) -> str:
    priced, said = advice.priced, f"At the table: {decision.words(played)}"
    if played in priced.right:
        return f"{said}."
    if not advice.has_amounts:
        return f"{said}, which is {'off the chart' if advice.basis is Basis.CHART else 'worse'}."
    return f"{said}, which gives up {decision.profits.text(priced.cost(played))}."


def _numbers(advice: Advice) -> tuple[Number, ...]:
    price = advice.situation.payoffs.price
    needed = (Number("Equity needed", PERCENT, price.required_equity),) if price.call else ()
    return (Number("Your equity", PERCENT, advice.priced.equity), *needed)
