"""The `profiles` section of a file, and the words for what a profile does."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from potwise.engine.errors import InputError, did_you_mean
from potwise.engine.profiles import ACTIONS, Profile, Tier, TierAction
from potwise.engine.ranges import ANY_TWO, Range
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_text
from potwise.spec.numbers import parse_probability
from potwise.spec.problems import LineError, Problems
from potwise.spec.profile_names import KEYS, KNOWN, STREET_KEYS, WITH_TIERS, Section, require_known
from potwise.spec.words import key, quoted, suggest, word

MOST_TIERS = 10  # as many as a grid can tell apart
_BLUFFS = ("bluff_raise", "bluff_all_in")
_TIER = re.compile(r"([1-5]) ?/ ?([1-5])")
_OTHER_WORDS = {
    "plays": ("play", "vpip"),
    "limp": ("limps",),
    "raise": ("raises", "open", "opens", "2-bet", "2-bets", "2bet"),
    "steal": ("steals",),
    "3-bet": ("3-bets", "3bet", "3bets", "three-bet"),
    "4-bet": ("4-bets", "4bet", "4bets", "four-bet"),
    "all-in": ("allin", "5-bet", "5-bets", "5bet"),
    "open shove": ("open-shoves",),
}

Shipped: TypeAlias = Callable[[], Mapping[str, Profile]]


def _action_words() -> dict[str, TierAction]:
    words: dict[str, TierAction] = {}
    for action in ACTIONS:
        bet = action.name.removeprefix("calls ")
        verbs = ("",) if bet == action.name else ("calls-", "call-", "calls-a-", "calls-an-")
        for spelling in (word(bet), *_OTHER_WORDS[bet]):
            words |= {verb + spelling: action for verb in verbs}
    return words


_ACTION_WORDS = _action_words()
_ENDS_IN_ACTION = re.compile(f"(.+?)-({'|'.join(_ACTION_WORDS)})")


def parse_action(text: str) -> TierAction:
    """One of the `ACTIONS`, in any of its spellings.

    >>> parse_action("Call 3bet").name
    'calls 3-bet'
    """
    if word(text) not in _ACTION_WORDS:
        names = ", ".join(action.name for action in ACTIONS)
        raise InputError(f"unknown action {quoted(text)}", f"Choose from: {names}.")
    return _ACTION_WORDS[word(text)]


class Profiles:
    """A file's profiles, and behind them those that ship."""

    def __init__(
        self,
        section: Entries,
        read_range: Callable[[Node, str], Range],
        problems: Problems,
        shipped: Shipped,
    ) -> None:
        self._all, self._section = section, _with_tiers(section)
        self.whole_hands = [
            name
            for name, node in section.items()
            if name not in self._section
            or (isinstance(node, Entries) and node.keys() & STREET_KEYS)
        ]
        """The keys of those that say how they play a whole hand."""
        self._read_range = read_range
        self._problems = problems
        self._shipped = shipped
        self._own = Section(self._section, self._profile)

    def own(self) -> dict[str, Profile]:
        """The profiles that the file defines, in its order."""
        return {word(name): self.named(name) for name in self._section.typed.values()}

    def names(self) -> list[str]:
        return list(dict.fromkeys([*map(word, self._section), *self._shipped()]))

    def named(self, name: str) -> Profile:
        if (profile := self.find(name)) is None:
            raise InputError(f"unknown profile {quoted(name)}", suggest(word(name), self.names()))
        return profile

    def find(self, name: str) -> Profile | None:
        return self._own.find(name) or self._shipped().get(word(name))

    def acting(self, text: str) -> tuple[Profile, TierAction] | None:
        """Who does what, if `text` is a profile's name and then an action."""
        found = _ENDS_IN_ACTION.fullmatch(word(text))
        profile = self.find(found[1]) if found else None
        return (profile, _ACTION_WORDS[found[2]]) if found and profile else None

    def check_action(self, text: str) -> None:
        """Raise if `text` looks meant as a profile and an action, and is not."""
        spelt = word(text)
        found = _ENDS_IN_ACTION.fullmatch(spelt)
        if found and did_you_mean(found[1], self.names(), 0.8):
            self.named(found[1])
        names = [name for name in self.names() if f"{spelt}-".startswith(f"{name}-")]
        if not names or self.acting(text):
            return
        name = max(names, key=len)
        if spelt == name:
            raise InputError(
                f"{quoted(text)} is a profile, not a range",
                f"Add what the player did, as in '{name} plays' or '{name} 3-bet'.",
            )
        parse_action(text[len(name) + 1 :])

    def _profile(self, name: Text, node: Node) -> Profile:
        """After a mistake it plays any hand in every way, so that the mistake is told once."""
        mistakes = len(self._problems.errors)
        profile = Profile(" ".join(name.replace("_", " ").split()), ())
        with self._problems.at(name.line, name):
            if not re.fullmatch(r"\w[\w -]*", word(name)):
                raise InputError(
                    f"{quoted(name)} cannot name a profile",
                    "Use letters, digits, spaces and dashes.",
                )
            profile = self._filled(profile, as_entries(node))
        if len(self._problems.errors) > mistakes:
            return replace(profile, tiers=(Tier(1, 5, ANY_TWO, 0.25, 0.25),))
        return profile

    def _filled(self, profile: Profile, entries: Entries) -> Profile:
        entries.report_unknown(KEYS, self._problems)
        if "like" in entries:
            with self._problems.at(entries["like"].line, "like"):
                if not self.find(like := as_text(entries["like"])):
                    require_known(like, self._all)
                profile = replace(self.named(like), name=profile.name)
        profile = replace(profile, **self._chances(entries, "steal"))
        section = as_entries(entries.get("tiers", Entries()))
        if "like" not in entries and not isinstance(entries.get("tiers"), Entries):
            raise InputError("the profile has no tiers", "Under 'tiers', add '2/2: top 20%'.")
        tiers = {tier.name: tier for tier in profile.tiers}
        lines: dict[str, int] = {}
        for typed, node in section.pairs():
            with self._problems.at(typed.line, typed):
                tier = self._tier(typed, node, tiers)
                if tier.name in lines:
                    raise InputError(f"the tier {quoted(typed)} is repeated", "Join the two.")
                tiers[tier.name], lines[tier.name] = tier, typed.line
        if len(tiers) > MOST_TIERS:
            raise InputError(f"the profile has {len(tiers)} tiers", f"Keep {MOST_TIERS} at most.")
        profile = replace(profile, tiers=tuple(tiers.values()))
        for tier in profile.held:
            if tier.name in lines and not tier.hands:
                message = "earlier tiers take all of its hands. Put the strongest tier first"
                self._problems.warn(lines[tier.name], tier.name, message)
        return profile

    def _tier(self, name: Text, node: Node, earlier: Mapping[str, Tier]) -> Tier:
        """A range, or a mapping that may change part of an `earlier` tier."""
        raises_to, calls_to = _bets(name)
        entries = node if isinstance(node, Entries) else Entries(node.line)
        entries.report_unknown(("hands", *_BLUFFS), self._problems)
        bluffs = self._chances(entries, *_BLUFFS)
        hands = entries.get("hands") if entries else node
        tier = earlier.get(f"{raises_to}/{calls_to}")
        if hands is not None:
            held = self._read_range(hands, name)
            tier = replace(tier, hands=held) if tier else Tier(raises_to, calls_to, held)
        if tier is None:
            raise InputError("the tier has no hands", "Add 'hands', with a range.")
        tier = replace(tier, **bluffs)
        if tier.bluff_raise + tier.bluff_all_in > 1 + 1e-12:
            raise LineError(node.line, "the two bluffs add up to more than 100%", "Lower one.")
        return tier

    def _chances(self, entries: Entries, *fields: str) -> dict[str, Any]:
        chances = {}
        for field in fields:
            if field in entries:
                with self._problems.at(entries[field].line, field):
                    chances[field] = float(parse_probability(as_text(entries[field])))
        return chances


def _with_tiers(section: Entries) -> Entries:
    """The profiles but for those that only say how they play a whole hand."""

    def has_tiers(name: str, seen: tuple[str, ...] = ()) -> bool:
        node = section.get(name)
        if not isinstance(node, Entries) or name in seen:
            return word(name) in WITH_TIERS or word(name) not in KNOWN
        if "tiers" in node:
            return True
        like = node.get("like")
        if isinstance(like, Text) and (key(like) in section or word(like) in KNOWN):
            return has_tiers(key(like), (*seen, name))
        return not node.keys() & STREET_KEYS

    return section.only({*filter(has_tiers, section)})


def _bets(name: str) -> tuple[int, int]:
    if not (found := _TIER.fullmatch(name.strip())):
        raise InputError(
            f"{quoted(name)} is not a tier",
            "Write the last bet that it makes and the last that it calls, from 1 (a limp) to 5 "
            "(all-in), as in 2/3.",
        )
    raises_to, calls_to = map(int, found.groups())
    if raises_to > calls_to:
        raise InputError(
            f"the tier {quoted(name)} raises further than it calls",
            f"Did you mean '{calls_to}/{raises_to}'?",
        )
    return raises_to, calls_to
