"""The user's content and settings files keep what people typed in them."""

import random

import pytest
from msgspec.structs import replace

from game import BadFile
from game.colossus.content import FILE as COLOSSUS
from game.colossus.content import Hazard
from game.ordeals.content import FILE as ORDEALS
from game.ordeals.content import find
from scenes.cli.check import check
from scenes.colossus import workshop
from scenes.ordeals import own_content
from scenes.render.preferences import chosen
from scenes.storage import settings, user_folder
from scenes.storage.content import OwnContent

HAZARDS = """\
# Our Thursday game.

# From the first night.
[[own_hazards]]
Title = 'Bridge'   # not the stone one
text = \"\"\"It sways.
[[own_hazards]] # is only text\"\"\"
complications = [
    # in this order
    "Wind.",  # gently
    "Rain.",
]

[[revelations]]
title = "A voice"
text = "It lies."

# Kofi's.
[[own_hazards]]
title = "Fog"
text = "Thick."  # very
complications = ["Thicker."]
# The end.
"""
CAST = """\
version = 1

# Ours.
[[cast]]
name = "Wren"  # the bird
role = "Hero"
pool_limit = 5
armour = 2  # a coat

# Her best.
[[cast.annexes]]
name = "Bow"
kind = "talent"
boon = 26  # earned
tags = ["fight"]

# Her worst.
[[cast.annexes]]
name = "Song"
kind = "skill"
boon = 19
tags = ["talk"]

# Her brother.
[[cast]]
name = "Tam"
role = "hero"
pool_limit = 4
annexes = [
    { name = "Axe", kind = "skill", boon = 19, tags = ["fight"] },  # blunt
    # borrowed
    { name = "Map", kind = "skill", boon = 19, tags = ["move"] },
]
"""
SETTINGS = """\
# For the television.
Text-Size = 150   # from the sofa
volume = 10
unheard_of = [
[1],
]

# Who comes.
[names]
p1 = "Þóra"  # always late
"""


def put(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding)
    return path


def comments(text):
    return sorted(line.partition("# ")[2] for line in text.splitlines() if "# " in line)


def test_an_editor_does_not_replace_an_entry_that_was_typed_into_the_file_meanwhile():
    ash, path = find(own_content.load().cast, "Ash"), put(user_folder.content_file("ordeals"), CAST)
    with pytest.raises(BadFile, match="wren has been changed"):
        own_content.keep(replace(ash, name="wren"), ash)
    assert path.read_text("utf-8") == CAST


def test_an_edit_changes_only_the_words_that_were_edited():
    path = put(user_folder.content_file("colossus"), HAZARDS)
    bridge, fog = workshop.load().own_hazards
    workshop.swap("hazards", bridge, replace(bridge, title="Rope", complications=("Gale.", "Rain.")))
    workshop.swap("hazards", fog, replace(fog, text="Thin."))
    wanted = HAZARDS.replace("Bridge", "Rope").replace("Wind.", "Gale.").replace("Thick.", "Thin.")
    assert path.read_text("utf-8") == wanted


def test_a_new_entry_does_not_come_between_another_and_its_comment():
    path = put(user_folder.content_file("colossus"), HAZARDS)
    workshop.swap("hazards", None, Hazard("Ice", "Thin.", ("Crack.",)))
    added = '[[own_hazards]]\ntitle = "Ice"\ntext = "Thin."\ncomplications = ["Crack."]\n\n'
    assert path.read_text("utf-8") == HAZARDS.replace("# From the", added + "# From the")


def test_deleting_every_design_and_starting_again_drops_no_comment():
    path = put(user_folder.content_file("colossus"), HAZARDS)
    for hazard in workshop.load().own_hazards:
        workshop.swap("hazards", hazard, None)
    workshop.swap("colossi", None, foe := COLOSSUS.shipped.colossi[0])
    workshop.swap("hazards", None, hazard)
    assert (workshop.load().own_colossi, workshop.load().own_hazards) == ((foe,), (hazard,))
    assert comments(path.read_text("utf-8")) == comments(HAZARDS.replace("# is only", ""))


def test_a_sheet_keeps_its_spelling_and_the_comment_on_a_number_that_goes_back_to_the_usual():
    path = put(user_folder.content_file("ordeals"), CAST)
    wren = find(own_content.load().cast, "Wren")
    own_content.keep(replace(wren, armour=0, annexes=(replace(wren.annexes[0], boon=32), wren.annexes[1])), wren)
    assert path.read_text("utf-8") == CAST.replace("armour = 2", "armour = 0").replace("26", "32")


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_gives_what_was_asked_for_and_drops_no_comment(seed):
    path, chance = put(user_folder.content_file("ordeals"), CAST), random.Random(seed)
    stock = [annex for sheet in ORDEALS.shipped.cast for annex in sheet.annexes]
    for _ in range(8):
        old = chance.choice(OwnContent(ORDEALS).own("cast"))
        annexes = [*old.annexes, *chance.sample(stock, 2)]
        annexes = tuple(chance.sample(annexes, chance.randrange(min(5, len(annexes) + 1))))
        new = replace(old, annexes=annexes, chi=chance.randrange(3), wounds=("flesh",) * chance.randrange(3))
        assert new in own_content.keep(new, old).cast
    assert comments(path.read_text("utf-8")) == comments(CAST)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_settings_keep_their_comments_their_layout_and_an_edit_made_meanwhile(encoding):
    put(settings.path(), SETTINGS, encoding)
    assert settings.load() is None
    put(settings.path(), SETTINGS.replace("10", "20"), encoding)
    chosen.text_size, chosen.names = 125, {**chosen.names, "p2": "Иван"}
    assert settings.save() is None
    assert settings.path().read_text("utf-8") == SETTINGS.replace("150", "125").replace("10", "20") + 'p2 = "Иван"\n'


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("settings", "text_sise = 150", "did you mean text_size"),
        ("settings", "volume = 5\ntext_sise = 150", "text_sise is not .* did you mean text_size"),
        ("settings", 'volume = 5\n[names]\nhots = "Sam"', "in names, hots is not .* did you mean host"),
        ("settings", 'volume = 5\n[portraits]\nmute = "yes"', "in portraits, mute is not .* choose p1"),
        ("ordeals", CAST.replace("boon = 26", "bon = 26"), r"cast number 1, annexes number 1, bon .* mean boon\?"),
        ("ordeals", CAST.replace("armour", "armor").replace("pool_limit = 4", "pool_limt = 4"), "armour.*pool_limit"),
    ],
    ids=range(6),
)
def test_check_names_each_unknown_key_with_what_was_likely_meant(tmp_path, name, text, named):
    with pytest.raises(BadFile, match=named):
        check(put(tmp_path / f"{name}.toml", text))


def test_a_file_pasted_with_its_fence_is_read_and_a_quoted_number_is_explained(tmp_path):
    with pytest.raises(BadFile, match="in volume, it must be a whole number, with no quotes"):
        check(put(tmp_path / "settings.toml", '```toml\nvolume = "5"\n```\n'))
