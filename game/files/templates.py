"""Jinja templates, from assets/templates."""

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment


def render(name: str, /, **context: object) -> str:
    """An autoescaped Jinja template, from assets/templates."""
    return _environment().get_template(name).render(context)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # a launch should not pay for it

    loader = FileSystemLoader(str(resources.files("assets") / "templates"))
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
