"""The solver's inner loops: discounted counterfactual regret minimisation, 16 hands at a time.

They know of hands, moves and chance, and nothing else of poker. A *stage* is one round of moves,
played on each of several *boards*. Its *roots* are the ways into it, and its *leaves* the ways out:
first those that are the next stage's roots, and then those that pay.

One pass serves one player. Going down, it spreads the other's *reach*, how often each hand gets
somewhere, to the leaves. Coming back, it gathers what each of my hands makes, and learns from it.
Moves are worked through with 16 hands to a row. Leaves are kept turned, as (group, hand) with 16
leaves to a row, so that one sum over the hands pays 16 of them.

numba sees a change only in the file of the function that is called, so a pass is all in this one.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from potwise.engine.postflop.lanes import (
    WIDTH,
    Lanes,
    Rows,
    equal,
    inlined,
    kernel,
    larger,
    load,
    smaller,
    splat,
    store,
    subroutine,
    transpose,
)
from potwise.engine.ranges import Indexes

Places: TypeAlias = NDArray[np.uint16]
Numbers: TypeAlias = NDArray[np.uint32]
Singles: TypeAlias = NDArray[np.float32]
Span: TypeAlias = tuple[int, int, int]
"""A decision: the path before it, its first move, and the number of its moves."""

LEARN, RESPOND, MEET = range(3)
"""A pass learns against the other's current play, or finds the best response to their average
play, or lets both average plays meet."""
PARTS = 8
"""The second stage's boards are summed in so many parts, however many threads share them."""
DOWN, UP = PARTS, PARTS + 1
"""The jobs of a pass that come before and after its parts."""
_IN_ORDER = np.arange(WIDTH, dtype=np.uint16)
_NEARLY_ALL = 1 - 2**-22  # so that some hands take every line


class StageSide(NamedTuple):
    """One player's part of a stage. A *path* is a root, or one of the player's moves."""

    roots: int
    """The first path that is a move."""
    decisions: Indexes
    """(the path before it, its first move, its last move + 1, whether it is locked)."""
    leaves: Numbers
    """The player's last path on the way to each leaf."""
    payoffs: Rows
    """(group, 2): what losing at each leaf brings, and what a tie adds to it. A win adds twice."""
    hand_starts: Numbers
    """Where each board's hands start, weakest first, and where the last board's end."""
    block_starts: Numbers
    """The same in blocks of 16, the last of a board being filled up."""
    sources: Places
    """For each place in the blocks, that hand's place on the board before."""
    links: Places
    """For each of the other player's hands, the running sums that it extends: see `hand_sums`."""
    looks: Places
    """For each hand, the running sums that value it."""
    twins: Places
    """For each hand, the first on its board that plays alike. It is empty on the last stage."""
    shares: Singles
    """One over the number that play alike."""
    regrets: Rows
    """(block, move). At a locked decision, the strategy."""
    sums: Rows
    """(block, move): the reach, summed over iterations. A decision's first move is left out."""


class Ends(NamedTuple):
    """Amounts at a stage's leaves, as (group, hand). The last hand of a group stands for none."""

    theirs: Rows
    mine: Rows
    """Reach, as `theirs` is. Only `MEET` needs it."""
    values: Rows


class Scratch(NamedTuple):
    paths: Rows
    running: Rows
    tile: Rows


class Stages(NamedTuple):
    """All that a pass reads of a game. A stage that is not played has no boards."""

    mine: tuple[StageSide, StageSide, StageSide]
    theirs: tuple[StageSide, StageSide, StageSide]
    chances: tuple[Singles, Singles, Singles]
    """Of each board, after the one before it."""
    branches: Indexes
    """Where the third stage's boards start, for each of the second's."""
    start: Ends
    """What leads to the first stage: in the first lane, the ranges and their values."""
    first: Ends
    parts: Rows
    """(part, group, hand): what the later stages add to `first.values`."""
    met: NDArray[np.float64]
    """What `MEET` finds in each part, and last in the first stage."""
    bias: Singles
    """(their hand, my hand): ties' worth to add at the first stage's leaves that go on."""
    bias_payoffs: Rows


