"""How the searches are compiled.

Compiled code allocates nothing: its callers hand it arrays. That lets numba leave out reference
counting, which would otherwise cost more than the searches' own work.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_SOURCES = sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
)


def compiled(function: Function) -> Function:
    """A function that Python calls. Other threads run meanwhile, and its code is kept on disk."""
    # numba notices a change to the function's own file only, but files its code under this name.
    function.__qualname__ += _SOURCES.hexdigest()[:12]
    return cast(Function, _njit(function, cache=True, nogil=True, error_model="numpy", _nrt=False))


def inlined(function: Function) -> Function:
    """A function that only compiled code can call."""
    no_wrappers = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(
        Function, _njit(function, forceinline=True, error_model="numpy", _nrt=False, **no_wrappers)
    )
