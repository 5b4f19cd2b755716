"""Writing a playtest's report and CSV into the user's own folder."""

from pathlib import Path

from game.playtest import report
from game.playtest.results import Results
from scenes import folder, library
from scenes.lab.waiting import LabWork
from scenes.ui.manager import Manager


def export(manager: Manager, results: Results) -> None:
    def say_where(page: Path) -> None:
        words = f"The charts are in {page.name}, and a row for each match is in {page.stem}.csv."
        folder.say_where(manager, "Exported", words, page)

    heading = ("Exporting", "A report for any browser, and a CSV file")
    LabWork(manager, heading, lambda wanted: _write(results), say_where).begin()


def _write(results: Results) -> Path:
    page = library.dated(library.home() / "reports", results.plan.game, ".html")
    report.SHEET.check(sheet := page.with_suffix(".csv"))
    report.write_html(results, page)
    report.write_csv(results, sheet)
    return page