class Worker(NamedTuple):
    """What one thread writes to."""

    second: Ends
    third: Ends
    scratch: Scratch


class Pass(NamedTuple):
    """What one pass is for."""

    mode: int
    weight: float
    """Of this iteration in the average; unless it learns, of all so far."""
    kept: float
    """The share of its size that a positive regret keeps."""
    negative_kept: float
    """The same for a negative one. It is never the larger of the two."""


class Ways(NamedTuple):
    down: bool
    up: bool


_DOWN, _UP, _BOTH = Ways(True, False), Ways(False, True), Ways(True, True)


@inlined
def _fork(side: StageSide, decision: int) -> Span:
    row = side.decisions[np.uintp(decision)]
    return row[0], row[1], row[2] - row[1]


@inlined
def _split(side: StageSide, row: int, summed: int, paths: Rows, fork: Span, weight: float) -> None:
    """Play each move as often as it is regretted, and count that into the average."""
    (before, first, moves), regrets, sums = fork, side.regrets, side.sums
    zero = total = splat(0)
    for move in range(moves):
        total = total + larger(load(regrets, row + move), zero)
    even = equal(total, zero)
    scale = load(paths, before) / (total + even * splat(moves))
    for move in range(moves):
        reach = (larger(load(regrets, row + move), zero) + even) * scale
        store(paths, first + move, reach)
        if move:
            store(sums, summed + move - 1, load(sums, summed + move - 1) + reach * splat(weight))


@inlined
def _current_reach(side: StageSide, block: int, paths: Rows, weight: float) -> None:
    row, summed = block * side.regrets.shape[1], block * side.sums.shape[1]
    for decision in range(len(side.decisions)):
        before, first, moves = _fork(side, decision)
        if moves == 2:  # The usual case, for which the compiler then drops the loops.
            _split(side, row, summed, paths, (before, first, 2), weight)
        else:
            _split(side, row, summed, paths, (before, first, moves), weight)
        row, summed = row + moves, summed + moves - 1


@inlined
def _average_reach(side: StageSide, block: int, paths: Rows, weight: float) -> None:
    """A decision's first move takes what the others leave."""
    sums, summed, scale = side.sums, block * side.sums.shape[1], splat(1 / weight)
    for decision in range(len(side.decisions)):
        before, first, moves = _fork(side, decision)
        left = load(paths, before)
        for move in range(first + 1, first + moves):
            reach = smaller(load(sums, summed) * scale, left * splat(_NEARLY_ALL))
            store(paths, move, reach)
            left = left - reach
            summed += 1
        store(paths, first, left)


@inlined
def _spread(side: StageSide, board: int, before: Rows, ends: Rows, paths: Rows, step: Pass) -> None:
    """Carry a player's reach from the leaves before this stage to its own."""
    start = np.intp(side.block_starts[board])
    for block in range(start, side.block_starts[board + 1]):
        for root in range(0, side.roots, WIDTH):
            group = root // WIDTH * before.shape[1]
            transpose(paths, root, before, group, side.sources, block * WIDTH)
        if step.mode == LEARN:
            _current_reach(side, block, paths, step.weight)
        else:
            _average_reach(side, block, paths, step.weight)
        for leaf in range(0, len(side.leaves), WIDTH):
            place = leaf // WIDTH * ends.shape[1] + (block - start) * WIDTH
            transpose(ends, place, paths, 0, side.leaves, leaf)


@inlined
def _pay(mine: StageSide, theirs: StageSide, board: int, ends: Ends, running: Rows) -> None:
    """What each of my hands makes at each leaf, against the hands that it does not block."""
    links = mine.links[theirs.hand_starts[board] : theirs.hand_starts[board + 1]]
    looks = mine.looks[mine.hand_starts[board] : mine.hand_starts[board + 1]]
    for group in range(len(mine.payoffs)):
        reach, values, total = ends.theirs[group], ends.values[group], splat(0)
        for hand in range(len(links)):
            own = load(reach, hand)
            total = total + own
            store(running, 3 * hand + 1, total)
            store(running, 3 * hand + 2, load(running, links[hand, 0]) + own)
            store(running, 3 * hand + 3, load(running, links[hand, 1]) + own)
        loss, tie = load(mine.payoffs, 2 * group), load(mine.payoffs, 2 * group + 1)
        for hand in range(len(looks)):
            at = looks[hand]
            same = load(running, at[8]) - load(running, at[9])
            weaker = load(running, at[0]) - load(running, at[1]) - load(running, at[2])
            level = load(running, at[3]) - load(running, at[4]) - load(running, at[5]) + same
            every = total - load(running, at[6]) - load(running, at[7]) + same
            store(values, hand, every * loss + (weaker + level) * tie)


