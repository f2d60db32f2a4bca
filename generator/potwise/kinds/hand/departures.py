"""Where a read changes the answer: the balanced move, and the figure that makes the difference."""

from potwise.engine.choices.advice import Advice, Basis
from potwise.engine.choices.priced import Option
from potwise.engine.choices.sureness import called_profit, final_pot, uncalled_profit
from potwise.engine.table import Move
from potwise.lesson.decisions import Decision, whole_percent


def sound_move(advice: Advice) -> Option | None:
    """What to do with no read, as it is priced against this villain. None if there is no read."""
    if advice.balanced is None or advice.basis is not Basis.PROFILES:
        return None
    return next(one for one in advice.priced.options if one.name == advice.balanced.best.name)


def beside_the_balanced_move(advice: Advice, decision: Decision) -> str:
    """Nothing where the read changes no more than a size."""
    best, sound = advice.priced.best, sound_move(advice)
    if sound is None or sound.move is best.move:
        return ""
    if advice.taught is sound:
        return f"To {decision.verb(best)} instead takes a finer read than anyone has."
    source = "The balanced move" if advice.situation.board else "The chart's move"
    figure = _figure(advice, best, sound) or (
        f"Against this player it makes {decision.profits.text(best.profit - sound.profit)} less."
    )
    return f"{source}: {decision.words(sound)}. {figure}"


def _figure(advice: Advice, best: Option, sound: Option) -> str:
    """The share that the read gives, and the share at which the two moves make the same."""
    situation = advice.situation
    bold, timid = (best, sound) if best.to else (sound, best)
    lead = bold.profit - timid.profit
    if not bold.to:
        call = advice.priced.passive
        have, cost = advice.priced.equity, situation.payoffs.price.call * situation.payoffs.per_chip
        needed = have * cost / (call.profit + cost) if call.profit + cost > 0 else 0
        usual = ""
        if advice.balanced and situation.board:
            usual = f"{whole_percent(advice.balanced.equity)} against a sound player and "
        said = f"You have {usual}{whole_percent(have)} here; a call needs {whole_percent(needed)}."
        return said if 0 < needed < 1 and len(situation.villains) == 1 else ""
    folds, equity = bold.folds or 0, bold.equity or 0
    if equity < 0.5:
        by_folds = uncalled_profit(situation, bold) - called_profit(situation, bold)
        needed = folds - lead / by_folds if by_folds > 0 else 0
        who = "Villain folds" if len(situation.villains) == 1 else "All fold"
        pays = (
            f"from {whole_percent(needed)} the bluff pays"
            if lead > 0
            else f"a bluff needs {whole_percent(needed)}"
        )
        return f"{who} {whole_percent(folds)}; {pays}." if 0 < needed < 1 else ""
    needed = equity - lead / ((1 - folds) * final_pot(situation, bold))
    if timid.move is Move.CHECK and needed >= 1:
        return "This player bets often enough to be worth a check."
    called, least = whole_percent(equity), whole_percent(needed)
    said = f"You have {called} when called; from {least} the {bold.move} pays."
    return said if 0 < needed < 1 else ""
