"""Lag polynomials, 1 − c₁z − … − cₖzᵏ, and where their roots lie."""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine

MAX_ORDER = 5
_ROOT_SWEEPS = 100
_ROOT_PRECISION = 1e-13


class Polynomial:
    order: int
    terms: Annotated[list[float], MAX_ORDER]  # c₁ first


class Factoring:
    """Working space."""

    partials: Polynomial
    inverse_roots: Annotated[list[complex], MAX_ORDER]
    product: Annotated[list[complex], MAX_ORDER + 1]


@inlined
def add_partial(polynomial: Polynomial, order: int, partial: float) -> None:
    """Levinson's step: from an autoregression of `order` to the next, given that partial autocorrelation."""
    terms = polynomial.terms
    for low in range((order + 1) // 2):
        high = order - 1 - low
        terms[low], terms[high] = terms[low] - partial * terms[high], terms[high] - partial * terms[low]
    terms[order] = partial


@subroutine
def roots_exceed(polynomial: Polynomial, radius: float, work: Factoring) -> bool:
    """Whether every root lies beyond `radius`, by undoing Levinson's steps.

    If so, and the radius is 1, `work.partials` holds the partial autocorrelations.
    """
    terms, power = work.partials.terms, 1.0
    for index in range(polynomial.order):
        power *= radius
        terms[index] = polynomial.terms[index] * power
    for order in range(polynomial.order - 1, -1, -1):
        partial = terms[order]
        if not abs(partial) < 1:
            return False
        add_partial(work.partials, order, -partial)
        terms[order] = partial
        for index in range(order):
            terms[index] /= 1 - partial * partial
    return True


@subroutine
def reflect_roots(polynomial: Polynomial, work: Factoring) -> None:
    """Move each root inside the unit circle to its reciprocal, which keeps the autocorrelations."""
    _find_inverse_roots(polynomial, work)
    product = work.product
    product[0] = 1
    for index in range(polynomial.order):
        factor = work.inverse_roots[index]
        if _squared_size(factor) > 1:
            factor *= 1 / _squared_size(factor)
        product[index + 1] = 0
        for power in range(index + 1, 0, -1):
            product[power] -= factor * product[power - 1]
    for index in range(polynomial.order):
        polynomial.terms[index] = -product[index + 1].real


@inlined
def _find_inverse_roots(polynomial: Polynomial, work: Factoring) -> None:
    """The zeros of zᵏ − c₁zᵏ⁻¹ − … − cₖ, all at once, by the Durand–Kerner iteration."""
    roots = work.inverse_roots
    for index in range(polynomial.order):
        roots[index] = complex(math.cos(index + 0.5), math.sin(index + 0.5))
    for _ in range(_ROOT_SWEEPS):
        settled = True
        for index in range(polynomial.order):
            root = roots[index]
            value = slope = 1 + 0j
            for other in range(polynomial.order):
                value = value * root - polynomial.terms[other]
                if other != index:
                    slope *= root - roots[other]
            correction = value * slope.conjugate() * (1 / _squared_size(slope))
            roots[index] = root - correction
            if _squared_size(correction) > _ROOT_PRECISION**2 * (1 + _squared_size(root)):
                settled = False
        if settled:
            return


@inlined
def _squared_size(number: complex) -> float:
    return number.real * number.real + number.imag * number.imag
