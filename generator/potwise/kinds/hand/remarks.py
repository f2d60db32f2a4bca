"""What to tell the writer of a hand: how it was read, likely slips, and what has no effect."""

from collections.abc import Iterator, Sequence

from potwise.engine.cards import Cards, cards_text
from potwise.engine.errors import InputError
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.table import Table
from potwise.kinds.hand.suits import OpenBoard
from potwise.kinds.hand.told_hand import ToldHand
from potwise.spec.amount_lists import DEEPEST_STACK
from potwise.spec.words import quoted

_HIGHEST_RAKE = 0.2


def readings(hand: ToldHand[object]) -> Iterator[str]:
    for seating in hand.ways_to_read[0].assumed:
        seats = ["you" if seat == hand.me else seat for seat in seating.seats]
        yield f"{quoted(seating.text)} is read as {_listed(seats)}."
    chosen = []
    if hand.board and hand.hero and not hand.hero.cards:
        chosen.append(_spaced(hand.cards))
    if isinstance(hand.board, OpenBoard):
        chosen.append(_spaced(hand.board))
    if chosen:
        yield f"The suits are read as {' on '.join(chosen)}."
    blinds = hand.blinds
    if blinds.third:
        what = (
            "a straddle"
            if blinds.straddle
            else "an ante each"
            if blinds.ante
            else "a big blind ante"
        )
        yield f"The third blind is read as {what}."
    start, posted = hand.starting_stacks(), hand.now.start or hand.now
    for player in posted.players:
        began = player.stack + player.paid + posted.dead * (player.seat == "BB" and not hand.pot)
        if hand.now.player(player.seat).is_all_in and abs(began - start[player.seat]) > 1e-6:
            yield f"{player.seat}'s stack is read as {hand.money(began)}, from the all-in."
    if hand.players_left and (away := hand.situation.tournament.other_stacks):
        yield f"The {len(away)} at other tables are read as {hand.about(away[0])} each."


def doubts(hand: ToldHand[object]) -> Iterator[InputError]:
    if hand.rake > _HIGHEST_RAKE:
        yield InputError(f"the rake is read as {hand.rake:.0%}", "Write 1% as 1%.", field="rake")
    depth = min(hand.starting_stacks().values()) / hand.blinds.big
    if depth > 5 * DEEPEST_STACK:
        cause = f"every stack is read as {depth:,.0f} big blinds or more"
        yield InputError(cause, "For several, write {BB: 100, others: 200}.", field="stacks")
    if hand.unit in ("", "bb") and any(
        one.unit not in (None, "", "bb") for one in hand.bounties.values()
    ):
        cause = "a bounty in money is read as so many chips"
        yield InputError(cause, "Give what it is worth in chips.", field="bounties")
    usual, *others = hand.ways_to_read
    for other in others:
        if _at_stake(other.table, hand) != _at_stake(usual.table, hand):
            for seating in (one for one in usual.assumed if one not in other.assumed):
                yield InputError(
                    f"{quoted(seating.text)} is read as {_listed(seating.seats)}, and other seats "
                    "would change your position, the pot or the stacks",
                    "Name the seats.",
                    field=str(seating.street),
                )
            return


def _at_stake(table: Table, hand: ToldHand[object]) -> tuple[object, ...]:
    """What two readings must share for the choice between them to matter little."""
    stacks = sorted(table.player(seat).stack for seat in table.live)
    return table.pot, table.to_call, table.live.index(hand.me), stacks


def unused(hand: ToldHand[object]) -> Iterator[InputError]:
    for field in ("villains", "bounties"):
        named = hand.by_seat(getattr(hand, field), field).keys()
        for seat in sorted(named - {OTHERS, *hand.now.live}):
            yield InputError(
                f"{seat} is not in the hand, so this has no effect",
                f"Name a seat that is: {', '.join(hand.reads)}.",
                field=field,
            )
    if not hand.hero:
        for field in hand.given.keys() & {"played", "options", "realisation", "realization"}:
            yield InputError("this has no effect without your cards", "Add 'hero'.", field=field)
    if hand.pot is not None:
        for field in hand.given.keys() & {"ante", "big_blind_ante"}:
            yield InputError(
                "'pot' has the antes in it, so this has no effect", "Remove it.", field=field
            )
    if not hand.now.can_raise and any(read.continues for read in hand.reads.values()):
        cause = "you cannot bet or raise, so 'continues' has no effect"
        yield InputError(cause, "Remove it.", field="villains")
    is_over = hand.now.check_or_call().is_over and not hand.now.can_raise
    if is_over and hand.situation.realisation != 1:
        for field in hand.given.keys() & {"realisation", "realization"}:
            yield InputError(
                "no betting is to come, so this has no effect", "Remove it.", field=field
            )


def not_a_choice(hand: ToldHand[object]) -> InputError:
    """For a move that was `played`, and is not among those priced."""
    (move,), table = hand.played, hand.now
    if move.verb in ("bet", "raise", "all-in") and table.can_raise:
        cause = f"{quoted(move.text)} is left out, since villain's reply is not known"
        return InputError(cause, "Give a 'profile' or 'continues'.", field="played")
    cause = f"{quoted(move.text)} is left out, since it is not a choice here"
    return InputError(cause, f"Choose from: {', '.join(table.moves)}.", field="played")


def _listed(seats: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(seats[:-1]), seats[-1])))


def _spaced(cards: Cards) -> str:
    return " ".join(cards_text([card]) for card in cards)
