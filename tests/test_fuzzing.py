"""Whatever is in a file, `taletop check` either accepts it or names it in a plain complaint."""

import gzip
import json
import os
import re
import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadFile
from game.files.saves import _PICTURE_START
from scenes.app import open_unseen
from scenes.cli.check import check

SAMPLES = Path(__file__).parent / "samples"
SAVES, TABLES = (sorted(path.name for path in SAMPLES.glob(pattern)) for pattern in ("*.taletop", "*.toml"))
TEXTS = sorted(path.name for path in SAMPLES.iterdir() if path.suffix in (".toml", ".tmx", ".csv"))

seeded = settings(
    max_examples=int(os.environ.get("FUZZ", 12)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
scalars = st.integers(-(2**63), 2**63 - 1) | st.integers(-2, 20) | st.booleans() | st.floats() | st.text(max_size=8)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def checked(tmp_path, name, data):
    (path := tmp_path / name).write_bytes(data)
    try:
        verdict = check(path)
    except BadFile as trouble:
        verdict = str(trouble)
        assert name in verdict
    assert 10 < len(verdict) < 20_000
    assert path.read_bytes() == data


def places(tree):
    keys = range(len(tree)) if isinstance(tree, list) else tree if isinstance(tree, dict) else ()
    return [place for key in keys for place in ((tree, key), *places(tree[key]))]


def spoil(tree, data, kinds):
    holder, key = data.draw(st.sampled_from(places(tree)))
    if data.draw(st.integers(0, 3)):
        holder[key] = data.draw(kinds)
    else:
        del holder[key]


@pytest.mark.parametrize("name", [*TEXTS, *SAVES])
@seeded
@given(st.data())
def test_a_file_with_bytes_changed(tmp_path, name, data):
    open_unseen()
    whole = (SAMPLES / name).read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    checked(
        tmp_path,
        name,
        whole[:start] + data.draw(st.binary(max_size=6)) + whole[start + data.draw(st.integers(0, 40)) :],
    )


@pytest.mark.parametrize("name", SAVES)
@seeded
@given(st.data())
def test_a_save_with_one_value_changed(tmp_path, name, data):
    record, *pictures = (SAMPLES / name).read_bytes().partition(_PICTURE_START)
    lines = [json.loads(line) for line in gzip.decompress(record).splitlines()]
    spoil(data.draw(st.sampled_from([lines[0], lines[-1], lines[len(lines) // 2]])), data, values | st.none())
    checked(tmp_path, name, gzip.compress("\n".join(map(json.dumps, lines)).encode(), 1) + b"".join(pictures))


def test_a_save_with_hands_but_no_seats_is_damaged(tmp_path):
    lines = gzip.decompress((SAMPLES / "free-v1.taletop").read_bytes()).splitlines()
    header = json.loads(lines[0])
    header["opening"]["state"]["names"] = {}
    (path := tmp_path / "a.taletop").write_bytes(gzip.compress(json.dumps(header).encode()))
    with pytest.raises(BadFile, match="is damaged"):
        check(path)


@pytest.mark.parametrize("name", TABLES)
@seeded
@given(st.data())
def test_a_toml_file_with_one_value_changed(tmp_path, name, data):
    table = tomllib.loads((SAMPLES / name).read_text("utf-8"))
    spoil(table, data, values)
    checked(tmp_path, name, tomlkit.dumps(table).encode())


@seeded
@given(st.data())
def test_a_layout_with_one_attribute_changed(tmp_path, data):
    open_unseen()
    text = (SAMPLES / "layout-v1.tmx").read_text("utf-8")
    found = data.draw(st.sampled_from(list(re.finditer(r'(?<==")[^"]*(?=")', text))))
    checked(tmp_path, "layout.tmx", f"{text[: found.start()]}{data.draw(scalars)}{text[found.end() :]}".encode())
