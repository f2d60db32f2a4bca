"""The method that suits a decision, and how the methods are measured."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from potwise.engine.cards import HANDS, hand_of
from potwise.engine.charts import form_of, line
from potwise.engine.choices.advice import Advice, Basis, advise
from potwise.engine.choices.before_flop import usual_raises
from potwise.engine.choices.by_chart import has_a_chart
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import plays_by_style, price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.hand_matchups import width
from potwise.engine.method import Method, Seen
from potwise.engine.method.playing import Ruling
from potwise.engine.notation import range_label
from potwise.engine.opponents.dealt_hands import Faced, Wanted, deal_hand
from potwise.engine.opponents.postflop_style import usual_sizes
from potwise.engine.opponents.preflop_lines import facing
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.engine.streets import DRAWING_STREETS, Street
from potwise.engine.table import Move, Table, deal, exact, positions
from potwise.kinds.hand.method_choice import adjusted
from potwise.lesson import hitting
from potwise.lesson.measures import POTS, chips
from potwise.lesson.method_steps import method_steps
from potwise.lesson.numerals import count_text, number_text, percent_text, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.range_equity import Averaging
from potwise.lesson.river_count import COUNT_SLACK, count_steps, river_count
from potwise.lesson.shortcut import Shortcut, Trial
from potwise.lesson.showdown import Showdown
from potwise.spec.profile_names import DEFAULT
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.written_ranges import Hands

_TRIALS = 60
_OUTS_WILL_DO = 0.04
_SEATS = ("UTG", "HJ", "CO", "CO", "BTN", "BTN", "SB", "BB", "BB", "BB")


@dataclass(frozen=True)
class Worked:
    """A method's steps, and the choice that they come to."""

    option: Option
    steps: tuple[Step, ...]
    overruled: Option | None = None
    """The table's choice, where a count of the river bet goes before it."""
    mix: Mapping[Option, float] = field(default_factory=dict)
    """The chance of each of the method's choices, where the clock decides."""

    @property
    def chances(self) -> Mapping[Option, float]:
        return self.mix or {self.option: 1.0}


def worked(advice: Advice, unit: str) -> Worked | None:
    """A chart or the method. A call against a stated range or a shove goes by its price."""
    situation, priced = advice.situation, advice.priced
    if situation.board and all(
        v.style and v.continues is None for v in situation.villains.values()
    ):
        sides = by_method(situation, priced.options)
        reached = next((one for one in sides if is_reached(advice, one.option)), None)
        return reached or _by_count(advice, sides[0]) or sides[0]
    if plays_by_style(situation) and has_a_chart(situation.table):
        return by_chart(situation, priced.options)
    return by_price(situation, priced, unit)


def headline(advice: Advice, found: Worked | None) -> Option:
    """A card's answer: the choice that the steps come to, if it is right."""
    return found.option if found and is_reached(advice, found.option) else advice.taught


def is_reached(advice: Advice, option: Option) -> bool:
    """Whether a choice may be a card's answer: it is right, and no clear read has beaten it."""
    priced = advice.priced
    if option not in priced.right:
        return False
    if not advice.situation.board:
        return option.move is advice.taught.move
    return priced.is_tied(option) or not (advice.sure and advice.basis is Basis.PROFILES)


def misses(advice: Advice, found: Worked) -> list[Option]:
    """The choices of a method that are wrong here, the likeliest first."""
    return [one for one in found.chances if not is_reached(advice, one)]


def offered(situation: Situation) -> list[Option]:
    """The choices that are compared, with no profits."""
    table = situation.table
    sizes = situation.sizes_or((usual_sizes if situation.board else usual_raises)(table))
    bold = Move.RAISE if table.bet else Move.BET
    options = [Option(move, 0) for move in table.moves if not move.is_aggressive]
    return options + [Option(bold, 0, to) for to in sizes]


def taught(situation: Situation, options: Sequence[Option]) -> Mapping[Option, float]:
    """The chart's choice or the method's choices, each with its chance."""
    if situation.board:
        found = ruled(adjusted(situation).method, situation, options)
        return {option: ruling.chance for option, ruling in found.items()}
    return by_chart(situation, options).chances


