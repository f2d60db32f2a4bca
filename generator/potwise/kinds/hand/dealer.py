"""A drill's whole hands, as the fields that tell them."""

from collections.abc import Mapping
from typing import Any

from potwise.engine.dice import Dice
from potwise.engine.opponents.dealt_hands import Faced, Wanted, deal_hand
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.styles import Style
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import positions
from potwise.engine.table.lines import lines_of
from potwise.kinds.hand.seat_fields import Villain
from potwise.kinds.hand.told_hand import ToldHand
from potwise.spec.fields import FieldErrors, refuse_what_is_dealt
from potwise.spec.problems import MissingError
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.written_ranges import Hands

TO_DEAL = ("street", "facing", "opponents")


def dealt(drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
    if not drawn.keys() & set(TO_DEAL):
        return drawn
    refuse_what_is_dealt(drawn, ("hero", "board", "pot", *map(str, Street)), "hands")
    fields = {name: value for name, value in drawn.items() if name not in TO_DEAL}
    fields.setdefault("seat", dice.choice(positions(int(fields.get("table", 6)))))
    setting = _Setting(**{name: fields[name] for name in fields.keys() & _Setting.readers()})
    wanted = Wanted(
        setting.me,
        Street[drawn["street"].upper()] if "street" in drawn else dice.choice(list(Street)),
        Faced(drawn["facing"]) if "facing" in drawn else None,
        int(drawn["opponents"]) if "opponents" in drawn else None,
    )
    found = deal_hand(
        setting.posted(setting.starting_stacks()), setting.styles(), wanted, dice, sharp=True
    )
    hero = Hands.of(Range.of_cards(found.hero))
    return fields | {"hero": hero, "board": found.board or None, **lines_of(found.table)}


class _Setting(ToldHand[None]):
    """A hand before the deal."""

    def styles(self) -> dict[str, Style]:
        reads = self.by_seat(self.villains, "villains")
        if any(read.stated for read in reads.values()):
            cause = "a drill of whole hands takes profiles, not ranges"
            raise FieldErrors(MissingError(cause, "Name a profile.", field="villains"))
        seats = positions(self.table)
        styles = {seat: reads.get(seat, reads.get(OTHERS, Villain())).style for seat in seats}
        played = {seat: style or self.usual_style for seat, style in styles.items()}
        return played | {self.me: shipped_style()}
