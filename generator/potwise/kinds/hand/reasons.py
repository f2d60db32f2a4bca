"""The one line of reason and of assumption that a hand's card gives."""

from collections.abc import Iterator

from potwise.engine.choices.advice import Advice, Basis
from potwise.engine.choices.priced import Option
from potwise.engine.choices.pricing import plays_by_style
from potwise.engine.choices.situation import Situation
from potwise.engine.opponents.preflop_lines import commits
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.kinds.hand import departures
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.decisions import range_in_groups, whole_percent
from potwise.lesson.numerals import percent_text
from potwise.lesson.prize_lines import prize_lines
from potwise.lesson.question import Holding
from potwise.spec.profile_names import DEFAULT
from potwise.spec.written_ranges import Hands

_NICKNAMES = {"tight": "nit", "aggressive": "maniac"}  # as the method calls them
_BLUFF = 0.42  # equity when called
_COSTS_LATER = 0.9  # realisation


def reason(advice: Advice, answer: Option) -> str:
    """Where a chart decides, the reason has no figure."""
    priced, situation = advice.priced, advice.situation
    if advice.basis is Basis.CHART:
        moves = {one.move for one in priced.right}
        if moves == {Move.CALL, Move.RAISE}:
            return "It is between a call and a raise."
        if moves != {answer.move}:
            return "It is at the edge of the chart."
        return _by_the_chart(answer, situation)
    if answer.move.is_aggressive:
        return _for_a_bet(answer, situation)
    several = len(opponents_that_count(situation)) > 1
    have = whole_percent(priced.equity) + " against them all" * several
    if answer.move is Move.CHECK:
        called = [one.equity for one in priced.options if one.to and one.equity is not None]
        if called and not several:
            return f"You have {have}, and {whole_percent(called[0])} against what calls a bet."
        return f"You have {have}."
    needed = situation.payoffs.price.required_equity
    text = f"You have {have} and need {whole_percent(needed)}"
    if situation.table.check_or_call().to_act:
        return f"{text}, with {' and '.join(situation.table.waiting[1:])} still to act."
    if (priced.equity > needed) == (answer.move is Move.CALL):
        costs_more = answer.move is Move.FOLD and priced.realisation < _COSTS_LATER
        return f"{text}, and later bets cost more." if costs_more else f"{text}."
    if situation.table.check_or_call().is_over:
        return f"{text}."
    later = (
        "but later betting costs you" if answer.move is Move.FOLD else "and win more when you hit"
    )
    return f"{text}, {later}."


def _by_the_chart(answer: Option, situation: Situation) -> str:
    if answer.move is Move.FOLD:
        return f"Too weak to play {'against that' if situation.table.raises else 'from here'}."
    if answer.move is Move.CHECK:
        return "Not strong enough to raise."
    if answer.move is Move.CALL:
        return f"Worth a {'call' if situation.table.raises else 'cheap flop'}, but not a raise."
    if (
        situation.table.raises
        and not commits(situation.table, answer.to)
        and (answer.equity or 1) < _BLUFF
    ):
        return "One of the chart's bluffs."
    return f"Strong enough to {'shove' if answer.to >= situation.table.max_raise else 'raise'}."


def _for_a_bet(bet: Option, situation: Situation) -> str:
    who = "All fold" if len(situation.villains) > 1 else "Villain folds"
    folds = f"{who} {whole_percent(bet.folds or 0)}"
    if bet.equity is None:
        return f"{folds}."
    is_all_in = situation.table.raise_to(bet.to).check_or_call().is_over
    if bet.equity > 0.5 and (situation.table.street is Street.RIVER or not is_all_in):
        return f"Worse hands call: you have {whole_percent(bet.equity)} against them."
    return f"{folds}, and you have {whole_percent(bet.equity)} when called."


def opponents_that_count(situation: Situation) -> tuple[str, ...]:
    """After the flop, those yet to act count too, unless nothing says how they play."""
    if situation.board and plays_by_style(situation):
        return tuple(situation.villains)
    return situation.payoffs.rivals(situation.table.check_or_call())


def assumption(hand: ToldHand[object], advice: Advice) -> str:
    if advice.basis is Basis.CHART:
        return "By the regular's chart."
    if advice.basis is Basis.EQUILIBRIUM:
        sampled = ", solved on a sample of turns and rivers" * (hand.street_now is Street.FLOP)
        return f"Villain plays the equilibrium{sampled}."
    is_stated = advice.basis is Basis.STATED_RANGES
    kinds = {
        "the range given" if read.stated else f"the {read.profile or hand.usual_style.name} profile"
        for read in hand.reads.values()
    }
    said = f"Assumes {' and '.join(sorted(kinds))}."
    if hand.board and len(hand.reads) > 1 and not is_stated:
        return f"{said[:-1]}: multiway pots are not solved."
    sound = departures.sound_move(advice)
    if hand.board and sound and sound.move is advice.priced.best.move:
        return f"{said} The equilibrium agrees."
    return said


def setting(hand: ToldHand[object], with_ranges: bool = True) -> list[tuple[str, str]]:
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
    stated = {seat: read.stated if with_ranges else {} for seat, read in hand.reads.items()}
    is_one_type = len(profiles) == 1 and not any(stated.values())
    if is_one_type and not (hand.pool or any(read.profile for read in hand.reads.values())):
        game.append("no reads")
    elif is_one_type:
        (name,) = profiles
        also = f" ({_NICKNAMES[name]})" if name in _NICKNAMES else ""
        game.append(f"{name} {'opponents' if len(hand.reads) > 1 else 'opponent'}{also}")
    known = [("Game", ", ".join(game))]
    known += prize_lines(situation.tournament, len(hand.now.seats), hand.reads, money)
    for seat, read in () if is_one_type else hand.reads.items():
        ranges = (_stated(name, hands) for name, hands in stated[seat].items())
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


def ranges_now(
    hand: ToldHand[object], situation: Situation, all_of_them: bool
) -> Iterator[tuple[str, str]]:
    """What each opponent in the pot holds now, or only those whose range began as stated."""
    for seat in opponents_that_count(situation):
        hands, read = situation.villains[seat].range, hand.reads[seat]
        if not (all_of_them or read.stated):
            continue
        if hand.board and (read.style or not read.stated):
            yield f"{seat} has", range_in_groups(hands, hand.board, hand.cards)
        elif not read.stated:
            yield f"{seat} has", f"about {whole_percent(hands.share)} of hands"
