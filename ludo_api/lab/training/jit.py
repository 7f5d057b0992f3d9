"""How the inner loops of training are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from ludo_api.house.evaluation.features import Floats

_CACHE_LINE_BYTES = 64

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first call. The function may allocate nothing: callers hand it its arrays.

    That lets Numba drop reference counting, which otherwise costs more than the arithmetic.
    """
    options: dict[str, Any] = {
        "fastmath": True,
        "error_model": "numpy",
        "_nrt": False,
        "forceinline": True,
    }
    return cast(Function, numba.njit(**options)(function))


def aligned_zeros(count: int) -> Floats:
    """An array that starts on a cache line, so that no vector load straddles two."""
    room = np.zeros(count + _CACHE_LINE_BYTES, dtype=np.float32)
    start = -room.ctypes.data % _CACHE_LINE_BYTES // room.itemsize
    return room[start : start + count]