@inlined
def _play_out(regrets: Rows, row: int, paths: Rows, fork: Span, step: Pass, learns: bool) -> Lanes:
    """What a decision makes as it is played now. Each move's regret grows by what it would add."""
    _, first, moves = fork
    zero = total = weighted = plain = splat(0)
    for move in range(moves):
        regret, value = larger(load(regrets, row + move), zero), load(paths, first + move)
        total, weighted, plain = total + regret, weighted + regret * value, plain + value
    even = equal(total, zero)
    made = (weighted + even * plain) / (total + even * splat(moves))
    if learns:
        for move in range(moves):
            old = load(regrets, row + move)
            regret = larger(old * splat(step.kept), old * splat(step.negative_kept))
            store(regrets, row + move, regret + (load(paths, first + move) - made))
    return made


@inlined
def _choose(side: StageSide, block: int, paths: Rows, step: Pass) -> None:
    """Add what each decision makes to the path before it, the last decision first."""
    row = (block + 1) * side.regrets.shape[1]
    for decision in range(len(side.decisions) - 1, -1, -1):
        before, first, moves = fork = _fork(side, decision)
        row, is_free = row - moves, not side.decisions[np.uintp(decision), 3]
        if is_free and step.mode != LEARN:
            made = load(paths, first)
            for move in range(first + 1, first + moves):
                made = larger(made, load(paths, move))
        elif moves == 2:
            made = _play_out(side.regrets, row, paths, (before, first, 2), step, is_free)
        else:
            made = _play_out(side.regrets, row, paths, fork, step, is_free)
        store(paths, before, load(paths, before) + made)


@inlined
def _gather(
    side: StageSide, board: int, ends: Rows, before: Rows, chance: float, room: Scratch, step: Pass
) -> None:
    """Carry my values from this stage's leaves back to those before it."""
    paths, tile, start = room.paths, room.tile, np.intp(side.block_starts[board])
    for block in range(side.block_starts[board + 1] - 1, start - 1, -1):
        for path in range(side.roots + side.regrets.shape[1]):
            store(paths, path, splat(0))
        for leaf in range(0, len(side.leaves), WIDTH):
            place = leaf // WIDTH * ends.shape[1] + (block - start) * WIDTH
            transpose(tile, 0, ends, place, _IN_ORDER, 0)
            leaves = side.leaves[leaf:]
            for lane in range(WIDTH):
                path = leaves[lane]
                store(paths, path, load(paths, path) + load(tile, lane))
        _choose(side, block, paths, step)
        for root in range(0, side.roots, WIDTH):
            transpose(tile, 0, paths, root, _IN_ORDER, 0)
            group, sources = root // WIDTH * before.shape[1], side.sources[block * WIDTH :]
            for lane in range(WIDTH):
                place = group + sources[lane]
                store(before, place, load(before, place) + load(tile, lane) * splat(chance))


@inlined
def _mirror(side: StageSide, board: int, ends: Rows) -> None:
    """Hands that play alike share their values, which adds the boards that were left out."""
    start, end = side.hand_starts[board], side.hand_starts[board + 1]
    twins, shares = side.twins[start:end], side.shares[start:end]
    for group in range(len(ends) if len(side.twins) else 0):
        values = ends[group]
        for hand in range(len(twins)):
            if twins[hand] != hand:
                store(values, twins[hand], load(values, twins[hand]) + load(values, hand))
        for hand in range(len(twins) - 1, -1, -1):
            store(values, hand, load(values, twins[hand]) * splat(shares[hand]))


@inlined
def _meet(side: StageSide, board: int, ends: Ends) -> float:
    made = 0.0
    for group in range(len(side.payoffs)):
        for hand in range(side.hand_starts[board + 1] - side.hand_starts[board]):
            for lane in range(WIDTH):
                made += ends.mine[group, hand, lane] * ends.values[group, hand, lane]
    return made


