"""Filling in the templates of all pages and reports. Whatever goes in stays text."""

from datetime import date

import jinja2

from evenhand._version import __version__


def figure(number: float | None, form: str = ".0f") -> str:
    return "–" if number is None else format(number, form)


def p_text(p: float | None) -> str:
    """An exact p such as .0625 is rounded up, as by hand."""
    return "–" if p is None else "< .001" if p < 0.0005 else f"{p + 1e-12:.3f}".removeprefix("0")


TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("evenhand.report"), autoescape=True, undefined=jinja2.StrictUndefined
)
TEMPLATES.filters.update(figure=figure, p=p_text)


def render(template: str, /, **values: object) -> str:
    return TEMPLATES.get_template(template).render(values, version=__version__, today=date.today())
