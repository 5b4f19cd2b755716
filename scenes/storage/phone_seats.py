"""Which phones sat at each saved game. It is kept apart from the save, so that a copy or a branch lets nobody in."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec

from game.files import disk
from game.session import Session
from scenes.storage import user_folder

_KEPT_SECONDS = 90 * 24 * 3600


class Kept(msgspec.Struct, frozen=True):
    hashes: dict[str, str] = {}
    """Of each seat's token."""
    names: dict[str, str] = {}
    address: str = ""
    port: int = 0
    """A phone remembers its token only for the address and port that gave it."""
    deal: str = ""


def kept_for(session: Session) -> Kept:
    """Only the seats that this very match says are on phones, in case another has taken its file's name."""
    if path := _file_of(session):
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            kept = msgspec.json.decode(path.read_bytes(), type=Kept)
            seats = session.left_on_phones() if kept.deal == session.replay().deal else set()
            return msgspec.structs.replace(kept, hashes={seat: it for seat, it in kept.hashes.items() if seat in seats})
    return Kept()


def carried_to(session: Session, kept: Kept) -> Kept:
    """A phone follows its player's name, for the seats of the next game may be in another order."""
    names, by_name = names_at(session), {kept.names[seat]: it for seat, it in kept.hashes.items()}
    hashes = {seat: by_name[names[seat]] for seat in session.people if names[seat] in by_name}
    return msgspec.structs.replace(kept, hashes=hashes, names=names)


def keep(session: Session, kept: Kept) -> None:
    """If it cannot be written, the phones only have to be confirmed again."""
    if not kept.hashes:
        forget(session)
    elif path := _file_of(session):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.replace(path, msgspec.json.encode(msgspec.structs.replace(kept, deal=session.replay().deal)))


def forget(session: Session) -> None:
    if path := _file_of(session):
        with suppress(OSError):
            path.unlink()


def tidy() -> None:
    """Forget the phones of games that are gone, or long unplayed."""
    recent = {
        save.name
        for save in user_folder.saved_games()
        if time.time() - user_folder.last_saved(save).written / 1e9 < _KEPT_SECONDS
    }
    with suppress(OSError):
        for path in _folder().glob("*.json"):
            if path.stem not in recent:
                path.unlink()


def names_at(session: Session) -> dict[str, str]:
    return {each.seat: each.name for each in session.view(None).seats}


def _folder() -> Path:
    return user_folder.home() / "phones"


def _file_of(session: Session) -> Path | None:
    return _folder() / f"{session.saver.path.name}.json" if session.saver.path else None