@subroutine
def _visit(
    mine: StageSide,
    theirs: StageSide,
    chances: Singles,
    boards: tuple[int | np.intp, int | np.intp],
    before: Ends,
    ends: Ends,
    room: Scratch,
    step: Pass,
    ways: Ways,
) -> float:
    """Go down a stage on each of a span of boards, or back up it, or both. `MEET` gives a sum."""
    (down, up), met = ways, 0.0
    for board in range(boards[0], boards[1]):
        if down:
            _spread(theirs, board, before.theirs, ends.theirs, room.paths, step)
            _pay(mine, theirs, board, ends, room.running)
        if down and step.mode == MEET:
            _spread(mine, board, before.mine, ends.mine, room.paths, step)
        if up and step.mode == MEET:
            met += chances[board] * _meet(mine, board, ends)
        elif up:
            _mirror(mine, board, ends.values)
            _gather(mine, board, ends.values, before.values, chances[board], room, step)
    return met


@inlined
def _add_bias(bias: Singles, payoffs: Rows, ends: Ends) -> None:
    for group in range(len(payoffs)):
        values = ends.values[group]
        for theirs in range(bias.shape[0]):
            worth = load(ends.theirs[group], theirs) * load(payoffs, group)
            for mine in range(bias.shape[1]):
                store(values, mine, load(values, mine) + worth * splat(bias[theirs, mine]))


@inlined
def _move(source: Rows, target: Rows) -> None:
    for row in range(source.size // WIDTH):
        store(target, row, load(target, row) + load(source, row))
        store(source, row, splat(0))


@inlined
def _first_stage(game: Stages, room: Scratch, step: Pass, down: bool) -> None:
    ends, totals = game.first, game.start.values
    if not down:
        for part in range(len(game.parts)):
            _move(game.parts[part], ends.values)
        for row in range(totals.size // WIDTH):
            store(totals, row, splat(0))
    mine, theirs, chances, ways = (
        game.mine[0],
        game.theirs[0],
        game.chances[0],
        Ways(down, not down),
    )
    game.met[-1] = _visit(
        mine, theirs, chances, (np.intp(0), np.intp(1)), game.start, ends, room, step, ways
    )
    if down:
        _add_bias(game.bias, game.bias_payoffs, ends)


@inlined
def _later_stages(game: Stages, worker: Worker, step: Pass, part: int) -> None:
    """The second stage's boards are visited at one go, unless a third lies under each."""
    (_, mine, mine_last), (_, theirs, theirs_last), (_, chances, chances_last) = game[:3]
    before, (ends, last, room) = Ends(game.first.theirs, game.first.mine, game.parts[part]), worker
    start, end, met = part * len(chances) // PARTS, (part + 1) * len(chances) // PARTS, 0.0
    if not len(chances_last):
        met = _visit(mine, theirs, chances, (start, end), before, ends, room, step, _BOTH)
    for board in range(start, end if len(chances_last) else start):
        one, under = (board, board + 1), (game.branches[board], game.branches[board + 1])
        _visit(mine, theirs, chances, one, before, ends, room, step, _DOWN)
        met += chances[board] * _visit(
            mine_last, theirs_last, chances_last, under, ends, last, room, step, _BOTH
        )
        met += _visit(mine, theirs, chances, one, before, ends, room, step, _UP)
    game.met[part] = met


@kernel
def play(
    games: tuple[Stages, Stages], worker: Worker, mode: int, steps: Singles, jobs: Indexes
) -> None:
    """For each of the `steps`, do the `jobs`, each of which is a player and a job of their pass.

    A pass goes down the first stage, through each part of the later ones, and back up the first.
    """
    for row in range(len(steps)):
        step = Pass(mode, steps[row, 0], steps[row, 1], steps[row, 2])
        for place in range(len(jobs)):
            game, job = games[jobs[place, 0]], jobs[place, 1]
            if job < PARTS:
                _later_stages(game, worker, step, job)
            else:
                _first_stage(game, worker.scratch, step, job == DOWN)
