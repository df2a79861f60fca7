"""Sets of slots, kept as the bits of a number. Only compiled code can call these."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

from solver.compiling import inlined


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """A function of one number that compiles to a single machine instruction."""

    def typed(_context: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
_zeros_above = _instruction(lambda builder, bits: builder.ctlz(bits, false_bit))


@inlined
def highest(bits: int) -> int:
    """-1 for the empty set."""
    return 63 - _zeros_above(bits)


@inlined
def below(slot: int) -> int:
    """Every slot before this one."""
    return (1 << slot) - 1
