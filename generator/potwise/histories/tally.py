"""How often something happened."""

import math
from dataclasses import dataclass

SURE = 1.96
"""Standard errors to each side of an interval that holds the truth 19 times in 20."""


@dataclass
class Tally:
    count: int = 0
    chances: int = 0

    def __str__(self) -> str:
        return f"{100 * self.rate:.0f}% of {self.chances}"

    def add(self, happened: bool) -> None:
        self.count += happened
        self.chances += 1

    @property
    def rate(self) -> float:
        return self.count / self.chances

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which is sound for small counts and for rates near 0 or 1.

        >>> [round(end, 3) for end in Tally(0, 10).interval]
        [0.0, 0.278]
        """
        chances = self.chances + SURE**2
        middle = (self.count + SURE**2 / 2) / chances
        reach = SURE * math.sqrt(self.count * (1 - self.rate) + SURE**2 / 4) / chances
        return max(0.0, middle - reach), min(1.0, middle + reach)
