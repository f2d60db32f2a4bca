"""A drill's whole hands, as the fields that tell them."""

from collections.abc import Mapping
from typing import Any, Self

from potwise.engine.cards import combo_index
from potwise.engine.choices.stock_hands import deal_from_stock
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError, about
from potwise.engine.opponents.dealt_hands import Dealt, Faced, PotType, Wanted, deal_hand
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.styles import Style
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import position_named, positions
from potwise.engine.table.lines import lines_of
from potwise.kinds.hand.seat_fields import Villain
from potwise.kinds.hand.told_hand import ToldHand
from potwise.spec.fields import FieldErrors, refuse_what_is_dealt
from potwise.spec.problems import MissingError
from potwise.spec.readers import OneOf
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.written_ranges import Hands

TO_DEAL = ("street", "facing", "opponents", "against", "pot_type", "aggressor")
POT_TYPE = OneOf(
    *PotType,
    aliases={"limp": "limped", "raised": "single-raised", "srp": "single-raised"}
    | {"3bet": "3-bet", "3bp": "3-bet", "4bet": "4-bet", "4bp": "4-bet"},
)
AGGRESSOR = OneOf("me", "villain", aliases={"hero": "me", "i": "me", "you": "me"})
_SELDOM = 0.25  # a hand that plays a line less often than this, beside the likeliest, is not dealt
_ODD_BOARDS = 0.03  # kept of those on which no hand of a drill plays its line, in case all are so


def dealt(drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
    if not drawn.keys() & set(TO_DEAL):
        _require_a_likely_hand(drawn, dice)
        return drawn
    refuse_what_is_dealt(drawn, ("hero", "board", "pot", *map(str, Street)), "hands")
    fields = {name: value for name, value in drawn.items() if name not in TO_DEAL}
    fields.setdefault("seat", dice.choice(positions(int(fields.get("table", 6)))))
    setting = _BeforeTheDeal.of(fields)
    wanted = _wanted(drawn, setting, dice)
    found = _deal(setting, wanted, dice)
    hero = Hands.of(Range.of_cards(found.hero))
    return fields | {"hero": hero, "board": found.board or None, **lines_of(found.table)}


def _deal(setting: "_BeforeTheDeal", wanted: Wanted, dice: Dice) -> Dealt:
    """A hand that will have to be solved comes from the stock, if that has one of its sort."""
    start, styles = setting.posted(setting.starting_stacks()), setting.styles()
    found = None
    if not (wanted.opponents == 1 or wanted.is_a_duel):
        found = deal_hand(start, styles, wanted, dice, sharp=True)
    if wanted.street and not setting.payouts and (found is None or len(found.table.live) == 2):
        found = deal_from_stock(start, styles, shipped_style(), wanted, dice) or found
    return found or deal_hand(start, styles, wanted, dice, sharp=True)


def _wanted(drawn: Mapping[str, Any], setting: "_BeforeTheDeal", dice: Dice) -> Wanted:
    streets = list(Street)[1:] if drawn.keys() & {"pot_type", "aggressor"} else list(Street)
    with about("against"):
        against = position_named(drawn["against"], setting.table) if "against" in drawn else None
        if against == setting.me:
            raise InputError(f"{against} is your own seat", "Name villain's.")
    if drawn.get("pot_type") == PotType.LIMPED and "aggressor" in drawn:
        raise InputError("nobody raised a limped pot", "Remove it.", field="aggressor")
    return Wanted(
        setting.me,
        Street[drawn["street"].upper()] if "street" in drawn else dice.choice(streets),
        Faced(drawn["facing"]) if "facing" in drawn else None,
        int(drawn["opponents"]) if "opponents" in drawn else None,
        against,
        PotType(drawn["pot_type"]) if "pot_type" in drawn else None,
        drawn["aggressor"] == "me" if "aggressor" in drawn else None,
    )


def _require_a_likely_hand(drawn: Mapping[str, Any], dice: Dice) -> None:
    """A hand that was dealt into a fixed line is kept as often as it would have played that line.

    If none of the drill's hands would have, they are what its author wants to be asked.
    """
    hero: Hands | None = drawn.get("hero")
    if hero is None or hero.dealt_from is None or not drawn.keys() >= {"blinds", "seat"}:
        return
    told, source = _BeforeTheDeal.of(drawn), hero.dealt_from
    ranges = shipped_style().ranges(told.now, told.me, told.board)
    offered = source.found_on(told.board).without(told.board).weights > 0
    first, now = (one.weights * offered / one.weights.max() for one in (ranges[0], ranges[-1]))
    if now.max() >= _SELDOM:
        is_kept = now[combo_index(*told.cards)] >= now.max() * max(dice.random(), _SELDOM)
    else:
        is_kept = source.pending or first.max() < _SELDOM or dice.random() < _ODD_BOARDS
    if not is_kept:
        raise InputError("these hands do not play that line", "Deal others.", field="hero")


class _BeforeTheDeal(ToldHand[None]):
    """A hand before the deal, or with a line that is fixed."""

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        return cls(**{name: fields[name] for name in fields.keys() & cls.readers()})

    def styles(self) -> dict[str, Style]:
        reads = self.by_seat(self.villains, "villains")
        if any(read.stated for read in reads.values()):
            cause = "a drill of whole hands takes profiles, not ranges"
            raise FieldErrors(MissingError(cause, "Name a profile.", field="villains"))
        seats = positions(self.table)
        styles = {seat: reads.get(seat, reads.get(OTHERS, Villain())).style for seat in seats}
        played = {seat: style or self.usual_style for seat, style in styles.items()}
        return played | {self.me: shipped_style()}
