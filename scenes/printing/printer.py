"""The job of printing a plan to a PDF."""

import os
import tempfile
from pathlib import Path

from game import BadFile
from game.files import disk
from game.files.outputs import nearest_folder
from scenes.printing import last_print
from scenes.printing.pack import Job
from scenes.printing.pages import Plan
from scenes.printing.pdf import PRINT, Document


def check(path: Path) -> None:
    """Raises BadFile unless a print may be written there."""
    PRINT.check(path)
    if path.suffix.lower() != ".pdf":
        raise BadFile(f"A print is a PDF, so its name must end in .pdf, and {path} does not.")


def print_to(path: Path, plan: Plan) -> Job:
    """Raises BadFile."""
    check(path)
    place, done, sides = Path(os.path.realpath(path)), 0, plan.total * (1 + plan.options.backs)
    with disk.writing(path), tempfile.TemporaryFile(dir=nearest_folder(place)) as spool:
        document = Document(plan, spool)
        for page in plan.pages():
            for card in page.cards:
                document.add_picture(card.side)
                done += 1
                yield done / sides
            document.add_page(page)
        check(path)
        place.parent.mkdir(parents=True, exist_ok=True)
        with disk.replacing(place) as draft, draft.open("wb") as file:
            document.write(file)
    words = f"{plan.summary()} {plan.advice()}"
    try:
        last_print.remember(plan.pack, plan.options)
    except BadFile as trouble:
        return f"{words} Taletop will not remember this print. {trouble}"
    return words