def by_chart(situation: Situation, options: Sequence[Option]) -> Worked:
    """Before the flop: the regular's chart for this seat and line."""
    table, hand = situation.table, hand_of(*situation.hero)
    mix = (situation.regular or shipped_style()).preflop.mix(table)
    plays, raises = 1 - mix.fold >= 0.5, mix.raise_ > mix.call
    place = HANDS.index(hand)
    move = Move.FOLD if not plays[place] else Move.RAISE if raises[place] else Move.CALL
    size = (mix.raise_to - table.bet) / (table.pot + table.to_call)
    option = nearest_option(options, table, move, size)
    row = Range.of_hands(line(form_of(hand), hand[0])).weights
    passive = "call" if table.to_call else "check"
    bold = "shove" if mix.raise_to >= table.max_raise else "raise"
    parts = {bold: plays & raises, passive: plays & ~raises}
    said = (
        f"{name} {range_label(Range(held))}"
        for name, flags in parts.items()
        if (held := row * flags[COMBO_HAND]).any()
    )
    share = percent_text(width((plays if table.to_call else raises).astype(float)))
    does = "shove" if option.to and option.to >= table.max_raise else str(option.move)
    steps = (
        Step(f"Your chart: {situation.seat}", _line_text(table), f"{share} of all hands"),
        Step(f"Find {hand} in its row", "; ".join(said) or "all fold", does),
    )
    return Worked(option, steps)


def _line_text(table: Table) -> str:
    """What a chart is for, besides the seat.

    >>> _line_text(deal(dict.fromkeys(positions(6), 200), 1, 2).raise_to(8).call())
    "against UTG's 4 bb open and a call"
    """
    faced = facing(table)
    if not faced.raises:
        return f"after {count_text(faced.callers, 'limper')}" if faced.callers else "first in"
    size = number_text(table.bet / faced.blind, 1)
    bet = f"{size} bb open" if faced.raises == 1 else f"{faced.raises + 1}-bet"
    calls = (
        " and a call" if faced.callers == 1 else f" and {faced.callers} calls" * bool(faced.callers)
    )
    return f"against {table.aggressor()}'s {bet}{calls}"


def by_method(situation: Situation, options: Sequence[Option]) -> list[Worked]:
    """After the flop: the tables, adjusted for who is in the pot. The likeliest is first."""
    (method, read), seen = adjusted(situation), Seen.at(situation.table, situation.board)
    found = ruled(method, situation, options)
    mix = {option: ruling.chance for option, ruling in found.items()}
    return [
        Worked(option, method_steps(method, seen, situation.hero, ruling, read), mix=mix)
        for option, ruling in found.items()
    ]


def ruled(method: Method, situation: Situation, options: Sequence[Option]) -> dict[Option, Ruling]:
    """Each choice that a method makes, the likeliest first."""
    table, found = situation.table, dict[Option, Ruling]()
    for ruling in method.choices(Seen.at(table, situation.board), situation.hero):
        size = (ruling.total(table) - table.bet) / (table.pot + table.to_call)
        option = nearest_option(options, table, ruling.move, size)
        found[option] = ruling.besides(found.get(option))
    return dict(sorted(found.items(), key=lambda pair: -pair[1].chance))


def _by_count(advice: Advice, by_table: Worked) -> Worked | None:
    """On a heads-up river, a count of value and bluffs that is clear of the price."""
    situation, table = advice.situation, advice.situation.table
    (villain, *others), price = situation.villains.values(), situation.payoffs.price.required_equity
    if others or table.street is not Street.RIVER or not table.to_call:
        return None
    count = river_count(villain.range, situation.hero, situation.board)
    move, steps = count_steps(count, round(100 * price))
    option = nearest_option(advice.priced.options, table, move, 0)
    is_clear = abs(count.value - price) >= COUNT_SLACK
    return (
        Worked(option, steps, by_table.option) if is_clear and is_reached(advice, option) else None
    )


def nearest_option(options: Sequence[Option], table: Table, move: Move, size: float) -> Option:
    """The choice that a move comes to. Where no raise is on offer, it is a call or a check."""
    if matching := [option for option in options if option.move is move]:
        total = table.bet + size * (table.pot + table.to_call)
        return min(matching, key=lambda option: abs(option.to - total))
    return next(option for option in options if option.move in (Move.CALL, Move.CHECK))


