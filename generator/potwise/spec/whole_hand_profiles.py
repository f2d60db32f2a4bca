"""Profiles as players of a whole hand: a file's own, and those that ship."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from potwise.engine.errors import InputError
from potwise.engine.opponents.postflop_style import PostflopStyle
from potwise.engine.opponents.preflop_style import PreflopStyle
from potwise.engine.opponents.styles import Style
from potwise.engine.profiles import Profile
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_text
from potwise.spec.postflop_habits import read_postflop, shipped_postflop
from potwise.spec.preflop_profiles import ReadRange, read_preflop, shipped_preflop
from potwise.spec.problems import Problems
from potwise.spec.profile_names import (
    AFTER_THE_FLOP,
    DEFAULT,
    KEYS,
    KNOWN,
    OTHER_NAMES,
    SHIPPED,
    Section,
    require_known,
    whole_hand_names,
)
from potwise.spec.words import key, quoted, suggest, word


def shipped_style(name: str = DEFAULT) -> Style:
    return _shipped_style(name)  # so that the default is one object, named or not


@cache
def _shipped_style(name: str) -> Style:
    return _Shipped(name)


class _Shipped(Style):
    """Its charts are read only once it plays a hand."""

    def __init__(self, name: str) -> None:
        vars(self).update(name=name, usual=None if name == DEFAULT else shipped_style())

    def __reduce__(self) -> tuple[Callable[[str], Style], tuple[str]]:
        return shipped_style, (self.name,)

    @cached_property
    def preflop(self) -> PreflopStyle:
        return shipped_preflop(self.name)

    @cached_property
    def postflop(self) -> PostflopStyle:
        return shipped_postflop()[self.name]


class Styles:
    """`tiers` finds a profile that has tiers of hands."""

    def __init__(
        self,
        section: Entries,
        tiers: Callable[[str], Profile | None],
        read_range: ReadRange,
        problems: Problems,
    ) -> None:
        self._section, self._tiers = section, tiers
        self._read_range, self._problems = read_range, problems
        self._own = Section(section, self._style)

    def __contains__(self, name: str) -> bool:
        return key(name) in self._section or word(name) in KNOWN

    def names(self) -> list[str]:
        return whole_hand_names(self._section)

    def check(self, names: Iterable[str]) -> None:
        """Report the mistakes of some of the file's profiles."""
        for spelt in names:
            with self._problems.at(self._section[spelt].line, self._section.typed[spelt]):
                self.named(spelt)

    def named(self, name: str) -> Style:
        """Another name of a shipped profile, such as `reg`, is the file's own one if it has one."""
        usual = OTHER_NAMES.get(word(name), name)
        return self._own.find(name) or self._own.find(usual) or self._shipped(name)

    def _shipped(self, name: str) -> Style:
        spelt = OTHER_NAMES.get(word(name), word(name))
        if spelt in SHIPPED:
            return shipped_style(spelt)
        if spelt not in AFTER_THE_FLOP or (tiers := self._tiers(spelt)) is None:
            raise InputError(f"unknown profile {quoted(name)}", suggest(word(name), self.names()))
        preflop = shipped_style().preflop.with_tiers(tiers)
        return Style(spelt, preflop, shipped_style(AFTER_THE_FLOP[spelt]).postflop, shipped_style())

    def _style(self, name: Text, node: Node) -> Style:
        entries, spelt = as_entries(node), word(name)
        base = shipped_style(spelt if spelt in SHIPPED else AFTER_THE_FLOP.get(spelt, DEFAULT))
        has_tiers = bool(entries.keys() & {"tiers", "steal"})
        if spelt in AFTER_THE_FLOP and not has_tiers:
            base = self._shipped(spelt)  # with the tiers that ship
        if "like" in entries:
            with self._problems.at(entries["like"].line, "like"):  # so that it is told once
                require_known(like := as_text(entries["like"]), self._section)
                is_own = word(like) == spelt or (
                    key(like) not in self._section and OTHER_NAMES.get(word(like)) == spelt
                )
                base = base if is_own else self.named(like)
        preflop = base.preflop
        if not has_tiers:
            entries.report_unknown(KEYS, self._problems)
        elif tiers := self._tiers(name):
            preflop = preflop.with_tiers(tiers)
        if "preflop" in entries:
            preflop = read_preflop(entries["preflop"], preflop, self._read_range, self._problems)
        postflop = read_postflop(entries, base.postflop, self._problems)
        return Style(" ".join(name.replace("_", " ").split()), preflop, postflop, shipped_style())
