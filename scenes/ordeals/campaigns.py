"""The user's campaigns, each known by its file's name, and how they follow their matches. It raises BadFile."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from game import BadFile, Match
from game.arbiter.replay import Replay
from game.core import words
from game.files import disk, saves
from game.matches import open_save
from game.ordeals import campaign_file
from game.ordeals.campaign import LONGEST_NAME, Campaign, Episode, founded_on
from game.ordeals.campaign_file import SUFFIX
from game.ordeals.view import OrdealView
from game.session import Session
from scenes.storage import user_folder


def _files() -> dict[str, Path]:
    """The one played last comes first."""
    paths = (user_folder.home() / "campaigns").glob(f"*{SUFFIX}")
    return {path.stem: path for path in sorted(paths, key=user_folder.last_saved, reverse=True)}


def _file(key: str) -> Path:
    """A key may come from a stranger's save, so it is looked up and never made into a path."""
    if path := _files().get(key):
        return path
    raise BadFile("That campaign has been deleted.")


def every() -> dict[str, Campaign | BadFile]:
    found: dict[str, Campaign | BadFile] = {}
    for key, path in _files().items():
        try:
            found[key] = campaign_file.read(path)
        except BadFile as trouble:
            found[key] = trouble
    return found


def start(campaign: Campaign) -> str:
    path = user_folder.home() / "campaigns" / f"{uuid4().hex[:12]}{SUFFIX}"
    campaign_file.write(path, campaign)
    return path.stem


def unused_name(wanted: str) -> str:
    taken = {each.name for each in every().values() if isinstance(each, Campaign)}
    return words.unused_name(wanted, taken, LONGEST_NAME)


def change(key: str, how: Callable[[Campaign], Campaign]) -> Campaign:
    """Applied to the file as it is now, which another Taletop may have changed."""
    before = campaign_file.read(path := _file(key))
    if (after := how(before)) != before:
        campaign_file.write(path, after)
    return after


def delete(key: str) -> None:
    with disk.writing(path := _file(key)):
        path.unlink()
        disk.previous_of(path).unlink(missing_ok=True)


def previous(key: str) -> Campaign | None:
    """As it was before its last change, if that can be read."""
    with suppress(BadFile):
        return campaign_file.read(disk.previous_of(_file(key)))
    return None


def restore(key: str) -> None:
    """Go back to the previous copy. The damaged file is kept beside it."""
    campaign = campaign_file.read(disk.previous_of(path := _file(key)))
    with disk.writing(path):
        saves.set_aside(path)
    campaign_file.write(path, campaign)


def follow(session: Session) -> str | None:
    """Bring a match's campaign up to date with it, if it has one. Returns why it will not count, if it will not."""
    view, save = session.view(None), session.saver.path
    if isinstance(view, OrdealView) and view.campaign and view.campaign.key in _files() and save:
        load(view.campaign.key)  # first, so that a branch never takes the place of a result not yet recorded
        campaign = _follow(view.campaign.key, replay := session.replay(), save.name)
        if any(each.deal == replay.deal and each.save != save.name for each in campaign.finished):
            return (
                f"The campaign “{campaign.name}” already has an ending for this Ordeal. This game is only a what-if: "
                "it will not change the party or its history."
            )
    return None


def _follow(key: str, replay: Replay, save: str) -> Campaign:
    view = replay.view(replay.length, None)
    if not (isinstance(view, OrdealView) and view.campaign and view.campaign.key == key):
        return campaign_file.read(_file(key))
    members = view.campaign.members
    return change(key, lambda campaign: campaign.following(view, members, replay.deal, save))


def load(key: str) -> Campaign:
    """With the result of any match that ended in a crash, and without any that was deleted unfinished."""
    campaign = campaign_file.read(_file(key))
    for episode in campaign.history:
        if episode.ending:
            continue
        if replay := replay_of(episode):
            campaign = _follow(key, replay, episode.save)
        elif not save_of(episode):
            campaign = change(key, partial(Campaign.forgetting, deal=episode.deal))
    return campaign


def found(session: Session) -> str:
    """Make a campaign of a one-off, unless it has been made one already."""
    view, deal, save = session.view(None), session.replay().deal, session.saver.path
    assert isinstance(view, OrdealView)
    return home_of(session) or start(founded_on(unused_name(view.title), view, deal, save.name if save else ""))


def home_of(session: Session) -> str | None:
    """The campaign in whose history a match is."""
    view, deal, known = session.view(None), session.replay().deal, every()
    if isinstance(view, OrdealView) and view.campaign and view.campaign.key in known:
        return view.campaign.key
    sound = ((key, each) for key, each in known.items() if isinstance(each, Campaign))
    return next((key for key, each in sound if any(episode.deal == deal for episode in each.history)), None)


def save_of(episode: Episode) -> Path | None:
    return next((path for path in user_folder.saved_games() if path.name == episode.save), None)


def replay_of(episode: Episode) -> Replay | None:
    return Replay(match) if (match := match_of(episode)) else None


def match_of(episode: Episode) -> Match | None:
    """None if its save has been deleted or cannot be read."""
    with suppress(BadFile):
        if (path := save_of(episode)) and Replay(match := open_save(path).match).deal == episode.deal:
            return match
    return None
