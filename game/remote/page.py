"""The phone page's own files, by the path that each is served at. Nothing else on the disk can be asked for."""

from importlib import resources
from pathlib import PurePath

from game.remote.looks import File

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}

_FONTS = {
    "cinzel.ttf": ("fontpkg_cinzel", "Cinzel"),
    "garamond.ttf": ("fontpkg_eb_garamond", "EBGaramond"),
}

_ART = (
    "icon",
    "scenes/road",
    *(f"icons/{it}" for it in ["book", "bulb", "cards", "check", "close", "eye", "flag", "person", "search", "undo"]),
)


def page_files() -> dict[str, File]:
    files = {
        f"/{each.name}": File(_TYPES[suffix], each.read_bytes())
        for each in (resources.files("assets") / "phone").iterdir()
        if (suffix := PurePath(each.name).suffix) in _TYPES
    }
    for name, (package, font) in _FONTS.items():
        files[f"/{name}"] = File("font/ttf", (resources.files(package) / "files" / f"{font}[wght].ttf").read_bytes())
    for name in _ART:
        files[f"/{name}.svg"] = File(_TYPES[".svg"], (resources.files("assets") / f"art/{name}.svg").read_bytes())
    files["/"] = files.pop("/index.html")
    return files
