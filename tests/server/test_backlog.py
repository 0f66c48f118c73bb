"""Whatever waits and whatever is taken back, the audience's frames add up to what it would get on connecting."""

import json
import random

import pytest

from companion.campaign.live import Update
from companion.campaign.log import Moment
from companion.errors import CompanionError
from companion.packs import builtin_ids
from companion.server.backlog import Backlog
from companion.table import PUBLIC, Publication, amended, apply, view, view_entry
from tests.support.random_commands import TYPES, Maker
from tests.support.table import GM, Table, patch

pytestmark = pytest.mark.slow

TAKING_BACK = ["undo", "entry.strike", "show", "note.set", "clock.set", "character.set"] * 4


class Delayed(Table):
    def __init__(self, game, seed=0):
        super().__init__(game, seed, checked=False)
        self.backlog, self.aired = Backlog(), []
        self.audience = self.snapshot(PUBLIC)

    def _publish(self, event):
        pairs = [(self.history.get(entry.id), entry) for entry in amended(event, self.history)]
        publication = Publication(self.pack, self.state, apply(self.state, event), event, pairs)
        update = Update(publication, Moment(len(self.events), self.state), pairs, None)
        super()._publish(event)
        self.backlog.add(update)
        if strike := self.backlog.hurry_strike():
            self._air(strike)

    def release(self):
        self._air(self.backlog.pop())

    def _air(self, update):
        if frame := update.publication.frame(PUBLIC):
            self.aired.append(json.loads(json.dumps(frame)))
            patch(self.audience, self.aired[-1])
        moment = self.backlog.moment(Moment(len(self.events), self.state))
        events = [moment.earlier.get(event.id) or self.history.get(event.id) for event in self.events[: moment.seq]]
        log = [entry for event in events if (entry := view_entry(event, moment.state, PUBLIC))]
        assert self.audience == view(self.pack, moment.state, PUBLIC) | {"log": log}


@pytest.mark.parametrize("game", builtin_ids())
@pytest.mark.parametrize("lag", [2, 9])
def test_frames_add_up_and_a_cancelled_entry_never_airs(game, lag):
    table, rng = Delayed(game, lag), random.Random(lag)
    maker, cancelled = Maker(table.pack), set()
    table.character(), table.character()
    for _ in range(200):
        type_ = rng.choice(TYPES + TAKING_BACK)
        try:
            table.do(type_, GM, **maker.make(rng, table.screens[GM], type_))
        except CompanionError:
            continue
        waiting = [table.history.get(event.id) for event in table.events[-len(table.backlog) :]]
        cancelled |= {event.id for event in waiting if event.undone or event.data.get("struck")}
        while len(table.backlog) > lag:
            table.release()
    while table.backlog:
        table.release()
    assert table.audience == table.snapshot(PUBLIC)
    assert cancelled and cancelled.isdisjoint(frame["entry"]["id"] for frame in table.aired if "entry" in frame)
