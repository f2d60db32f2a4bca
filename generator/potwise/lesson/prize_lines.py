"""What a card's front says of a tournament."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from statistics import fmean

from potwise.engine.prizes import Tournament
from potwise.lesson.labels import label
from potwise.lesson.numerals import number_text
from potwise.spec.amount_lists import AmountList, Listed

_LISTED = 12  # different amounts: a longer list is summed up
_ENDS = 3


def prize_lines(
    tournament: Tournament, seated: int, rivals: Iterable[str], money: Callable[[float], str]
) -> list[tuple[str, str]]:
    """The prizes, the stacks at other tables, and the bounties of `rivals`, each with its label."""
    lines, away, bounties = [], tournament.other_stacks, tournament.bounties
    if tournament.payouts:
        left = seated + len(away)
        lines.append(("Prizes", f"{_prizes(tournament.payouts)}; {left} players left"))
    if away:
        lines.append(("Others", f"{_stacks(sorted(away), money)} at other tables"))
    if heads := [f"{seat} {money(bounties[seat])}" for seat in rivals if bounties.get(seat)]:
        lines.append(("Bounty", ", ".join(heads)))
    return lines


@label.register
def _in_words(reader: AmountList, value: Listed, unit: str) -> str:
    figures = (reader.spell(Listed((one,))) + "bb" * (one.unit == "bb") for one in value.amounts)
    return "/".join(figures)


def _prizes(payouts: Sequence[float]) -> str:
    runs = _runs(payouts, number_text)
    if len(runs) > _LISTED:
        return (
            f"{' / '.join(runs[:_ENDS])} … {' / '.join(runs[-_ENDS:])} "
            f"({number_text(sum(payouts))} for {len(payouts)} places)"
        )
    return " / ".join(runs) + f" ({len(payouts)} places)" * (len(runs) < len(payouts))


def _stacks(stacks: Sequence[float], money: Callable[[float], str]) -> str:
    runs = _runs(stacks, money)
    if len(runs) > _LISTED:
        average = money(round(fmean(stacks)))
        return f"{len(stacks)} stacks of {average} on average (shortest {', '.join(runs[:_ENDS])})"
    return ", ".join(runs)


def _runs(amounts: Iterable[float], text: Callable[[float], str]) -> list[str]:
    texts = (text(round(amount) if amount >= 1000 else amount) for amount in amounts)
    counted = ((len(list(same)), one) for one, same in groupby(texts))
    return [f"{count}\xa0×\xa0{one}" if count > 1 else one for count, one in counted]
