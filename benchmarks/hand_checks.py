"""`hand` against things that Potwise did not write.

    python benchmarks/hand_checks.py match pluribus.phhs.gz [HANDS]
    python benchmarks/hand_checks.py multiway pluribus.phhs.gz
    python benchmarks/hand_checks.py flops flop-decisions.json
    python benchmarks/hand_checks.py turns
    python benchmarks/hand_checks.py showdowns FOLDER

The match's hands with even numbers are used, which `fit_opponents.py` never sees. A standard error
takes the decisions of one hand together.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read once, when numpy is imported.

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
from known_cards import RULED_OUT, KnownHand, bits, lift, read_hands
from measuring import print_table

import potwise
from potwise.engine.cards import COMBOS, Cards
from potwise.engine.choices.advice import Advice, advise
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.solved_hand import SolvedHand
from potwise.engine.choices.stock_hands import deal_from_stock
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.opponents.dealt_hands import Faced, PotType, Wanted
from potwise.engine.postflop import ALL_IN, SizeMenu, solve
from potwise.engine.streets import Street
from potwise.engine.table import Play, deal, positions
from potwise.histories.opponent_pool import POOL, Pool
from potwise.histories.record import HandError, Record
from potwise.histories.replay import PlayedHand, replay
from potwise.histories.seating import seat_table
from potwise.histories.sites import read_records
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries
from potwise.spec.problems import Problems
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.yaml_reader import read_yaml

REGULAR = shipped_style()
PROGRAM = "Pluribus"


class Figures:
    """Values by the name of a figure, and under that by hand."""

    def __init__(self) -> None:
        self.values = defaultdict(lambda: defaultdict(list))

    def add(self, name: str, hand: object, value: float) -> None:
        self.values[name][hand].append(value)

    def add_ranges(self, hand: KnownHand, situation: Situation) -> None:
        for seat, villain in situation.villains.items():
            found = lift(villain.range, hand.cards[seat], situation.hero + situation.board)
            self.add("true hand all but ruled out, %", id(hand), 100 * (found < RULED_OUT))
            self.add("bits over any two cards", id(hand), bits(found))
            gain = bits(found) - _preflop_bits(hand, seat, situation.hero + situation.board)
            self.add("of those, from the play after the flop", id(hand), gain)

    def add_verdict(self, hand: KnownHand, play: Play, advice: Advice) -> None:
        total = play.to * play.move.is_aggressive
        made = min(
            (one for one in advice.priced.options if one.move is play.move),
            key=lambda one: abs(one.to - total),
        )
        is_wrong = made not in advice.priced.right
        self.add(f"{PROGRAM}'s move marked wrong, %", id(hand), 100 * is_wrong)
        self.add("wrong and sure, %", id(hand), 100 * (is_wrong and advice.sure))
        self.add(f"wrong on the {play.street}, %", id(hand), 100 * is_wrong)
        self.add("sure, %", id(hand), 100 * advice.sure)

    def show(self) -> None:
        rows = [("figure", "mean", "standard error", "decisions", "hands")]
        for name, by_hand in self.values.items():
            sums, counts = np.array([(sum(one), len(one)) for one in by_hand.values()]).T
            mean = sums.sum() / counts.sum()
            error = np.linalg.norm(sums - mean * counts) / counts.sum()
            rows.append(
                (name, f"{mean:.2f}", f"{error:.2f}", f"{counts.sum():.0f}", str(len(sums)))
            )
        print_table(rows)


def _preflop_bits(hand: KnownHand, seat: str, seen: Cards) -> float:
    return bits(lift(REGULAR.preflop.range_of(hand.table, seat), hand.cards[seat], seen))


def _situation(hand: KnownHand, table, play: Play, board) -> Situation:
    played = (play.to,) if play.move.is_aggressive else ()
    return Situation.at(table, hand.cards[play.seat], board, REGULAR, extra_sizes=played)


def match(path: str, count: str = "110") -> None:
    """Each of the program's heads-up decisions after the flop, with the size that it chose."""
    figures = Figures()

    def turns(hand: KnownHand) -> list:
        return [turn for turn in hand.turns() if turn[2] and hand.players[turn[1].seat] == PROGRAM]

    hands = list(filter(KnownHand.is_heads_up, read_hands(Path(path), for_fitting=False)))
    for hand in hands:  # most of the noise is in this part, which needs no solve
        for table, play, board in hand.turns():
            for seat in set(table.live) - {play.seat} if board else ():
                found = _preflop_bits(hand, seat, hand.cards[play.seat] + board)
                figures.add("bits from before the flop, on all hands", id(hand), found)
    for hand in islice(filter(turns, hands), int(count)):
        for table, play, board in turns(hand):
            advice = advise(_situation(hand, table, play, board))
            figures.add_ranges(hand, advice.situation)
            figures.add_verdict(hand, play, advice)
    figures.show()


