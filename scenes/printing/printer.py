"""The job of printing a plan to a PDF."""

import os
import tempfile
from pathlib import Path

from game import BadFile
from game.files import disk
from game.files.outputs import nearest_folder
from scenes.printing import last_print
from scenes.printing.pages import Plan
from scenes.printing.pdf import PRINT, Document
from scenes.printing.press import Done, Job, Press


def check(path: Path) -> None:
    """Raises BadFile unless a print may be written there."""
    PRINT.check(path)
    if path.suffix.lower() != ".pdf":
        raise BadFile(f"A print is a PDF, so its name must end in .pdf, and {path} does not.")


def print_to(path: Path, plan: Plan) -> Job:
    """Raises BadFile."""
    check(path)
    place, press, sides = Path(os.path.realpath(path)), Press(plan.pack, plan.options.bleed), plan.sides()
    with disk.writing(path), tempfile.TemporaryFile(dir=nearest_folder(place)) as spool:
        document = Document(plan, spool)
        for done, (side, picture) in enumerate(press.pictures(sides), 1):
            document.add_picture(side, picture)
            yield done / len(sides)
        for page in plan.pages():
            document.add_page(page)
            yield 1
        check(path)
        place.parent.mkdir(parents=True, exist_ok=True)
        with disk.replacing(place) as draft, draft.open("wb") as file:
            document.write(file)
    words = f"{plan.summary()} {plan.advice()}"
    try:
        last_print.remember(plan.pack, plan.options)
    except BadFile as trouble:
        words += f" Taletop will not remember this print. {trouble}"
    return Done(words, press.faults)
