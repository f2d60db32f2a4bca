"""The words in which players tell a street: `2 limpers, I iso to 15, he snap calls`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from potwise.engine.errors import InputError
from potwise.engine.table import POSITIONS
from potwise.engine.table.positions import SEAT_ALIASES
from potwise.engine.table.told import GROUPS, ME, VILLAIN, Action, Scale, Verb, Who
from potwise.spec.numbers import parse_quantity
from potwise.spec.words import DASHES, quoted

SEAT_NAMES = SEAT_ALIASES | {
    **dict.fromkeys(("cut off", "cut-off"), "CO"),
    **dict.fromkeys(("hi-jack", "hi jack", "high jack"), "HJ"),
    **dict.fromkeys(("lo-jack", "lo jack", "low jack"), "LJ"),
    **dict.fromkeys(("middle position", "mp1"), "MP"),
    **dict.fromkeys(("early position", "ep"), "UTG"),
    **dict.fromkeys(("dealer", "bttn"), "BTN"),
    "+1": "UTG+1",
    "+2": "UTG+2",
}
_SEATS = {seat.lower(): seat for seat in POSITIONS} | SEAT_NAMES
_PLAYERS: dict[str, str] = _SEATS | {
    **dict.fromkeys(("i", "me", "hero", "h", "you"), ME),
    **dict.fromkeys(("villain", "v", "he", "him", "she", "her", "opponent", "opp"), VILLAIN),
    **dict.fromkeys(("raiser", "opener", "original raiser", "preflop raiser", "pfr"), Who.RAISER),
    **dict.fromkeys(("straddler", "straddle"), Who.STRADDLER),
    **dict.fromkeys(("all", "everyone", "everybody", "they", "they all", "table"), Who.ALL),
    **dict.fromkeys(("rest", "others", "everyone else", "everybody else", "all others"), Who.ALL),
    **dict.fromkeys(("both", "they both", "both players", "both villains"), Who.ALL),
    **dict.fromkeys(("limpers", "all limpers", "all the limpers", "both limpers"), Who.ALL),
    **dict.fromkeys(("we", "we all", "we both"), Who.WE),
    "limper": Who.LIMPER,
    "other": Who.OTHER,
    "oop": Who.OUT_OF_POSITION,
    "ip": Who.IN_POSITION,
}
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_COUNTS |= dict.fromkeys(("a couple", "a couple of", "couple of"), 2)
_COUNTS |= {str(count): count for count in range(1, 10)}

_VERBS: dict[Verb, str] = {
    "all-in": r"(?:(?:go|goes|went|is|am|was|moves?|moved) )?all.?ins?|ai|move[sd]? in"
    r"|shove[sd]?|jam(?:s|med)?|push(?:e?s|ed?)?|(?:rip|ship)(?:s|ped)?"
    r"|(?:sticks?|stuck|puts?) it (?:all.?)?in",
    "straddle": r"straddle[sd]?",
    "raise": r"raise[sd]?|(?:open|bump|iso|click)(?:s|ed)?|(?:\d|three|four|five).?bet(?:s|ted)?"
    r"|\db|(?:squeeze|isolate)[sd]?|(?:makes?|made) it|pop(?:s|ped)?|pot(?:s|ted)?|rfi|r",
    "bet": r"(?:c.?)?bet(?:s|ted)?|cb|leads?|led|(?:donk|barrel|bomb|block)(?:s|l?ed)?"
    r"|(?:fire|probe)[sd]?|stab(?:s|bed)?|b",
    "call": r"(?:call|limp|defend|peel|float)(?:s|ed)?|complete[sd]?|flat(?:s|ted)?|snaps"
    r"|(?:comes?|came|tags?) along|c",
    "check": r"check(?:s|ed)?|x",
    "fold": r"(?:fold|muck)(?:s|ed)?|f",
}
_MANNER = (
    r"snap|insta|tank|cold|smooth|flat|hero|over|open|limp|check|x|re|min|donk|block|iso|\d.?bet"
    r"|over.?bet|back|double|triple|delayed|continuation|value|just|also|now|again|finally|only|[a-z]{3,}ly"
    r"|(?:decide[sd]?|elect(?:s|ed)?) to"
)
_DWELLS = r"tank(?:s|ed)?|thinks?|thought|pause[sd]|hesitate[sd]"
_FILLER = (
    r"it|out|up|in|back|behind|again|over the top|too|as well|to me|to|for|about|around|roughly"
    r"|his|her|my|their|the|a|last|remaining|option|dark|total|straight|only|here"
    r"|to go|on the (?:flop|turn|river)|pre.?flop|pre"
)


def _any_of(words: dict[str, str] | dict[str, int]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_SEAT, _PLAYER, _COUNT = _any_of(_SEATS), _any_of(_PLAYERS), _any_of(_COUNTS)
_AT = rf"(?:\((?:the )?({_SEAT})\)|(?:in|on|from) (?:the )?({_SEAT})(?![\w+]))"
_SUBJECT = re.compile(
    rf"(?:only )?(?:the )?(?:(?P<blinds>(?:both )?blinds)|(?P<player>{_PLAYER})"
    rf"|(?P<count>{_COUNT})(?: more| other)?(?: (?:players?|people|others|guys?|of them))?)"
    rf"(?: \((?P<aside>[a-z ]+)\))?(?::? |$)(?:(?:{_DWELLS})(?: |$))?"
)
_VERB = re.compile(
    rf"(?P<manner>(?:(?:{_MANNER})[\W_]?){{0,3}}?)(?P<verb>{'|'.join(_VERBS.values())})(?![a-z])"
    r"(?![ /-]?(?:call|raise|fold|limp|bet|shove|jam|re.?raise|[crf]\b))(?P<rest>.*)"
)
_BREAK = re.compile(r"[;\n]|,(?!\d)|\.(?!\d)|-?>|→")
_JOINT = re.compile(r"(?i)(?:^| )(?:and then|and(?! (?:is|am) all)|then|who|but|so|&) ")
_CALLERS = re.compile(
    rf"(?i) (?:and (?:gets?|got|picks? up|picked up)|with) (?=(?:{_COUNT}) call|called by)"
)
_OVER_LIMPERS = re.compile(rf"(?i) (?:over|after|behind) ((?:{_COUNT}) limp(?:ers?|s)?)$")
_SHORT = r"(?:[xbcrf]|check|bet|call|raise|fold|jam|shove)(?![a-z])"
_RUN = re.compile(rf"(?<!\bc)[ -](?={_SHORT})|/(?={_SHORT})")
_ONE_PLAYER_S = re.compile(r"(?:x|check)[ /-]?(?:[crf]|call|raise|fold|jam|shove)(?![a-z])[^a-z]*")
_UP_TO = re.compile(
    r"(?:(?:it|it is|action|the action|everyone|everybody|all) )?(?:gets )?"
    rf"(fold|check|x|f)(?:s|ed)?(?: (?:back|around|round|over|through))* to (?:the )?({_PLAYER})"
)
_MY_TURN = re.compile(
    r"(?:(?:it is |action |action is )?(?:back )?(?:on|to) (?:me|hero)|my (?:turn|move)"
    r"|(?:i|hero)(?: am| is)?(?: first| next)? to act)?\W*|(?:i|hero) ?\?+"
)
_REWORDED = {
    r"\bi['’]m\b": "i am",
    r"\b(he|she|it|action)['’]s\b": r"\1 is",
    r"\b([345])!(?= )": r"\1-bet",
    r"!+$": "",
    r"\bputs? (?:me|him|her) all.?in": "all-in",
    rf"^(?:all (?:{_COUNT})|all of them)(?: of them| limpers)? ": "all ",
    r"^both of them ": "both ",
    r"\butg ?\+ ?(\d)": r"utg+\1",
    r"^(?:(?:it|action) )?(?:goes|went) (?=check|x)": "",
    rf"^(villain|v|hero) ({_SEAT}) ": r"\1 (\2) ",
    r"(?<=\d) (utg(?:\+\d)?)$": r" (\1)",
    r"^xx$": "x/x",
    r"^(?:it |it is )?(?:gets )?(?:checks?|checked|x) (?:a?round|through|down)$": "we check",
    r"^(?:it )?(?:folds?|folded) a?round$": "all fold",
    r"^(?:i )?(?:(?:get|got|am) )?called by (.+)": r"\1 call",
    r"^(?:i )?(?:get|got|am) called$": "he calls",
    rf"^(?:i )?(?:get |got |there (?:are|is) )?({_COUNT})(?: more)? (?:limp|call)(?:ers?|s)?"
    r"(?: (?:to me|behind|in front|ahead))?$": r"\1 players call",
}
_SIZES_REWORDED = {
    r"(?<=\d) \([^()]*(?:pot|%|bb)\)$": "",  # the same size again, in another scale
    r"^.*(?:pot|%) \((\W?[\d.,]+k?)\)$": r"\1",  # and the other way round
    r"\b(?:one )?(half|third|quarter)$": r"\1 pot",
    r"two.thirds?( pot)?": "2/3",
    r"three.quarters?( pot)?": "3/4",
    r"^\S+ to (?=\S)": "",  # as sites write it: raises 4 to 6
}
_ALL_IN = re.compile(r"(?:and (?:is|am) )?\(?all.?in\)?|\boff\b")
_WHAT_IS_CALLED = re.compile(r"\b(?:the|my|his|her) (?:all.?in|\d.?bet|[a-z-]+)$")
_SOLVER_SIZE = re.compile(r"b(25|33|50|66|67|75|100|125|150)")
_UNCOUNTED = re.compile(r"(?:it |it is |it gets )?limp(?:s|ed)?(?: a?round)? to (?:me|hero)")
_AN_EXAMPLE = "Write 'BB checks' or 'CO raises to 10'."


def read_line(text: str, street: str, for_the_pot: bool = False) -> list[Action]:
    """The actions in a street's text, or with no street in one move.

    A line that is only `for_the_pot` need not tell the bet under a check-raise that is called.

    >>> [(one.seat, one.verb) for one in read_line("HJ, CO and I called", "preflop")]
    [('HJ', 'call'), ('CO', 'call'), ('I', 'call')]
    """
    line = _Line(street, for_the_pot)
    for sentence in _sentences(text):
        for place, clause in enumerate(_JOINT.split(sentence)):
            line.read(clause, is_joined=place > 0)
    if line.uncalled:
        raise _bet_left_out(line.uncalled)
    if line.subjects:
        raise InputError(f"{quoted(line.subjects[-1].text)} has no action", _AN_EXAMPLE)
    return line.actions


def _sentences(text: str) -> Iterator[str]:
    """In the order of play, with any limpers and callers apart from the raise that tells them."""
    for sentence in _BREAK.split(text):
        for part in _CALLERS.split(" ".join(sentence.split())):
            yield from reversed(_OVER_LIMPERS.split(part)[:2])


class _Line:
    def __init__(self, street: str, for_the_pot: bool) -> None:
        self.street, self.for_the_pot = street, for_the_pot
        self.uncalled: Action | None = None  # a check-raise of a bet that was not told
        self.actions: list[Action] = []
        self.subjects: list[Action] = []  # players who wait for their verb, as in "HJ and CO call"

    def read(self, text: str, is_joined: bool) -> None:
        plain = re.sub(f"[{DASHES}]", "-", text.casefold())
        for words, usual in _REWORDED.items():
            plain = re.sub(words, usual, plain)
        if _MY_TURN.fullmatch(plain):
            return
        if _UNCOUNTED.fullmatch(plain):
            raise InputError(f"{quoted(text)} does not say how many", "Write '2 limpers'.")
        plain, said_seat = _without_seat(plain)
        if up_to := _UP_TO.fullmatch(plain):
            seat, verb = _PLAYERS[up_to[2]], _verb_of(up_to[1])
            self._add(Action(seat, verb, text=text, up_to=True), said_seat)
            return
        is_verb = _VERB.match(plain) and not re.match(r"straddle [a-z]{4}|hero", plain)
        if not is_verb and (subject := _SUBJECT.match(plain)):
            self.subjects += _subjects(subject, said_seat, text)
            plain = plain[subject.end() :]
        elif is_joined and self.actions and not self.subjects and self.actions[-1].seat:
            self.subjects = [Action(self.actions[-1].seat, "check", count=self.actions[-1].count)]
        if not plain:
            return
        subjects, self.subjects = self.subjects, []
        if subjects or not re.match(_SHORT, plain) or _ONE_PLAYER_S.fullmatch(plain):
            for one in subjects or [Action(Who.NEXT, "check")]:
                self._act(replace(one, text=text), plain)
        else:
            for part in _RUN.split(plain):
                self._act(Action(Who.NEXT, "check", text=part), part)

    def _add(self, action: Action, said_seat: str = "") -> None:
        self.actions.append(_seated(action, said_seat))
        if action.verb == "call":
            self.uncalled = None

    def _act(self, subject: Action, words: str) -> None:
        if subject.seat == VILLAIN and (last := self.actions[-1:]) and last[0].up_to:
            subject = subject if last[0].seat == ME else replace(subject, seat=last[0].seat)
        if not (found := _VERB.fullmatch(words)):
            raise _unreadable(subject, words)
        action = _with_size(replace(subject, verb=_verb_of(found["verb"])), found, self.street)
        text, is_passive = quoted(action.text), action.verb in ("fold", "check", "call")
        if action.seat in GROUPS and (not is_passive or action.is_all_in):
            raise InputError(f"{text} does not say who", "Name each seat.")
        follows_turns = self.actions and self.actions[-1].seat == Who.NEXT
        is_a_guess = words.startswith("all") or (self.street == "preflop" and not follows_turns)
        if action.seat == Who.NEXT and not is_passive and is_a_guess:
            raise InputError(f"{text} does not say who", "Start with a seat, 'I' or 'he'.")
        is_after_check = re.match(r"check|x", found["manner"]) and self.street not in (
            "preflop",
            "",
        )
        if is_after_check and action.verb in ("bet", "check"):
            raise InputError(f"{text} is more than one player's action", "Put commas between them.")
        if not self.street or any(one.verb in ("bet", "raise", "all-in") for one in self.actions):
            self._add(action)
        elif found["manner"].startswith("limp") and not is_passive:
            raise InputError(
                f"{text} leaves out the raise that came before it",
                "Tell each action, as in 'UTG limps, I raise to 15, UTG raises to 60'.",
            )
        elif is_after_check and is_passive:
            self._check_and_call(action)
        elif is_after_check and not self.for_the_pot:
            raise _bet_left_out(action)
        else:
            self._add(action)
            self.uncalled = action if is_after_check else None

    def _check_and_call(self, action: Action) -> None:
        """`I check-call 10` tells the other's bet too."""
        if action.verb != "call" or not action.amount:
            raise _bet_left_out(action)
        self._add(replace(action, verb="check", amount=0, scale="chips", is_all_in=False))
        self._add(Action(Who.OTHER, "bet", action.amount, action.scale, action.text))
        self._add(Action(Who.OTHER, "call", text=action.text, is_all_in=action.is_all_in))


