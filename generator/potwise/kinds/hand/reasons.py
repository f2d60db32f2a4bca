"""The one line of reason and of assumption that a hand's card gives."""

from collections.abc import Iterator

from potwise.engine.choices.priced import Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.table import Move
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.decisions import Decision, range_in_groups
from potwise.lesson.numerals import percent_text, round_to
from potwise.lesson.prize_lines import prize_lines
from potwise.lesson.question import Holding
from potwise.spec.profile_names import DEFAULT
from potwise.spec.written_ranges import Hands

_COSTS_LATER = 0.9  # realisation


def reason(priced: Priced, situation: Situation) -> str:
    best, have = priced.best, _share(priced.equity)
    if best.move.is_aggressive:
        who = "All fold" if len(situation.villains) > 1 else "Villain folds"
        folds = f"{who} {_share(best.folds or 0)}"
        if best.equity is None:
            return f"{folds}."
        if best.equity > 0.5:
            return f"Worse hands call: you have {_share(best.equity)} against them."
        return f"{folds}, and you have {_share(best.equity)} when called."
    if not (situation.board or situation.table.raises):
        weak = (
            "Not strong enough to raise"
            if best.move is Move.CHECK
            else "Too weak to play from here"
        )
        return "Worth a cheap flop, but not a raise." if best.move is Move.CALL else f"{weak}."
    if best.move is Move.CHECK:
        called = [one.equity for one in priced.options if one.to and one.equity is not None]
        return f"You have {have}" + (
            f", and {_share(called[0])} against what calls a bet." if called else "."
        )
    needed = situation.payoffs.price.required_equity
    text = f"You have {have} and need {_share(needed)}"
    if best.move is Move.FOLD and priced.equity <= needed and priced.realisation < _COSTS_LATER:
        return f"{text}, and later bets cost more."
    if (priced.equity > needed) == (best.move is Move.CALL):
        return f"{text}."
    later = "but later betting costs you" if best.move is Move.FOLD else "and win more when you hit"
    return f"{text}, {later}."


def beside_equilibrium(decision: Decision, balanced: Priced) -> tuple[str, str]:
    """That the equilibrium agrees, or else its choice and the read that makes the difference."""
    priced, theirs = decision.priced, balanced.best
    if any(option.move is priced.best.move for option in balanced.right):
        return "The equilibrium agrees.", ""
    bold = priced.best if priced.best.to else theirs
    pair = [one for some in (priced, balanced) for one in some.options if one.to == bold.to]
    if bold.to and len(pair) == 2:
        real, solved = (_share(option.folds or 0) for option in pair)
        read = f"this villain folds {real} to that {bold.move}, not {solved}"
        if (priced.best.equity or theirs.equity or 0) > 0.5:
            real, solved = (_share(option.equity or 0) for option in pair)
            read = f"you beat {real} of this villain's calls, not {solved}"
    else:
        more = "more" if priced.equity > balanced.equity else "less"
        real, solved = _share(priced.equity), _share(balanced.equity)
        read = f"this villain bluffs {more}: you beat {real}, not {solved}"
    return "", f"At equilibrium, {decision.words(theirs)}. But {read}."


def assumption(hand: ToldHand[object]) -> str:
    kinds = {
        "the range given" if read.stated else f"the {read.profile or hand.usual_style.name} profile"
        for read in hand.reads.values()
    }
    if any(read.is_balanced for read in hand.reads.values()):
        return "Villain plays the river's equilibrium."
    return f"Assumes {' and '.join(sorted(kinds))}."


def setting(hand: ToldHand[object]) -> list[tuple[str, str]]:
    """What the answer depends on besides the table and the action."""
    money, situation = hand.money, hand.situation
    game = [f"{money(float(hand.blinds.small))}/{money(float(hand.blinds.big))}"]
    extras = ("ante {}", hand.antes["ante"]), ("big blind ante {}", hand.antes["big_blind_ante"])
    game += [text.format(money(amount)) for text, amount in extras if amount]
    if hand.rake:
        cap = "" if hand.rake_cap is None else f" up to {money(hand.rake_cap)}"
        game.append(f"rake {percent_text(hand.rake, 1)}{cap}")
    if hand.pot is not None:
        game.append(
            f"{money(hand.pot)} in the pot as the {(hand.now.start or hand.now).street} starts"
        )
    if situation.realisation is not None:
        game.append(f"you realise {percent_text(situation.realisation)}")
    profiles = {read.profile or hand.usual_style.name for read in hand.reads.values()}
    is_one_type = len(profiles) == 1 and not any(read.stated for read in hand.reads.values())
    if is_one_type:
        game.append(f"{min(profiles)} {'opponents' if len(hand.reads) > 1 else 'opponent'}")
    known = [("Game", ", ".join(game))]
    known += prize_lines(situation.tournament, len(hand.now.seats), hand.reads, money)
    for seat, read in () if is_one_type else hand.reads.items():
        ranges = (_stated(name, hands) for name, hands in read.stated.items())
        profile = read.profile or ("" if read.now else hand.usual_style.name)
        is_plain = profile == DEFAULT and not read.profile
        if said := "; ".join(filter(None, ("" if is_plain else profile, *ranges))):
            known.append((seat if profile and not is_plain else f"{seat} has", said))
    if situation.sizes is not None:
        known.append(("Sizes", ", ".join(map(money, sorted(set(situation.sizes)))) or "none"))
    return known


def _stated(name: str, hands: Hands) -> str:
    text = hands.name if hands.pending else Holding.of("", hands).text or hands.label
    return text if name == "range" else f"{name} {text}"


def _share(share: float) -> str:
    return percent_text(round_to(share, 0.01))


def ranges_now(hand: ToldHand[object]) -> Iterator[tuple[str, str]]:
    """What each opponent in the pot holds, which the methods count from."""
    for seat in hand.situation.payoffs.rivals(hand.now.check_or_call()):
        hands = hand.ranges[seat][-1]
        read = hand.reads[seat]
        if hand.board and (read.style or not read.stated):
            yield f"{seat} has", range_in_groups(hands, hand.board, hand.cards)
        elif not read.stated and hand.now.player(seat).is_all_in:
            yield f"{seat} has", f"about {_share(hands.share)} of hands"
