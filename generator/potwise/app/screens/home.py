"""The first screen, and what every screen shares: the styles, and the progress of long work."""

from flask import Blueprint, Response, abort, render_template

from potwise.app.context import tasks, workspace
from potwise.app.uploads import HISTORIES
from potwise.app.workspace import MY_HANDS
from potwise.engine.cards import parse_cards
from potwise.outputs import templating

routes = Blueprint("home", __name__)
_POLL_SECONDS = 0.4
_SHEETS = ("frame", "controls", "entering", "lists", "editor")


@routes.get("/")
def start() -> str:
    return render_template(
        "app/home.html",
        fan=parse_cards("As Kh"),
        folder=workspace().root,
        has_histories=any(workspace().root.glob(f"{HISTORIES}/[!.]*")),
        has_cards=(workspace().root / MY_HANDS).exists(),
    )


@routes.get("/app.css")
def styles() -> Response:
    own = (f"app/styles/{name}.css" for name in _SHEETS)
    sheets = templating.screen_styles("leaks/report.css", *own)
    return Response(str(sheets), mimetype="text/css", headers={"Cache-Control": "max-age=3600"})


@routes.get("/tasks/<int:number>")
def task_state(number: int) -> dict[str, object]:
    """It answers as soon as the task ends, or else after a moment."""
    if not (task := tasks().find(number)):
        return {"state": "stopped"}
    task.ended.wait(_POLL_SECONDS)
    return {"state": task.state, "stage": task.stage, "share": task.share, "error": task.error}


@routes.post("/tasks/<int:number>")
def stop_task(number: int) -> dict[str, object]:
    tasks().stop(tasks().find(number) or abort(404))
    return task_state(number)
