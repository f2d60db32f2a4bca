"""From a record's seats and posts to the table at which the first player acts."""

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.streets import Street
from potwise.engine.table import Post, Posting, Table, exact, positions, seat_players, start_at
from potwise.histories.record import ActionKind, HandError, Record


def seat_table(record: Record) -> tuple[Table, dict[str, str]]:
    """The table, and each player's position at it. Those who were not dealt in have none."""
    moves = (*record.posts, *(move for street in record.streets for move in street))
    present = {*record.dealt, *(move.player for move in moves)}
    players = [player for player in record.stacks if player in present]
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise HandError(f"a hand has 2 to {MOST_PLAYERS} players, and this has {len(players)}")
    posted = _posted(record)
    small, big = _blinds(record, players, posted)
    seats = _positions(players, record.button, small, big)
    if record.total is None and not record.adds_up_alone:  # nothing else would show a bad line
        if len(set(record.posts)) < len(record.posts):
            raise HandError("a blind or an ante is posted twice")
        if big and not small and "SB" in seats.values():
            raise HandError("the small blind posts nothing")
    stacks = {seats[name]: min(record.stacks[name], record.cap or 1e18) for name in seats}
    if big is None:
        return _bomb_pot(
            record, stacks, {seats[name]: paid for name, paid in posted.items()}
        ), seats

    def blind(player: str | None, kind: ActionKind, stated: float) -> float:
        """What was posted counts, as a heading can be wrong, unless it took the whole stack."""
        paid = next((p.added or 0 for p in record.posts if (p.player, p.kind) == (player, kind)), 0)
        return max(paid, stated) if player and posted[player] == record.stacks[player] else paid

    small_blind = blind(small, ActionKind.SMALL_BLIND, record.small_blind)
    big_blind = blind(big, ActionKind.BIG_BLIND, record.big_blind or 2 * small_blind)
    if not big_blind or small_blind > big_blind:
        raise HandError("the blinds make no sense")
    blinds = {(small, ActionKind.SMALL_BLIND): small_blind, (big, ActionKind.BIG_BLIND): big_blind}
    posts = _posts(record, seats, blinds, big_blind)
    return seat_players(stacks, big_blind, posts, added=record.gift), seats


def trim_antes(record: Record) -> dict[str, float]:
    """Where antes are all that is posted, takes back the part of one that nobody could match."""
    if len(record.posts) < 2 or any(post.kind is not ActionKind.ANTE for post in record.posts):
        return {}
    *_, second, first = sorted(record.posts, key=lambda post: post.added or 0)
    if not second.added or not first.added or second.added != record.stacks[second.player]:
        return {}
    record.posts[record.posts.index(first)] = first._replace(added=second.added)
    return {first.player: exact(first.added - second.added)}


def _posted(record: Record) -> dict[str, float]:
    """Each player's antes and blinds."""
    posted: dict[str, float] = {}
    for post in record.posts:
        if post.added is None:
            raise HandError("a blind or an ante has no amount")
        if post.kind is not ActionKind.STRADDLE:
            posted[post.player] = exact(posted.get(post.player, 0) + post.added)
        if max(post.added, posted.get(post.player, 0)) > record.stacks[post.player]:
            raise HandError("a player posts more than their stack")
    return posted


def _blinds(
    record: Record, players: list[str], posted: dict[str, float]
) -> tuple[str | None, str | None]:
    """Who is in the small and the big blind. Others may post the same amounts, to be dealt in."""
    small = [post.player for post in record.posts if post.kind is ActionKind.SMALL_BLIND]
    big = [post.player for post in record.posts if post.kind is ActionKind.BIG_BLIND]
    if not big:  # the ante may have taken all that the big blind had
        big = [
            player
            for place, player in enumerate(players)
            if posted.get(player) == record.stacks[player] and players[place - 1] in small
        ]
    for player in big:
        if (before := players[players.index(player) - 1]) in small:
            return before, player
    return None, next(iter(big), None)


def _positions(
    players: list[str], button: str | None, small: str | None, big: str | None
) -> dict[str, str]:
    """In their order after the flop. The blinds say more than a button, which can be dead."""
    count = len(players)
    after_button = (players.index(button) + 1) % count if button in players else None
    if big is None:
        if after_button is None:
            raise HandError("there is neither a big blind nor a button")
        first, names = after_button, positions(count)
    elif count == 2:
        first, names = players.index(big), positions(2)
    elif small or after_button == (players.index(big) - 1) % count:
        first, names = players.index(big) - 1, positions(count)
    else:
        first, names = players.index(big), positions(min(count + 1, MOST_PLAYERS))[1:]
    if len(names) < count:
        raise HandError("ten players are dealt in, but there is no small blind")
    return {players[(first + place) % count]: name for place, name in enumerate(names)}


def _posts(
    record: Record,
    seats: dict[str, str],
    blinds: dict[tuple[str | None, ActionKind], float],
    big_blind: float,
) -> list[Post]:
    antes = [(seats[p.player], p.added or 0) for p in record.posts if p.kind is ActionKind.ANTE]
    is_shared = len({seat for seat, _ in antes}) > 1
    posts = [Post(seat, Posting.ANTE if is_shared else Posting.DEAD, ante) for seat, ante in antes]
    live = {seats[player]: amount for (player, _), amount in blinds.items() if player}
    posts += [Post(seat, Posting.BLIND, amount) for seat, amount in live.items()]
    # A straddle may be told as a second big blind. It is more than both missed blinds.
    unposted, straddles, both = set(blinds), [], sum(blinds.values())
    for player, kind, added, *_ in record.posts:
        seat, amount = seats[player], added or 0
        if (player, kind) in unposted:
            unposted.remove((player, kind))
        elif kind is ActionKind.STRADDLE or (
            kind is ActionKind.BIG_BLIND and amount >= 2 * big_blind > both
        ):
            straddles.append(Post(seat, Posting.STRADDLE, amount))
        elif kind is not ActionKind.ANTE:
            is_dead = kind in (ActionKind.SMALL_BLIND, ActionKind.MISSED) and amount <= big_blind
            staked = 0 if is_dead else min(amount, exact(big_blind - live.get(seat, 0)))
            live[seat] = exact(live.get(seat, 0) + staked)
            parts = {Posting.EXTRA: staked, Posting.DEAD: exact(amount - staked)}
            posts += [Post(seat, posting, part) for posting, part in parts.items() if part]
    return posts + straddles


def _bomb_pot(record: Record, stacks: dict[str, float], antes: dict[str, float]) -> Table:
    """Everyone pays the same, and the betting starts on the flop."""
    if record.streets[0] or len(antes) < len(stacks) or len(record.streets) < 2:
        raise HandError("nobody posts the big blind")
    behind = {seat: exact(stack - antes[seat]) for seat, stack in stacks.items()}
    pot = exact(sum(antes.values()) + record.gift)
    if len(set(antes.values())) > 1:
        record.house_rule = "a bomb pot with a side pot"
    return start_at(Street.FLOP, pot, behind, record.big_blind or max(antes.values()))
