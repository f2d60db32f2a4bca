"""Fields that name a profile or one of its actions."""

from typing import Any, TypeVar

from potwise.engine.profiles import ACTIONS, Profile, TierAction
from potwise.lesson.labels import label
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_text
from potwise.spec.players import parse_action
from potwise.spec.readers import Reader
from potwise.spec.words import word

Named = TypeVar("Named", Profile, TierAction)


class _ByName(Reader[Named]):
    def spell(self, value: Named) -> str:
        return word(value.name)

    def export(self, resolved: Named) -> str:
        return resolved.name


@label.register(_ByName)
def _in_words(reader: _ByName[Named], value: Named, unit: str) -> str:
    return value.name


class ProfileName(_ByName[Profile]):
    def parse(self, node: Node, names: Names, field: str) -> Profile:
        return names.profiles.named(as_text(node))


class ActionName(_ByName[TierAction]):
    def parse(self, node: Node, names: Names, field: str) -> TierAction:
        return parse_action(as_text(node))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": [action.name for action in ACTIONS]}