def _bet_left_out(action: Action) -> InputError:
    return InputError(
        f"{quoted(action.text)} leaves out the bet that it answers",
        f"Add who bet and how much, as in {quoted(f'CO bets 10, {action.text}')}.",
    )


def _without_seat(plain: str) -> tuple[str, str]:
    """The words less an aside such as `on the button`, and the seat that it names."""
    if re.search(rf"all in (?:{_SEAT})\b", plain) or not (at := re.search(f" {_AT}", plain)):
        return plain, ""
    return plain[: at.start()] + plain[at.end() :], _SEATS[at[1] or at[2]]


def _seated(action: Action, said_seat: str) -> Action:
    if not said_seat or action.seat == said_seat:
        return action
    if action.seat == ME:
        return replace(action, said_seat=said_seat)
    if action.seat in POSITIONS:
        raise InputError(f"{quoted(action.text)} names two seats", _AN_EXAMPLE)
    return replace(action, seat=said_seat, count=0)


def _subjects(found: re.Match[str], said_seat: str, text: str) -> list[Action]:
    """An action for each of the players named, with its verb to come."""
    if found["blinds"]:
        return [Action(seat, "check", text=text) for seat in ("SB", "BB")]
    if found["count"]:
        return [
            _seated(Action(Who.SOME, "check", text=text, count=_COUNTS[found["count"]]), said_seat)
        ]
    seat, aside = _PLAYERS[found["player"]], found["aside"]
    if aside and _PLAYERS.get(aside) not in (ME, VILLAIN):
        raise InputError(
            f"'({aside})' has no place in the action",
            "Put a read under 'villains', as in {CO: fish}.",
        )
    if aside and _PLAYERS[aside] == ME and seat in POSITIONS:
        seat, said_seat = ME, seat
    return [_seated(Action(seat, "check", text=text, count=2 * ("both" in found[0])), said_seat)]


