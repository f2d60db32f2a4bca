"""The jinja environment and the style sheets that every output shares."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from potwise.outputs.drawings import prose_columns
from potwise.outputs.drawings.axes import Axes
from potwise.outputs.drawings.card_back import abridged, fold
from potwise.outputs.drawings.felt import seat_places
from potwise.outputs.drawings.lettering import lettering
from potwise.outputs.drawings.painted_grid import paint
from potwise.outputs.faces import face
from potwise.resources import shipped

TEMPLATES = shipped("templates")


@cache
def environment(on_paper: bool = False) -> Environment:
    """`on_paper` lets a figure draw itself in a way that is quicker to print."""
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    templates.globals["on_paper"] = on_paper
    templates.filters.update(
        abridged=abridged,
        axes=Axes,
        face=face,
        fold=fold,
        lettering=lettering,
        paint=paint,
        prose_columns=prose_columns,
        seat_places=seat_places,
    )
    templates.filters["css_percent"] = lambda share: f"{round(100 * share, 1):g}%"
    return templates


def render(template: str, **values: object) -> str:
    return environment(template.startswith("print/")).get_template(template).render(values)


def macros(template: str) -> Any:
    """A template's macros, to be called as functions."""
    return environment().get_template(template).module


def styles(*sheets: str) -> Markup:
    """The styles of questions and figures, followed by an output's own `sheets`."""
    figures = sorted((TEMPLATES / "figures").glob("*.css"))
    paths = [TEMPLATES / "theme.css", TEMPLATES / "parts.css", *figures]
    paths += [TEMPLATES / sheet for sheet in sheets]
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in paths))


def screen_styles(*sheets: str) -> Markup:
    """`styles` for a screen, by day and night."""
    return styles("night.css", "screen.css", *sheets)
