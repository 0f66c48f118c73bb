"""Ironsworn with nobody in the GM's seat: each character's commands come from its own phone."""

from tests.support.table import ONE, TWO, Character, Table

STRONG, WEAK, MISS = (6, 1, 2), (6, 1, 10), (1, 9, 10)
"""The action die, then the challenge dice. Without the first, they serve a progress roll of 3 to 9 boxes."""


class Hero(Character):
    def __init__(self, table, seat, **numbers):
        super().__init__(table, table.character(seat=seat, **numbers).id)
        self.seat = seat

    def do(self, type_, **fields):
        return self.table.do(type_, self.seat, character=self, **fields)

    def move(self, move, *faces, **fields):
        return self.do("move", move=move, faces=faces, **fields)

    def change(self, track, by):
        return self.do("track.change", track=track, by=by)

    def mark(self, *conditions):
        for condition in conditions:
            self.do("condition.set", condition=condition)

    def odds(self, move, **fields):
        return self.table.query("odds", self.seat, character=self, move=move, **fields)

    def prompts(self, **wanted):
        return self.table.prompts(self.seat, mine=True, **wanted)

    def offers(self):
        """The moves that they are asked to make."""
        return [prompt["roll"]["move"] for prompt in self.prompts() if "roll" in prompt]

    def options(self):
        """Of their newest prompt."""
        return [option["id"] for option in self.prompts()[-1]["options"]]

    def answer(self, *options, **fields):
        prompt = self.prompts(option=options[0] if options else None)[-1]
        return self.table.answer(*options, seat=self.seat, prompt=prompt, **fields)

    def accept(self, *faces):
        """Makes the move that was asked for last."""
        return self.answer("roll", faces=faces)

    def undo(self, entry=None):
        return self.table.undo(entry, self.seat)


class Party(Table):
    def __init__(self):
        super().__init__("ironsworn")

    def do(self, type_, seat, **fields):
        entry = super().do(type_, seat, **fields)
        assert not self.prompts(by="gm"), "nobody is there to answer"
        return entry

    def hero(self, **numbers):
        return Hero(self, (ONE, TWO)[len(self.state["characters"])], **numbers)

    def start(self, name, rank="dangerous", ticks=0, **fields):
        self.do("progress.create", ONE, progress=name, name=name.title(), rank=rank, ticks=ticks, **fields)
        return name

    def track(self, name):
        return self.view(ONE)["progress"][name]

    def says(self, entry, text):
        return any(text in line for line in self.lines(entry, ONE))

    @property
    def supply(self):
        return self.view(ONE)["sheets"]["party"]["tracks"]["supply"]

    @supply.setter
    def supply(self, value):
        self.do("track.change", ONE, sheet="party", track="supply", by=value - self.supply)