def by_price(situation: Situation, priced: Priced, unit: str) -> Worked | None:
    """Against one range, with no more betting: my equity by groups of hands, and the price."""
    end = situation.table.check_or_call()
    rivals, cost = situation.payoffs.rivals(end), situation.payoffs.price
    if len(rivals) != 1 or not cost.call:
        return None
    theirs = situation.villains[rivals[0]].range
    averaging = Averaging.of(Range.of_cards(situation.hero), theirs, situation.board)
    have = _by_outs(situation, theirs, priced.equity) or averaging.in_one_step()
    needed = round_to(cost.required_equity, 0.01)
    move = Move.CALL if have.value * priced.realisation > needed else Move.FOLD
    kept = f"you keep {percent_text(round_to(priced.realisation, 0.05))} of it" * (
        priced.realisation != 1
    )
    steps = (price_step(situation, unit), *have.steps, Step("Compare", kept, str(move)))
    return Worked(nearest_option(priced.options, situation.table, move, 0), steps)


def _by_outs(situation: Situation, theirs: Range, equity: float) -> Estimate | None:
    """A draw's chance by the river, where that is about all of its equity."""
    if situation.table.street not in DRAWING_STREETS:
        return None
    players = Hands.of(Range.of_cards(situation.hero)), Hands.of(theirs)
    outs = len(Showdown(players, situation.board).next_card.outs)
    chance = hitting.by_river(outs, situation.table.street).value
    step = Step("Count your outs", f"{count_text(outs, 'out')}, by the river", percent_text(chance))
    return Estimate(chance, (step,)) if outs and abs(chance - equity) < _OUTS_WILL_DO else None


def price_step(situation: Situation, unit: str) -> Step:
    cost, amounts = situation.payoffs.price, chips(unit)
    won = cost.winnable - cost.rake + cost.bounties
    round_call, round_pot = amounts.shown(cost.call), amounts.shown(won)
    is_close = abs(round_call * won - cost.call * round_pot) < 0.005 * won * round_pot
    money = amounts.text if is_close else amounts.exact_text
    working = f"{money(cost.call)} ÷ {money(won)}"
    if len(cost.pots) > 1:
        working += " in your pots"
    if cost.bounties:
        working += f" with the bounty; {percent_text(cost.in_chips)} without"
    elif cost.rake:
        working += " after rake"
    elif (unmatched := exact(situation.table.pot + cost.call - cost.winnable)) > 0:
        working += f", without the {money(unmatched)} that you cannot match"
    if situation.tournament.payouts:
        working = f"{_by_icm(situation)}; in chips alone {percent_text(cost.in_chips)}"
    return Step("A call needs", working, percent_text(cost.required_equity))


def _by_icm(situation: Situation) -> str:
    end = situation.table.check_or_call()
    risk, gain = -situation.payoffs.lose(end), situation.payoffs.win(end)
    text = partial(number_text, places=2 if risk < 10 else 1)
    return f"by ICM you risk {text(risk)} to win {text(gain)}: {text(risk)} ÷ {text(risk + gain)}"


def dealt_situations(
    street: Street,
    faced: Faced | None,
    seed: str,
    pool: str = DEFAULT,
    opponents: int | None = None,
) -> Iterator[Situation]:
    """Decisions as they come to a regular at a table of six, with 100 big blinds."""
    regular, style, dice = shipped_style(), shipped_style(pool), Dice(f"{seed} {street} {faced}")
    start = deal(dict.fromkeys(positions(6), 200), 1, 2)
    while True:
        seat = dice.choice(_SEATS)
        with suppress(InputError):
            styles = dict.fromkeys(start.seats, style) | {seat: regular}
            found = deal_hand(start, styles, Wanted(seat, street, faced, opponents), dice)
            yield Situation.at(found.table, found.hero, found.board, regular, style)


def loss(situation: Situation, priced: Priced, option: Option) -> float:
    """What a choice gives up, as a share of the pot with the bets in it."""
    return priced.cost(option) / situation.table.pot


def _trials(street: Street) -> Iterator[Trial]:
    for situation in islice(dealt_situations(street, None, "trials"), _TRIALS):
        priced = price_choices(situation) if street else advise(situation).priced
        chances = taught(situation, priced.options)
        lost = sum(chance * loss(situation, priced, one) for one, chance in chances.items())
        yield Trial(lost, next(iter(chances)) not in priced.right, lost)


def _rule_text(street: Street) -> str:
    if not street:
        return "Play the chart for your seat and for what you face."
    return f"Name your hand, find the spot, and read the {street}'s table."


METHODS = tuple(
    Shortcut(
        f"hand-{street}",
        f"A decision {'on the ' * bool(street)}{street}",
        _rule_text(street),
        f"{_TRIALS} decisions dealt at a table of six regulars, with 100 big blinds"
        + ", beside the best reply to opponents who never adapt" * bool(street),
        POTS,
        partial(_trials, street),
        is_advice=not street,
    )
    for street in Street
)
