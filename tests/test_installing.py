"""Taletop installs with no compiler, says truly why when it cannot, and passes on the licences of what it bundles."""

import errno
import os
import re
import runpy
import subprocess
import venv
import zipfile
from importlib import metadata

import pytest

import run
from tools import wheels
from tools.release import notices
from tools.release.project import REQUIREMENTS, ROOT

NAMES = [re.match(r"[\w-]+", requirement)[0] for requirement in REQUIREMENTS]
CREDITS = (ROOT / "CREDITS.md").read_text("utf-8")

RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by '{}': /simple/msgspec/\n"
REFUSED = "NewConnectionError('Failed to establish a new connection: [Errno 111] Connection refused')"
NOT_FOUND = (
    "ERROR: Could not find a version that satisfies the requirement msgspec>=9 (from versions: {})\n"
    "ERROR: No matching distribution found for msgspec>=9\n"
)
SOURCE = "Collecting py-pack\n  Using cached py_pack-4.4.5.tar.gz (172 kB)\n"
BUILD_FAILED = "  error: subprocess-exited-with-error\n"
FAILURES = {
    "no compiler": (SOURCE + BUILD_FAILED, "no wheel of py_pack"),
    "no compiler, after a hiccup": (RETRY.format(0, REFUSED) + SOURCE + BUILD_FAILED, "no wheel of py_pack"),
    "no such release": (NOT_FOUND.format("0.1, 0.2"), "offers no msgspec>=9"),
    "no release, after a hiccup": (RETRY.format(4, REFUSED) + NOT_FOUND.format("none"), "offers no msgspec>=9"),
    "offline": (BUILD_FAILED + RETRY.format(0, REFUSED) + NOT_FOUND.format("none"), "internet"),
    "cut off": (SOURCE + "error: incomplete-download\n", "internet"),
    "intercepted": (RETRY.format(0, "CERTIFICATE_VERIFY_FAILED") + NOT_FOUND.format("none"), "certificate"),
    "full disk": (SOURCE + BUILD_FAILED + "OSError: [Errno 28] No space left on device\n", "no room"),
    "something else": (BUILD_FAILED + "ValueError: invalid pyproject.toml config\n", "lines above"),
}


def last_words_of_set_up(monkeypatch, tmp_path, failing, output):
    def answer(command, **_):
        return subprocess.CompletedProcess(command, int(bool(failing & set(command))), "", output)

    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(subprocess, "run", answer)
    with pytest.raises(SystemExit) as stop:
        run.set_up("")
    assert list(tmp_path.iterdir()) == []
    return stop.value.code


@pytest.mark.parametrize("trouble", FAILURES)
def test_a_failed_install_shows_its_cause(trouble, monkeypatch, tmp_path, capsys):
    output, cause = FAILURES[trouble]
    said = last_words_of_set_up(monkeypatch, tmp_path, {"install"}, output)
    assert cause in said
    assert ("internet" in said) == (cause == "internet")
    assert output.strip() in capsys.readouterr().err


@pytest.mark.parametrize(
    ("output", "cause"), [("No module named ensurepip", "python3-venv"), ("No space left on device", "no room")]
)
def test_having_no_pip_shows_its_cause(output, cause, monkeypatch, tmp_path):
    assert cause in last_words_of_set_up(monkeypatch, tmp_path, {"pip", "ensurepip"}, output)


def test_no_room_for_the_environment_is_not_blamed_on_the_folder(monkeypatch, tmp_path):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    for name in ("run.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    monkeypatch.setattr(venv, "create", full)
    with pytest.raises(SystemExit, match="no room"):
        runpy.run_path(str(tmp_path / "run.py"), run_name="__main__")


def test_a_missing_wheel_is_found_however_deep_and_only_where_it_is_needed(monkeypatch, tmp_path):
    def wheel(name, tag, needs=""):
        with zipfile.ZipFile(tmp_path / f"{name}-1-{tag}.whl", "w") as file:
            file.writestr(f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needs}")

    wheel("outer", "py3-none-any", "Requires-Dist: inner; sys_platform == 'win32'\n")
    wheel("inner", "cp314-cp314-win_amd64")
    (tmp_path / "uv.toml").write_text("no-index = true\noffline = true\nno-cache = true\nfind-links = ['.']")
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    monkeypatch.setattr(wheels, "PYTHONS", ("3.14", "3.15"))
    monkeypatch.setattr(wheels, "SYSTEMS", {name: wheels.SYSTEMS[name] for name in ("Windows", "Linux")})
    pytest.importorskip("uv")
    ((complaint, targets),) = wheels.gaps(["outer"]).items()
    assert targets == ["Python 3.15 on Windows"]
    assert "inner" in complaint


@pytest.fixture(scope="module")
def licences():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(notices, "_pythons_licence", lambda: ROOT / "LICENSE")  # not every Python has its own
        patch.setattr(notices, "_STARTER", "pytest")  # PyInstaller is installed only for a release
        patch.setattr(metadata, "packages_distributions", lambda: {name: [name] for name in NAMES})
        return notices.text_for(NAMES, [])


def test_the_share_alike_licence_is_given_whole_with_what_it_covers(licences):
    covered = re.findall(r"`(assets/\S+)`", CREDITS)
    assert covered
    assert [name for name in covered if name not in licences or not (ROOT / name).is_file()] == []
    for words in ("P.D. Magnus", "Jens Alfke", "Attribution-NonCommercial-ShareAlike 3.0 Unported", "8. Miscellaneous"):
        assert words in licences


@pytest.mark.parametrize("name", NAMES)
def test_every_dependency_is_credited_and_has_its_notice(name, licences):
    assert f"| {name.removeprefix('fontpkg-')}" in CREDITS.lower().replace("eb garamond", "eb-garamond")
    assert f"=\n{metadata.distribution(name).name} {metadata.version(name)}\n=" in licences


def test_the_source_of_each_lgpl_package_is_pointed_to(licences):
    under_lgpl = re.findall(r"^\| ([\w-]+)[^|]*\|[^|]*\| LGPL", CREDITS, re.MULTILINE)
    assert "python-bidi" in under_lgpl
    preface = licences.partition("=" * 79)[0].lower()
    assert [name for name in under_lgpl if f"/{name.lower()}" not in preface] == []


def test_the_workflow_names_no_runner_that_will_retire_and_no_action_on_node_20():
    workflow = (ROOT / ".github/workflows/build.yml").read_text("utf-8")
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    used = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow))
    assert [action for action, first in first_on_node_24.items() if int(used[action]) < first] == []
    assert re.findall(r"(?:ubuntu|windows|macos)-\d+", workflow) == []
