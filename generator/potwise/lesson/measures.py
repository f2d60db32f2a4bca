"""What a number measures, which decides how it is rounded and how an error in it is told."""

from dataclasses import dataclass
from typing import Literal

from potwise.lesson.numerals import chips_text, number_text, percent_places, round_to


@dataclass(frozen=True)
class Measure:
    """`percent` is a probability and `pots` a share of the pot; both are held as fractions."""

    name: Literal["percent", "pots", "chips", "odds", "number"]
    unit: str = ""

    def text(self, value: float) -> str:
        """The round figure to say or remember.

        >>> PERCENT.text(0.2537), POTS.text(0.6), chips("$").text(91.55), chips("bb").text(2.46)
        ('25%', '60% pot', '$92', '2.5\\xa0bb')
        """
        return self.written(value, self._places(value, exact=False))

    def exact_text(self, value: float) -> str:
        """The figure with one more place, or to the cent."""
        return self.written(value, self._places(value, exact=True))

    def gap_text(self, gap: float) -> str:
        """The size of an error.

        >>> PERCENT.gap_text(-0.016), PERCENT.gap_text(0.01)
        ('1.6 points', '1 point')
        """
        if self.name == "percent":
            points = number_text(100 * abs(gap), 1)
            return f"{points} point{'' if points == '1' else 's'}"
        return number_text(abs(gap)) if self.name == "odds" else self.exact_text(abs(gap))

    @property
    def scale(self) -> int:
        """What a value is multiplied by to give the figure that is written and typed."""
        return 100 if self.name in ("percent", "pots") else 1

    @property
    def affixes(self) -> tuple[str, str]:
        """What stands before and after the figure."""
        if self.name == "chips":
            return ("", f"\xa0{self.unit}") if self.unit.isalpha() else (self.unit, "")
        return "", {"percent": "%", "pots": "% pot", "odds": " to 1", "number": ""}[self.name]

    def shown(self, value: float, exact: bool = False) -> float:
        """The value that a learner reads in `text`, or in `exact_text`."""
        return round_to(value * self.scale, 10.0 ** -self._places(value, exact)) / self.scale

    def _places(self, value: float, exact: bool) -> int:
        match self.name:
            case "percent":
                return percent_places(value, int(exact))
            case "pots":
                return int(exact)
            case "odds" | "number":
                return 1 + exact
            case "chips":
                return 2 if exact or abs(value) < 2 else 1 if abs(value) < 10 else 0

    def written(self, value: float, places: int) -> str:
        if self.name == "chips":
            return chips_text(value, self.unit, places)
        return number_text(value * self.scale, places) + self.affixes[1]


PERCENT = Measure("percent")
POTS = Measure("pots")
ODDS = Measure("odds")
NUMBER = Measure("number")


def chips(unit: str) -> Measure:
    return Measure("chips", unit)
