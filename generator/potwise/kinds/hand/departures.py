"""Where a read changes the answer: the balanced move, and the figure that makes the difference."""

from potwise.engine.choices.advice import Advice, Basis
from potwise.engine.choices.priced import Option
from potwise.engine.choices.sureness import BreakEven, break_even
from potwise.lesson.decisions import Decision, whole_percent


def sound_move(advice: Advice) -> Option | None:
    """What to do with no read, as it is priced against this villain. None if there is no read."""
    if advice.balanced is None or advice.basis is not Basis.PROFILES:
        return None
    return next(one for one in advice.priced.options if one.name == advice.balanced.best.name)


def beside_the_balanced_move(
    advice: Advice, decision: Decision, shown: Option | None = None
) -> str:
    """Nothing where the read changes no more than a size. `shown` is the card's answer."""
    best, sound = advice.priced.best, sound_move(advice)
    if sound is None or sound.move is best.move:
        return ""
    if advice.taught is sound:
        return f"To {decision.verb(best)} instead takes a finer read than anyone has."
    best = shown if shown and shown.move is best.move else best
    source = "The balanced move" if advice.situation.board else "The chart's move"
    figure = _figure(advice, break_even(advice.situation, advice.priced, best, sound)) or (
        f"Against this player it makes {decision.profits.text(best.profit - sound.profit)} less."
    )
    return f"{source}: {decision.words(sound)}. {figure}"


def _figure(advice: Advice, point: BreakEven) -> str:
    situation, is_heads_up = advice.situation, len(advice.situation.villains) == 1
    share, needed = whole_percent(point.share), whole_percent(min(max(point.needed, 0), 1))
    if not point.bold.to and situation.board and advice.balanced:
        usual = whole_percent(advice.balanced.equity)
        said = f"You have {usual} against a sound player, but {share} here"
        is_exact = situation.table.check_or_call().is_over
        return f"{said}; a call needs {needed}." if is_exact else f"{said}."
    if not point.bold.to or not 0 < point.needed < 1:
        return ""
    if not point.is_a_bluff:
        return f"You have {share} when called; from {needed} the {point.bold.move} pays."
    pays = (
        f"from {needed} the bluff pays" if point.share > point.needed else f"a bluff needs {needed}"
    )
    return f"{'Villain folds' if is_heads_up else 'All fold'} {share}; {pays}."
