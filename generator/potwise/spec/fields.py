"""The base of every kind's fields."""

import inspect
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import FrozenInstanceError
from typing import Any, ClassVar, TypeAlias, dataclass_transform

from potwise.engine.errors import InputError
from potwise.spec.names import Names
from potwise.spec.nodes import Node
from potwise.spec.numbers import Quantity
from potwise.spec.problems import MissingError
from potwise.spec.readers import Chips, Reader

DEFAULT_UNIT = "$"
Groups: TypeAlias = tuple[tuple[str, ...], ...]


class FieldErrors(InputError):  # noqa: N818
    """Everything that is wrong with one set of fields. It reads as the first of its errors."""

    def __init__(self, first: InputError, *others: InputError) -> None:
        super().__init__(first.cause, first.suggestion, field=first.field)
        self.errors = (first, *others)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class _Frozen:
    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")


class Fields(_Frozen):
    """Validated fields. Annotate each with a `Reader`, and document it with a docstring.

    A file, a drill and another kind all make a spot by calling its class with typed values: what
    a reader parses, such as a `Quantity`, or what the field then holds, such as a float.
    """

    exclusive: ClassVar[Groups] = ()
    """Groups of fields of which a spot takes one at most."""

    needs: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Fields that have no effect unless one of some others is given too."""

    unit: str = DEFAULT_UNIT
    """The unit of the amounts, unless they name their own."""

    _readers: ClassVar[Mapping[str, Reader[Any]]] = {}
    _defaults: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        declared = [
            (name, reader, vars(base))
            for base in reversed(cls.__mro__)
            for name, annotation in inspect.get_annotations(base).items()
            for reader in getattr(annotation, "__metadata__", ())
            if isinstance(reader, Reader)
        ]
        owners = {name: owner for name, _, owner in declared}
        cls._readers = {name: reader for name, reader, _ in declared}
        cls._defaults = {name: owner[name] for name, owner in owners.items() if name in owner}
        super().__init_subclass__()

    def __init__(self, *, unit: str = DEFAULT_UNIT, **given: Any) -> None:
        if unknown := given.keys() - self.readers():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        self._given: Mapping[str, Any]
        given = {field: value for field, value in given.items() if value is not None}
        units = {value.unit: field for field, value in _amounts(given) if value.unit is not None}
        errors = self.incomplete(given)
        if len(units) > 1:
            both_units = " and ".join(written or "chips" for written in units)
            cause, field = f"amounts are in {both_units}", list(units.values())[-1]
            errors.append(InputError(cause, "Use one unit in a scenario.", field=field))
        held = {**self._defaults, "unit": next(iter(units), unit)}
        held |= {field: given[field] for field in ("board", "blinds") if field in given}
        for field, reader in self.readers().items():
            if field in given:
                try:
                    held[field] = reader.resolve(given[field], held)
                except InputError as error:
                    error.field = error.field or field
                    errors.append(error)
                    held.pop(field, None)
        if errors:
            raise FieldErrors(*errors)
        vars(self).update(held, _given=given)
        try:
            self.check()
        except InputError as error:
            raise FieldErrors(error) from None

    @property
    def given(self) -> Mapping[str, Any]:
        """The fields that were given, as they were given: a share is still a share."""
        return self._given

    def is_share(self, field: str) -> bool:
        """Whether an amount was given as a share. Its field holds chips all the same."""
        return isinstance(amount := self.given.get(field), Quantity) and amount.is_share

    def check(self) -> None:
        """Raise `InputError` if the fields do not fit together. This must be quick."""

    def doubts(self) -> Iterator[InputError]:
        """What is possible, but more likely a slip. A file gets a warning; a drill draws again."""
        if self.unit == "bb" and (blinds := self.given.get("blinds")) and blinds.big != 1:
            cause = (
                "the unit is bb, but an amount with no 'bb' is read on the scale of these blinds"
            )
            yield InputError(cause, "Write 0.5/1, or give another unit.", field="blinds")
        for field, reader in self.readers().items():
            if isinstance(reader, Chips) and reader.share_of and not self.is_share(field):
                amount, whole = getattr(self, field), getattr(self, reader.share_of)
                if isinstance(amount, float) and whole and 0 < amount < min(1, whole / 40):
                    share = f"For a share, write {100 * amount:g}%."
                    yield InputError(
                        f"{amount:g} is read as an amount of chips", share, field=field
                    )

    def unused(self) -> Iterator[InputError]:
        """What was given and changes nothing here. It is a warning if no spot has a use for it."""
        for field, others in self.needs.items():
            if self.given.get(field) not in (None, ()) and not self.given.keys() & set(others):
                yield no_effect(field, f"without '{others[0]}'")

    def readings(self) -> Iterator[str]:
        """How words that leave something open were read. `check` shows each sentence."""
        yield from ()

    def require(self, *fields: str, suggestion: str = "") -> None:
        """Raise unless each of `fields` has a value."""
        for field in fields:
            if getattr(self, field) in (None, ()):
                raise _missing(field, suggestion)

    def inputs(self) -> dict[str, object]:
        """The fields that were given, as JSON."""
        return {
            field: reader.export(getattr(self, field))
            for field, reader in self.readers().items()
            if field in self.given
        }

    @classmethod
    def readers(cls) -> Mapping[str, Reader[Any]]:
        """Each field's reader, in the order declared."""
        return cls._readers

    @classmethod
    def rivals(cls, field: str, given: Collection[str]) -> list[str]:
        """The fields in `given` that cannot stand beside `field`."""
        groups = (group for group in cls.exclusive if field in group)
        return [other for group in groups for other in group if other != field and other in given]

    @classmethod
    def incomplete(cls, given: Collection[str]) -> list[InputError]:
        """What is wrong with giving just these fields, whatever their values."""
        errors = [
            InputError(f"'{both[0]}' and '{both[1]}' are both given", "Keep one.", field=both[1])
            for group in cls.exclusive
            if len(both := [field for field in group if field in given]) > 1
        ]
        required = (field for field in cls.readers() if field not in cls._defaults)
        return errors + [_missing(field) for field in required if field not in given]

    @classmethod
    def implied_by(cls, names: Names) -> dict[str, Node]:
        """Fields that a file gives by what it defines, unless a scenario gives its own."""
        return {}

    @classmethod
    def parse(cls, typed: Mapping[str, Node], names: Names) -> dict[str, Any]:
        """The values of the fields that can be read. Mistakes go to `names.problems`."""
        values = {}
        for field, reader in cls.readers().items():
            if field in typed:
                with names.problems.at(typed[field].line, field):
                    values[field] = reader.parse(typed[field], names, field)
        return values


