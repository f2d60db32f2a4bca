"""Sixteen floats that compiled code treats as one number, and how the kernels are compiled.

Everything that reaches into numba is here, for three reasons:

- The kernels add rows that are picked from tables, and turn tiles of 16 by 16. No compiler
  vectorises that by itself, so `Lanes` is LLVM's own vector type. LLVM fits it to any processor.
- The private switch `_nrt=False` drops reference counts from array views. They are atomic, so they
  cost more than the arithmetic, and make two threads wait for each other.
- Before it loads cached code, numba sets up all that it can compile, scipy included. That takes
  half a second, and the kernels call none of it, so `_QuickCache` leaves it out.

Nothing is fused or reordered, as `fastmath` would allow, so every processor gives the same bits.
"""

import operator
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, Protocol, Self, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import caching, event, types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Rows: TypeAlias = NDArray[np.float32]
"""A contiguous array whose last axis is `WIDTH` long. A row's number counts through the others."""

WIDTH = 16


class Lanes(Protocol):
    def __add__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...
    def __mul__(self, other: Self, /) -> Self: ...
    def __truediv__(self, other: Self, /) -> Self: ...


_compiled = partial(numba.njit, nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)


class _QuickCache(caching.FunctionCache):
    def load_overload(self, signature: Any, context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)  # type: ignore[no-untyped-call]


def kernel(function: Function) -> Function:
    """Compiled on first use. The code is kept beside the source, or else in the user's cache."""
    compiled: Any = _compiled()(function)
    with suppress(RuntimeError):  # Neither folder can be written.
        compiled._cache = _QuickCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """Part of a kernel, which Python cannot call."""
    return cast(Function, _compiled(no_cpython_wrapper=True)(function))


def inlined(function: Function) -> Function:
    """A subroutine that is copied into its callers, as a call would copy each of its arrays."""
    return cast(Function, _compiled(no_cpython_wrapper=True, forceinline=True)(function))


def on_compiling(notify: Callable[[], None]) -> AbstractContextManager[object]:
    """While it lasts, `notify` is called as each function is compiled, and not for cached code."""

    class Listener(event.Listener):
        def on_start(self, event: object) -> None:
            notify()

        def on_end(self, event: object) -> None:
            pass

    return cast(AbstractContextManager[object], event.install_listener("numba:compile", Listener()))


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
register_model(_LanesType)(partial(models.PrimitiveModel, be_type=_VECTOR))


def _intrinsic(typed: Callable[..., Any]) -> Callable[..., Any]:
    return intrinsic(typed)


def _address(context: Any, builder: Any, kind: Any, rows: Any, row: Any) -> Any:
    first = context.make_array(kind)(context, builder, rows).data
    return builder.gep(builder.bitcast(first, _VECTOR.as_pointer()), [row])


def _shuffle(builder: Any, first: Any, second: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), WIDTH)(picks))


def _load(_: Any, rows: Any, row: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, given: Any) -> Any:
        return builder.load(_address(context, builder, rows, *given), align=4)

    return _LANES(rows, types.intp), code


def _store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, given: Any) -> None:
        builder.store(given[2], _address(context, builder, rows, *given[:2]), align=4)

    return types.void(rows, types.intp, _LANES), code


def _splat(_: Any, number: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, given: Any) -> Any:
        one = builder.insert_element(_VECTOR(None), given[0], ir.IntType(32)(0))
        return _shuffle(builder, one, one, [0] * WIDTH)

    return _LANES(types.float32), code


def _transpose(
    _: Any, target: Any, at: Any, source: Any, offset: Any, picks: Any, first: Any
) -> Any:
    def code(context: Any, builder: Any, _: Any, given: Any) -> None:
        into, at, rows, offset, numbers, first = given
        start = builder.gep(context.make_array(picks)(context, builder, numbers).data, [first])
        tile = []
        for lane in range(WIDTH):
            pick = builder.zext(builder.load(builder.gep(start, [at.type(lane)])), at.type)
            row = _address(context, builder, source, rows, builder.add(offset, pick))
            tile.append(builder.load(row, align=4))
        half = WIDTH // 2
        zips = [[n // 2 + n % 2 * WIDTH + upper for n in range(WIDTH)] for upper in (0, half)]
        for _ in range(half.bit_length()):  # Four perfect shuffles turn the tile.
            pairs = zip(tile[:half], tile[half:], strict=True)
            tile = [_shuffle(builder, *pair, order) for pair in pairs for order in zips]
        for lane, turned in enumerate(tile):
            row = _address(context, builder, target, into, builder.add(at, at.type(lane)))
            builder.store(turned, row, align=4)

    return types.void(target, types.intp, source, types.intp, picks, types.intp), code


def _lane_by_lane(emit: Callable[[Any, Any, Any], Any]) -> Callable[[Lanes, Lanes], Lanes]:
    def typed(_: Any, first: Any, second: Any) -> Any:
        return _LANES(_LANES, _LANES), lambda _, builder, __, given: emit(builder, *given)

    return _intrinsic(typed)


def _define(symbol: Callable[..., Any], instruction: Callable[[Any, Any, Any], Any]) -> None:
    operation = _lane_by_lane(instruction)

    def typed(first, second):  # type: ignore[no-untyped-def]  # numba compares the signatures
        return (lambda first, second: operation(first, second)) if first == _LANES else None

    overload(symbol)(typed)


_define(operator.add, ir.IRBuilder.fadd)
_define(operator.sub, ir.IRBuilder.fsub)
_define(operator.mul, ir.IRBuilder.fmul)
_define(operator.truediv, ir.IRBuilder.fdiv)

load: Callable[[Rows, int], Lanes] = _intrinsic(_load)
store: Callable[[Rows, int, Lanes], None] = _intrinsic(_store)
splat: Callable[[float], Lanes] = _intrinsic(_splat)
"""The same number in every lane."""
transpose: Callable[[Rows, int, Rows, int, NDArray[np.unsignedinteger], int], None] = _intrinsic(
    _transpose
)
"""(target, at, source, offset, picks, first): the 16 rows of `source` at `offset + picks[first:]`
become the columns of the 16 rows of `target` from `at`."""
larger = _lane_by_lane(lambda build, a, b: build.select(build.fcmp_ordered(">", a, b), a, b))
smaller = _lane_by_lane(lambda build, a, b: build.select(build.fcmp_ordered("<", a, b), a, b))
equal = _lane_by_lane(lambda build, a, b: build.uitofp(build.fcmp_ordered("==", a, b), _VECTOR))
"""1 in the lanes that are equal, and 0 in the others."""
