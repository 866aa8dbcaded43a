"""Compiling a function once, apart from its callers.

Left alone, LLVM unrolls the models' short loops and copies them into every caller, at each level of the
optimisers. That takes minutes to compile. numba has no option against it, so its lowering is extended.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering

from evenhand.engine._compiled import _OPTIONS

_Function = TypeVar("_Function", bound=Callable[..., Any])


def subroutine(function: _Function) -> _Function:
    """Compile a function that only compiled code calls, and keep it small and out of line."""
    return cast(
        _Function, numba.njit(pipeline_class=_Compiler, forceinline=False, no_cpython_wrapper=True, **_OPTIONS)(function)
    )


class _Lower(Lower):  # type: ignore[misc]
    def pre_lower(self) -> None:
        super().pre_lower()
        self.function.attributes.add("noinline")
        self.function.attributes.add("optsize")


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(NativeLowering):  # type: ignore[misc]
    _name = "evenhand_subroutine_lowering"
    lowering_class = _Lower


class _Compiler(CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [
            (_Lowering if step is NativeLowering else step, text) for step, text in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]
