"""Playing a record through the table engine, and holding it to the history's own totals."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from potwise.engine.cards import Cards
from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.engine.table import Play, Table, exact
from potwise.histories.games import other_game
from potwise.histories.record import ActionKind, HandError, Record, RecordedAction
from potwise.histories.seating import seat_table, trim_antes
from potwise.histories.totals import last_bettor, settle

_CHECKS = (ActionKind.CHECK, ActionKind.CHECK_OR_CALL)


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A hand that adds up. It holds no screen name, and no cards that the hero did not hold."""

    site: str
    hand_id: str
    game: str
    date: datetime.date | None
    currency: str
    tournament: bool
    bounties: bool
    house_rule: str
    seat: str
    """The hero's."""
    cards: Cards
    board: Cards
    table: Table
    """After the last move."""
    total_pot: float
    """Before fees, and without a bet that nobody called."""
    fees: float
    time: datetime.time | None = None
    """Like the date, by the first clock that the history gives."""
    won: Mapping[str, float] = field(default_factory=dict, hash=False)
    """What each winning seat took from the pot, after fees. Empty if the history does not tell.

    A player who cashed out counts as winning what their cards won."""

    @property
    def decisions(self) -> Iterator[Play]:
        return (play for play in self.table.history if play.seat == self.seat)


def replay(record: Record, hero: str | None = None) -> PlayedHand:
    """Raises `HandError` unless the record is a whole, legal hand that agrees with its totals."""
    hero, cards = _hero(record, hero)
    if len({*cards, *record.board}) != 2 + len(record.board):
        raise HandError("a card is dealt twice")
    if not {*record.shown.get(hero, ())} <= {*cards}:
        raise HandError("the hero shows other cards than were dealt")
    record.dealt[hero] = cards
    try:
        unmatched = trim_antes(record)
        table, seats = seat_table(record)
        uncalled = defaultdict(float, {seats[player]: over for player, over in unmatched.items()})
        table = _play_out(record, table, seats, seats[hero], uncalled)
    except InputError as error:
        raise HandError(f"it cannot have been played so: {error.cause}") from None
    fees, won = settle(record, table, seats, uncalled)
    return PlayedHand(
        record.site,
        record.hand_id,
        record.game,
        record.date,
        record.currency,
        record.tournament,
        record.bounties,
        record.house_rule,
        seats[hero],
        cards,
        record.board,
        table,
        exact(table.pot - table.uncalled),
        fees,
        record.time,
        won,
    )


def _hero(record: Record, asked: str | None) -> tuple[str, Cards]:
    """Whoever the history points to, unless it leaves room for the player that was asked for."""
    holding = [player for player, cards in record.dealt.items() if cards]
    wanted = (asked or "hero").casefold()
    named = [
        player
        for player in (record.stacks if record.unclaimed else holding)
        if wanted in (player.casefold(), *player.casefold().rsplit(" @ ", 1))
    ]
    if asked and record.unclaimed and len(named) == 1:
        hero = named[0]
    else:
        choices = (named,) if record.shows_all else (named, holding)
        sole = (players[0] for players in choices if len(players) == 1)
        hero = record.hero or next(sole, "")
    cards = record.unclaimed or record.dealt.get(hero)
    if not hero and (holding or cards):
        raise HandError(
            f"no player is called {asked!r}, whom --hero names"
            if asked
            else "no hero: the history does not say who you are, so give your name with --hero"
        )
    if not cards:
        raise HandError("no hero: you were not dealt in, or were only watching")
    if len(cards) != 2:
        raise other_game(f"{len(cards)} hole cards")
    return hero, cards


def _play_out(
    record: Record, table: Table, seats: dict[str, str], hero: str, uncalled: dict[str, float]
) -> Table:
    """The table after the last move. The chips that go back to a seat are added to `uncalled`."""
    moves: list[RecordedAction] = []
    for street in range(table.street, len(record.streets)):
        if street > table.street and not table.is_over:
            if back := table.uncalled:
                uncalled[last_bettor(table)] += back
            table = table.next_street()
        moves += record.streets[street]
        while (seat := table.to_act) is not None:
            move = _next_move(moves, seats, seat)
            if move:
                table = _make(table, move, uncalled)
            elif seat != hero and table.to_call and record.total is not None:
                # Sites leave out the fold of a player who has left. The total shows if it was one.
                table = table.fold()
            else:
                raise HandError(f"it is cut off, or a move of the {seat} is missing")
        while moves and (table.is_over or not record.streets_run_on):
            move = moves.pop(0)
            table = _after_the_betting(record, table, seats[move.player], move.kind)
    if not table.is_over or (len(table.live) > 1 and len(record.board) < 5):
        raise HandError("it is cut off")
    uncalled[last_bettor(table)] += table.uncalled
    return table


def _after_the_betting(record: Record, table: Table, seat: str, kind: ActionKind) -> Table:
    """What sites tell once a street's betting is done."""
    if kind in _CHECKS and table.is_over:  # the last player with chips checks to the river
        return table
    if kind is ActionKind.FOLD and seat in table.live and len(table.live) > 1:
        if table.street is Street.RIVER:  # a muck at the showdown
            return table
        if not (table.start or table).player(seat).stack:  # absent, and all-in from a post
            record.house_rule = "a player who is all-in is folded"
            players = (p._replace(folded=True) if p.seat == seat else p for p in table.players)
            return table._replace(players=tuple(players), start=table.start or table)
    raise HandError(f"the {seat} acts after the betting is over")


def _next_move(
    moves: list[RecordedAction], seats: dict[str, str], seat: str
) -> RecordedAction | None:
    """Takes the seat's move from the list. A fold may be told early, and waits for its turn."""
    for place, move in enumerate(moves):
        if seats[move.player] == seat:
            if place and any(early.kind is not ActionKind.FOLD for early in moves[:place]):
                raise HandError(f"the {seats[moves[0].player]} acts out of turn")
            return moves.pop(place)
    return None


def _make(table: Table, move: RecordedAction, uncalled: dict[str, float]) -> Table:
    if move.kind is ActionKind.FOLD:
        return table.fold()
    if move.kind is ActionKind.CHECK:
        return table.check()
    if move.kind is ActionKind.CHECK_OR_CALL:
        return table.check_or_call()
    player = table.players[table.turn or 0]
    if move.to is None and move.added is None:
        raise HandError("a bet has no amount")
    to = exact(player.bet + (move.added or 0)) if move.to is None else move.to
    if move.all_in and to != player.reach:
        raise HandError(f"the {player.seat} is all-in for another amount than their stack")
    if to > table.bet and move.kind is not ActionKind.CALL:
        return _raise(table, to)
    # Against a short big blind, some sites take a whole blind and give the rest back.
    owed = exact(player.bet + table.to_call)
    if to not in (owed, min(table.bet, player.reach)):
        raise HandError(f"the {player.seat} calls {to:.12g} where the bet is {table.bet:.12g}")
    uncalled[player.seat] += to - owed
    return table.check_or_call()


def _raise(table: Table, to: float) -> Table:
    """Sites differ on the smallest raise, and some let a player raise when nobody can call."""
    try:
        return table.raise_to(to)
    except InputError:
        loosely = table._replace(strict=False).raise_to(to)
        return loosely._replace(strict=True, start=table.start or table)
