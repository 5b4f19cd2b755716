"""What is shown to whoever is choosing: their action so far, and what is open to them."""

from contextlib import suppress

from game.core.errors import Refused
from game.ordeals import attacks, chi, drafts, track
from game.ordeals.preview import Preview
from game.ordeals.state import Ordeal
from game.ordeals.view import ActionView, Opening


def action_view(preview: Preview) -> ActionView:
    draft, (rt, grt) = preview.draft, preview.chips()
    return ActionView(
        draft=draft,
        annex=None if draft.annex is None else draft.annex + 1,
        drew=draft.drew,
        placed=drafts.placed(draft),
        most=drafts.most_cards(preview.who, draft),
        pool_slots=tuple(play.slot for play in draft.plays if not play.prepared),
        prepared_slots=tuple(play.slot for play in draft.plays if play.prepared),
        targets=draft.targets,
        results=preview.results,
        rt=rt,
        grt=grt,
    )


def openings(preview: Preview) -> tuple[Opening, ...]:
    ordeal, found = preview.ordeal, []
    for index in preview.open_places():
        if barrier := track.next_barrier(ordeal, ordeal.who, index, preview.beaten):
            what = track.kind_of(ordeal, index, barrier)
            found.append(Opening(index + 1, what, barrier.pips if barrier.face_up else None))
    return tuple(found)


def ranges(preview: Preview) -> tuple[tuple[str, int], ...]:
    ordeal, origin = preview.ordeal, preview.origin()
    return tuple((each.key, attacks.cost(ordeal, origin, [each])[0]) for each in preview.enemies_in_reach())


def purchases(ordeal: Ordeal) -> tuple[tuple[str, int, int, str], ...]:
    found = []
    for what, which in chi.each_purchase(ordeal, ordeal.to_act):
        with suppress(Refused):
            found.append((what, which, *chi.price(ordeal.who, what, which)))
    return tuple(found)