def _amounts(values: Mapping[str, Any]) -> Iterator[tuple[str, Quantity]]:
    """Those that can set the unit. Beside blinds of 1/2, `20bb` is only a way to write 40."""
    blinds = values.get("blinds")
    converts = blinds and (blinds.big != 1 or blinds.unit not in (None, "bb"))
    for field, value in values.items():
        amount = getattr(value, "amount", value)
        if isinstance(amount, Quantity) and not (converts and amount.unit == "bb"):
            yield field, amount


def unit_doubts(values: Mapping[str, Any], stated: str) -> Iterator[tuple[str, str]]:
    """Each field whose own unit would carry bare amounts with it, and a warning."""
    bare = [field for field, one in _amounts(values) if one.unit is None and not one.is_share]
    for field, amount in _amounts(values):
        if bare and amount.unit not in (None, stated):
            doubt = f"all this scenario's amounts are read in {amount.unit or 'chips'}"
            yield field, f"{doubt}. Give '{bare[0]}' that unit too"


def refuse_what_is_dealt(drawn: Collection[str], dealt: Iterable[str], what: str) -> None:
    """Raise if a drill that deals whole hands or rivers is also given a part of one."""
    if told := set(drawn).intersection(dealt):
        cause = f"the drill deals whole {what}, so this is dealt too"
        raise FieldErrors(MissingError(cause, "Remove it.", field=min(told)))


def no_effect(field: str, when: str) -> InputError:
    """For `Fields.unused`."""
    return InputError(f"this has no effect {when}", "Remove it, or add what it needs.", field=field)


def _missing(field: str, suggestion: str = "") -> MissingError:
    return MissingError("this field is missing", suggestion or f"Add '{field}'.", field=field)