def multiway(path: str) -> None:
    """Ranges at every decision with three or more in the pot, and the program's moves there."""
    figures = Figures()
    hands = read_hands(Path(path), for_fitting=False)
    for hand in hands:
        for table, play, board in hand.turns():
            if board and len(table.live) > 2:
                figures.add_ranges(hand, situation := _situation(hand, table, play, board))
                if hand.players[play.seat] == PROGRAM:
                    figures.add_verdict(hand, play, advise(situation))
    figures.show()


def flops(path: str) -> None:
    """Against another solver's flops, each hand weighed by how often it comes up."""
    rows = []
    for node in json.loads(Path(path).read_bytes()):
        for hand in node["hands"]:
            values = potwise.solve(**node["scenario"], hero=hand["hero"])
            made = [values["options"][name.replace(" to", "")] for name in node["options"]]
            is_raise = len(made) == 3 and node["options"][0] == "fold"
            same = [i for i, name in enumerate(node["options"]) if values["decision"] in name]
            best = max(same or range(len(made)), key=made.__getitem__)
            usual = node["options"][int(np.argmax(hand["frequencies"]))].replace(" to", "")
            weight = hand["weight"] * node["reach"]
            loss = (max(hand["profits"]) - hand["profits"][best]) / node["pot"]
            raised = (best == 2, hand["frequencies"][-1]) if is_raise else (0, 0)
            rows.append((weight, weight * is_raise, loss, usual not in values["right"], *raised))
    weights, facing, loss, wrong, ours, theirs = np.array(rows, dtype=float).T
    print_table(
        [
            ("loss of the best option", "usual move marked wrong", "bets raised", "by the solver"),
            tuple(
                f"{np.average(values, weights=by):.2%}"
                for values, by in (
                    (loss, weights),
                    (wrong, weights),
                    (ours, facing),
                    (theirs, facing),
                )
            ),
        ]
    )


def turns(count: str = "12") -> None:
    """With no bet yet, against a finer solve: two river sizes, and half the error."""
    figures, dice = Figures(), Dice("turns")
    start = deal(dict.fromkeys(positions(6), 200), 1, 2)
    for number in range(int(count)):
        seat, against = dice.shuffled(("BB", dice.choice(("BTN", "UTG", "SB"))))
        wanted = Wanted(seat, Street.TURN, Faced.NOTHING, 1, against, PotType.SINGLE_RAISED)
        found = deal_from_stock(start, dict.fromkeys(start.seats, REGULAR), REGULAR, wanted, dice)
        street = SolvedHand(Situation.at(found.table, (), found.board, REGULAR), REGULAR).street
        game, line = street.solution.game, street.line_to(found.table)
        menus = game.wagers.menus[0], SizeMenu((1 / 3, 1), (ALL_IN,))
        finer = solve(replace(game, wagers=replace(game.wagers, menus=menus)), 2e-3)
        held = finer.range(len(line) % 2, line).weights.cumsum().tolist()
        for combo in (dice.weighted(held) for _ in range(25)):
            priced = advise(Situation.at(found.table, COMBOS[combo], found.board, REGULAR)).priced
            usual = priced.options[finer.strategy(line)[:, combo].argmax()]
            profits = finer.profits(line)[:, combo]
            loss = profits.max() - profits[priced.options.index(priced.best)]
            figures.add("usual move marked wrong, %", number, 100 * (usual not in priced.right))
            figures.add(
                "loss of the best option, % of the pot", number, 100 * loss / found.table.pot
            )
    figures.show()


def showdowns(folder: str) -> None:
    """A pool is measured on half of a player's files, and its ranges tried on the rest's showdowns.

    Hands that are shown are stronger than those that are not, which no range should foresee.
    """
    files = sorted(Path(folder).rglob("*.txt"))
    measured = (hand for _, hand in _replayed(files[::2]))
    text, problems = json.dumps({"profiles": {POOL: Pool.of(measured).profile()}}), Problems()
    pool = Names(problems, as_entries(read_yaml(text, problems))).styles.named(POOL)
    figures = Figures()
    for record, hand in _replayed(files[1::2]):
        seats = seat_table(record)[1]
        for player, cards in record.shown.items():
            if len(cards) == 2 and seats[player] in set(hand.table.live) - {hand.seat}:
                board = hand.board[: hand.table.street.board_size]
                for style in (pool, REGULAR):
                    ranges = style.ranges(hand.table, seats[player], board)
                    found = lift(ranges[-1], cards, hand.cards + board)
                    figures.add(
                        f"{style.name}: ruled out, %", hand.hand_id, 100 * (found < RULED_OUT)
                    )
                    figures.add(f"{style.name}: bits", hand.hand_id, bits(found))
    figures.show()


def _replayed(files: list[Path]) -> Iterator[tuple[Record, PlayedHand]]:
    for file in files:
        for record in read_records(file.read_text(encoding="utf-8-sig")):
            if isinstance(record, Record):
                with suppress(HandError, InputError):
                    if all((hand := replay(record)).table.replay()):  # some sites bend the rules
                        yield record, hand


if __name__ == "__main__":
    checks = {one.__name__: one for one in (match, multiway, flops, turns, showdowns)}
    checks[sys.argv[1]](*sys.argv[2:])
