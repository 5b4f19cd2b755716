"""Story of a campaign: each Ordeal's own story, as one chapter."""

from collections.abc import Callable, Iterable

from game.arbiter.replay import Replay
from game.core.words import capitalised
from game.ordeals.campaign import Campaign, Episode
from game.ordeals.steps import REFEREE
from game.ordeals.story import ordeal
from game.ordeals.story.voice import words
from game.story.beats import public_record
from game.story.parts import Chapter, Heading, Part, Person, Picture, Prose, Story


def tell_campaign(campaign: Campaign, told: Iterable[tuple[Episode, Story | None]]) -> Story:
    chapters, cast = [], dict[str, Person]()
    for episode, story in told:
        chapters.append(Chapter(episode.title, None, _as_one(story) if story else _from_history(episode)))
        cast |= {each.name: each for each in (story.cast if story else ()) if each.role != words("cast.foe")}
    subtitle = words("campaign.subtitle", count=len(chapters))
    people = sorted(cast.values(), key=lambda each: each.seat == REFEREE)
    return Story(campaign.name, subtitle, Picture("scenes/ordeals-cover", 0, 900), people, chapters)


def _as_one(story: Story) -> list[Part]:
    """Only its ending keeps its title."""
    *earlier, ending = story.chapters
    return [*(part for chapter in earlier for part in chapter.parts), Heading(ending.title), *ending.parts]


def _from_history(episode: Episode) -> list[Part]:
    costs = (f"{capitalised(cost.words)}." for cost in episode.costs)
    return [Prose((words("campaign.lost"),)), Heading(episode.ending), Prose((episode.how, *costs))]


def story_of_campaign(campaign: Campaign, replay_of: Callable[[Episode], Replay | None]) -> Story:
    """`replay_of` gives None for an Ordeal whose save is gone."""
    replays = ((episode, replay_of(episode)) for episode in campaign.finished)
    told = ((episode, ordeal.tell(public_record(replay)) if replay else None) for episode, replay in replays)
    return tell_campaign(campaign, told)