def _verb_of(word: str) -> Verb:
    return next(verb for verb, forms in _VERBS.items() if re.fullmatch(forms, word))


def _with_size(action: Action, found: re.Match[str], street: str) -> Action:
    verb, text, rest = action.verb, quoted(action.text), found["rest"]
    if _SOLVER_SIZE.fullmatch(found[0]):
        raise InputError(f"{text} may be chips or percent", f"Write 'b {rest}' or 'b{rest}%'.")
    if verb == "call":
        rest = _WHAT_IS_CALLED.sub(lambda end: end[0] * end[0].endswith("pot"), rest)
    rest, is_all_in = _ALL_IN.subn("", rest)
    if is_all_in and verb in ("bet", "raise"):
        action = replace(action, verb="all-in")
    elif is_all_in and verb == "call":
        action = replace(action, is_all_in=True)
    rest, _, pot = rest.partition(" into ")
    size = _bare(rest) or "pot" * found["verb"].startswith("pot")
    if (size or is_all_in) and verb in ("fold", "check"):
        raise InputError(f"{text} takes no amount", _AN_EXAMPLE)
    if size in ("", "min", "minimum"):
        if verb == "straddle":
            return replace(action, amount=2, scale="big blinds")
        is_least = size or "min" in found["manner"] or found["verb"].startswith("click")
        if action.verb in ("bet", "raise") and not is_least:
            raise InputError(f"{text} needs an amount", "Add it, as in 'CO raises to 10'.")
        return replace(action, scale="least") if action.verb in ("bet", "raise") else action
    try:
        amount, said_pot = parse_quantity(size), parse_quantity(_bare(pot) or "0")
    except InputError as error:
        cause = f"in {text}, {error.cause}"
        like = "Give the player's total for the street, as in 10, 3bb, 3x or 2/3 pot."
        raise InputError(cause, error.suggestion if size[-1].isdigit() else like) from None
    if amount.of not in ("", "pot"):
        raise InputError(
            f"{text} is a share of a stack", "Write it in chips, or as a share of the pot."
        )
    scale: Scale = "big blinds" if amount.unit == "bb" else "chips"
    if amount.is_share:
        faces_a_bet = action.verb == "raise" or street == "preflop"
        scale = "bets" if faces_a_bet and size.endswith(("x", "×")) else "pots"
    if pot and (said_pot.unit == "bb") != (scale == "big blinds"):
        raise InputError(f"{text} mixes units", "Leave the pot out: it is worked out.")
    return replace(action, amount=float(amount.value), scale=scale, said_pot=float(said_pot.value))


def _bare(size: str) -> str:
    """A size without the words round it."""
    size = re.sub(rf"^(?:(?:{_FILLER}|pot of) |[ ~])+", "", f"{size} ")
    size = re.sub(rf"(?: (?:{_FILLER})){{1,3}}$", "", size.strip())
    for words, usual in _SIZES_REWORDED.items():
        size = re.sub(words, usual, size)
    return size


def _unreadable(subject: Action, words: str) -> InputError:
    """A known player gets the list of verbs, and anyone else that of the players."""
    cause = f"cannot read the action {quoted(subject.text)}"
    if subject.seat in (Who.NEXT, Who.SOME):
        return InputError(
            cause,
            f"Start with a seat ({', '.join(POSITIONS)}), 'I', 'he' or a number of players, "
            "as in 'CO raises to 10' or '2 limpers'.",
        )
    return InputError(
        f"{cause}: {quoted(words)} is not a known move",
        "Choose from: folds, checks, limps, calls, bets, raises to, straddles, all-in.",
    )
