"""Opponents: a profile's main figures as a form, saved into a scenario file's own text."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from potwise.app.context import typed, workspace
from potwise.app.workspace import MY_HANDS, Draft, names_in
from potwise.engine.errors import InputError
from potwise.spec.amending import amended
from potwise.spec.numbers import parse_number
from potwise.spec.profile_figures import Trait, stated_base, traits, with_traits
from potwise.spec.profile_names import DEFAULT
from potwise.spec.words import quoted, slug

routes = Blueprint("profile_form", __name__)


@routes.get("/opponents")
def show() -> str:
    return _form(typed("name", DEFAULT))


@routes.post("/opponents")
def save() -> Response | tuple[str, int]:
    file, name = typed("file"), typed("name")
    text = workspace().read(file).text
    try:
        known = _traits(text, file, name)
        text = with_traits(text, name, known, {one.name: _number(one) for one in known})
        if typed("like") not in ("", stated_base(text, name)):
            text = amended(text, ("profiles", name, "like"), typed("like"))
        _save(file, text)
    except InputError as error:
        return _form(name, str(error)), 400
    return redirect(url_for(".show", file=file, name=name, saved=1), 303)


@routes.post("/opponents/new")
def add() -> Response | tuple[str, int]:
    file, name, like = typed("file"), slug(typed("new"))[:40], typed("name")
    text = workspace().read(file).text
    try:
        if not name or name in names_in(text, file).styles:
            cause = f"there is already a profile {quoted(name)}" if name else "the name is empty"
            raise InputError(cause, "Give the player a name of their own.")
        _save(file, amended(text, ("profiles", name, "like"), like))
    except InputError as error:
        return _form(like, str(error)), 400
    return redirect(url_for(".show", file=file, name=name), 303)


def _form(name: str, mistake: str = "") -> str:
    """After a mistake the form keeps what was typed, and the version that it was typed against."""
    file = typed("file", MY_HANDS)
    draft = workspace().read(file)
    profiles = names_in(draft.text, file).styles.names()
    like = typed("like", stated_base(draft.text, name))
    return render_template(
        "app/opponents.html",
        file=file,
        files=workspace().scenario_files(),
        version=typed("version", draft.version),
        name=name,
        like=like,
        bases=[
            (one, one) for one in dict.fromkeys((like, *profiles)) if one == like or one != name
        ],
        profiles=profiles,
        traits=_traits(draft.text, file, name),
        entered=request.form,
        mistake=mistake,
    )


def _save(file: str, text: str) -> None:
    names_in(text, file)
    workspace().save(file, Draft(text, typed("version")))


def _traits(text: str, file: str, name: str) -> list[Trait]:
    return traits(text, name, names_in(text, file).styles.named(name))


def _number(trait: Trait) -> float:
    if not (text := typed(trait.name).removesuffix("%")):
        return trait.value
    try:
        return float(parse_number(text))
    except InputError as error:
        raise InputError(f"{trait.path[0]}, {trait.label.lower()}: {error}") from None
