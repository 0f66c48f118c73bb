"""Game sessions played on the real table, with a fixed clock and typed-in dice."""

import io
from itertools import count

from PIL import Image

from companion.handouts import Played, Source
from companion.packs import load
from companion.rules.display import glossary
from companion.table import MemoryHistory, Seat, Stamp, apply, decide, empty_state, parse_command, view, view_entry

SECRETS = ("Zeppelin plot", "Zeppelin roll", "Zeppelin note")


def picture(size=(600, 400)):
    saved = io.BytesIO()
    Image.radial_gradient("L").resize(size).convert("RGB").save(saved, "WEBP")
    return saved.getvalue()


class Evening:
    def __init__(self, game="krawedz", name="Neon Rain"):
        self.game, self.name = load(game), name
        self.state, self.history, self.commands = empty_state(), MemoryHistory(), []
        self._ids = count(1)

    def do(self, type_, /, **fields):
        self.commands.append({"id": str(len(self.commands)), "type": type_, **fields})
        stamp = Stamp(1_767_294_000 + 190 * len(self.commands), lambda: f"e{next(self._ids)}", "r")
        command = parse_command(self.commands[-1])
        event = decide(self.game.pack, self.state, Seat("gm"), command, history=self.history, stamp=stamp)
        self.state = apply(self.state, event)
        self.history.add(event)
        return event.id

    def answer(self, move, *options):
        prompts = view(self.game.pack, self.state, Seat("gm"))["prompts"]
        asked = next(name for name, prompt in prompts.items() if prompt.get("move") == move)
        self.do("prompt.answer", prompt=asked, options=list(options))

    def source(self, role="watch", language="en"):
        seat, pack = Seat(role), self.game.translated(language)
        entries = [view_entry(event, self.state, seat) for event in self.history.entries.values()]
        seen, words = view(self.game.pack, self.state, seat), glossary(self.game.pack, pack)
        played = Played(self.name, seen, words, [entry for entry in entries if entry], lambda _: picture())
        return Source(pack, language, self.game.machine_written(language), played)


def heist():
    """Two game sessions of Krawędź, with a secret of each kind."""
    table = Evening()
    stats = {"cool": 2, "wrath": 1, "passion": -1, "void": 1}
    table.do("character.create", character="mara", name="Mara", stats=stats, armor=1, highlights=["cool", "void"])
    table.do("character.create", character="vex", name="Vex", stats={"insight": 2}, moves=["link"])
    table.do("bond.set", character="mara", target="vex", value=2)
    table.do("session.start", title="The vault")
    table.do("story.mark", level="act", title="Going in")
    table.do("story.mark", title="The docks")
    table.do("clock.create", clock="alarm", name="Alarm", segments=6)
    table.do("clock.create", clock="hunt", name="The hunt", segments=8, visibility="veiled", filled=5)
    table.do("clock.create", clock="plot", name=SECRETS[0], segments=4, visibility="secret", filled=1)
    table.do("move", character="mara", move="sneak_in", faces=[3, 3])
    table.answer("sneak_in", "inside")
    table.do("clock.tick", clock="alarm", by=2)
    table.do("move", character="vex", move="read_person", faces=[5, 4])
    table.do("roll", formula="2d6", label=SECRETS[1], mode="gm", faces=[1, 2])
    table.do("roll", formula="1d6", label="Taken back", faces=[6])
    table.do("undo")
    table.do("story.mark", title="The strongroom")
    table.do("move", character="mara", move="act_under_pressure", faces=[1, 3])
    table.do("move", character="vex", move="help", target="mara", faces=[6, 5])
    table.do("harm", character="mara", amount=3, suffer=False)
    table.do("chat", character="vex", text="Run. Now.")
    table.do("session.end")
    table.do("session.start", title="The reckoning")
    table.do("move", character="vex", move="open_mind", faces=[2, 2, 4])
    table.do("roll", formula="3d6kh2+1", label="Long jump", character="mara", faces=[6, 1, 4])
    table.do("note.create", note="letter", title=SECRETS[2], text="Meet me at **pier 9**.", picture="map")
    return table


def fixer():
    """Krawędź, with a sheet that has something in each part."""
    table = Evening()
    car = {"name": "Old Volga", "power": 2, "looks": -1, "weakness": 1, "armor": 1, "driving": True}
    table.do("character.create", character="ola", name="Ola", moves=["dirty_work", "transporter"], vehicle=car)
    table.do("project.add", character="ola", name="Night market")
    project = next(iter(table.state["characters"]["ola"]["projects"]))
    table.do("move", character="ola", move="dirty_work", projects=[project], faces=[6, 6])
    table.do("move", character="ola", move="read_person", faces=[6, 6])
    table.do("bonus.grant", character="ola", name="Hunted", value=-1, lasts="ongoing")
    table.do("character.set", character="ola", tracks={"xp": 5})
    table.do("harm", character="ola", amount=6, suffer=False)
    return table


def chase():
    """Cyberpunk RED: every kind of check, a crash, and a sheet with something in each part."""
    table = Evening("cyberpunk-red", "Night Run")
    skills = {"drive": 4, "nomad": 1, "Handgun": 6, "Autofire": 2}
    stats = {"ref": 7, "cool": 6, "dex": 5}
    table.do("character.create", character="jin", name="Jin", stats=stats, skills=skills, armor=7)
    table.do("character.set", character="jin", styles=["explorer", "warrior"], ladders={"Autofire": "difficult"})
    table.do("npc.create", npc="boss", name="Boss", visibility="public", stats={"cool": 5})
    table.do("npc.create", npc="van", name="Van", kind="vehicle", visibility="public", hp=50, passengers=["jin"])
    table.do("session.start")
    table.do("move", character="jin", move="check", stat="ref", skill="Handgun", dv=15, faces=[1, 7])
    table.do("move", character="jin", move="check", stat="ref", skill="Handgun", dv=15, faces=[10, 3])
    table.do("move", character="jin", move="facedown", target="boss", faces=[2, 1, 4])
    table.do("move", character="jin", move="recognition", target="boss", faces=[3])
    table.do("npc.ram", npc="van", faces=[1, 2, 1, 2, 1, 2])
    table.do("harm", character="jin", amount="3d6", critical=True, faces=[6, 6, 2])
    table.do("harm", character="jin", amount=25, critical=True, name="Broken ribs")
    table.do("bonus.grant", character="jin", name="Aiming", value=1)
    table.do("track.change", character="jin", track="ip", by=70)
    return table


def breach():
    """Firewall, with every kind of free roll and of message."""
    table = Evening("firewall", "Cold Sleep")
    table.do("character.create", character="io", name="Io", stats={"savvy": 2, "vigor": -1}, armor=2)
    table.do("session.start")
    table.do("harm", character="io", amount=3, name="Burnt hand")
    table.do("character.set", character="io", tracks={"stress": 6})
    table.do("move", character="io", move="take_harm", faces=[1, 2])
    table.do("move", character="io", move="face_the_horrors", faces=[1, 1])
    table.do("move", character="io", move="assess_the_threat", faces=[6, 5])
    table.do("roll", formula="4dF", faces=[-1, 0, 1, 1])
    table.do("roll", formula="1d20-1d4", faces=[2, 3])
    table.do("roll", formula="3d10cs>=6df=1", faces=[7, 1, 3])
    table.do("roll", formula="2d6r1x6", faces=[1, 6, 3, 2])
    table.do("roll", formula="1d7/2", faces=[5])
    table.do("roll", formula="2+3")
    table.do("chat", character="io", text="First line\nand [[1d4-3]] more", faces=[1])
    table.do("chat", text="/w Io Psst")
    table.do("roll", formula="1d6", mode="self", faces=[2])
    table.do("move", character="io", move="commit_violence", mode="blind", faces=[4, 4])
    return table


def firefight():
    """Cyberpunk RED: two rounds against a foe of each visibility. Every secret is about a Zeppelin."""
    table = Evening("cyberpunk-red", "Night Run")
    stats = {"int": 5, "ref": 8, "dex": 7, "tech": 4, "cool": 6, "will": 6, "luck": 6, "move": 6, "body": 6, "emp": 5}
    skills = {"handgun": 6, "autofire": 2, "brawling": 4, "evasion": 5, "perception": 4, "drive": 4, "first_aid": 2}
    fields = {"pronouns": "she/her", "look": "Grey braid, borrowed courier's jacket", "notes": "Owes the Zeppelin crew"}
    table.do("character.create", character="jin", name="Jin", stats=stats, skills=skills, fields=fields)
    table.do("character.create", character="rook", name="Rook", stats=stats | {"ref": 4}, skills={"melee_weapon": 6})
    pistol = {"damage": "3d6", "attack": "ranged", "skill": "handgun", "rate": 2, "uses": 8, "weight": 1.5}
    table.do("item.add", character="jin", item="gun", name="Heavy pistol", **pistol)
    table.do("item.add", character="jin", name="Armoured jacket", armor=11, weight=3, tags=["worn", "loud"])
    table.do("item.add", character="jin", name="Helmet", head_armor=7, weight=1)
    table.do("item.add", character="jin", name="Stim", count=3, weight=0.1, equipped=False, notes="Bitter, and quick.")
    table.do("item.add", character="rook", item="axe", name="Fire axe", damage="3d6", attack="melee")
    table.do("npc.create", npc="tough", foe="street_tough", visibility="public")
    table.do("npc.create", npc="guard", foe="contract_guard", visibility="veiled", portrait="face")
    hidden = {"name": "Zeppelin sniper", "fields": {"notes": "Waits on the Zeppelin's roof."}}
    table.do("npc.create", npc="sniper", foe="contract_guard", **hidden)
    guns = {id_: next(iter(npc["items"])) for id_, npc in table.state["npcs"].items()}
    table.do("session.start", title="The loading dock")
    table.do("turns.start", among=["jin", "tough", "guard", "rook", "sniper"], faces=[7, 8, 6, 5, 2])
    table.do("attack", character="jin", item="gun", target="tough", luck=2, faces=[5, 5, 5, 4])
    table.do("attack", character="jin", item="gun", target="guard", faces=[1, 6])
    table.do("turns.next")
    table.do("attack", character="tough", item=guns["tough"], target="jin", faces=[9, 5, 3])
    table.do("turns.next")
    table.do("attack", character="guard", item=guns["guard"], target="rook", faces=[8, 5, 5, 5, 5])
    table.do("turns.next")
    table.do("attack", character="rook", item="axe", target="guard", faces=[9, 2, 5, 4, 4])
    table.do("condition.set", character="jin", condition="prone")
    table.do("turns.next")
    table.do("attack", character="sniper", item=guns["sniper"], target="rook", faces=[7, 6, 6, 5, 4])
    table.do("turns.next")
    table.do("attack", character="jin", item="gun", target="tough", faces=[6, 6, 6, 5])
    table.do("npc.set", npc="guard", dead=True)
    table.do("condition.set", character="jin", condition="dazzled", name="Dazzled", modifies={"handgun": -2})
    table.do("turns.end")
    table.do("roll", formula="1d6", label="Loot", faces=[4])
    return table


def front():
    """Krawędź: gear, foes, a threat with two clocks, and a brawl by spotlight."""
    table = Evening()
    fields = {"pronouns": "she/her", "look": "Wet coat, steady hands", "notes": "Sold the Zeppelin's route."}
    stats = {"cool": 2, "wrath": 1, "passion": -1, "void": 1}
    table.do("character.create", character="mara", name="Mara", stats=stats, fields=fields, highlights=["cool", "void"])
    for name in ("Vex", "Ola", "Brick"):
        table.do("character.create", character=name.lower(), name=name)
    table.do("bond.set", character="mara", target="vex", value=2)
    for gear in ("pistol", "grenade", "vest"):
        table.do("item.add", character="mara", item=gear, gear=gear)
    table.do("item.add", character="mara", name="Lockpicks", tags=["illegal"], modifies={"sneak_in": 1})
    table.do("npc.create", npc="anton", foe="collector", name="Anton Reiss", visibility="described", portrait="face")
    table.do("npc.create", npc="crew", foe="block_gang", name="Zeppelin crew")
    table.do(
        "threat.create",
        threat="buyout",
        name="The Zeppelin buyout",
        text="Somebody is buying every debt on Pier 9, and will call them all in on one night.",
        dangers=[
            {"name": "The lender", "text": "Wants the pier empty. Offers a way out to whoever signs first."},
            {"name": "The stairwells", "text": "Want their cut, and take it from those who stay."},
        ],
        questions=[{"text": "Who signed first?", "answer": "Ola's brother"}, {"text": "What lies under the pier?"}],
        cast=["anton", "crew"],
    )
    steps = ["Polite letters", "The water is cut off", "A fire in the night market", "The bulldozers come"]
    secret = {"visibility": "secret", "threat": "buyout"}
    table.do("clock.create", clock="evict", name="Eviction", segments=4, filled=2, steps=steps, **secret)
    table.do("clock.create", clock="press", name="The press notices", segments=6, filled=1, **secret)
    table.do("session.start", title="Rent day")
    table.do("turns.start", among=["mara", "anton"], spotlight=True)
    table.do("turns.next", to="anton")
    table.do("attack", character="anton", target="mara")
    table.do("turns.next", to="mara")
    table.do("attack", character="mara", item="pistol", target="anton", faces=[5, 5, 6])
    table.do("turns.end")
    return table


def house_rules(folder):
    """Firewall with a field of each kind, conditions, and a part for the GM. Every secret is about a Zeppelin."""
    (folder / "pack.yaml").write_text(
        """
        format: 1
        id: ours
        name: Ours
        extends: firewall
        fields:
          morph: {name: Morph, kind: pick, options: {bio: Biomorph, synth: Synthmorph}}
          age: {name: Age, kind: number}
          bite: {name: Bite, kind: dice}
          handler: {name: Handler, private: true}
          history: {name: History, kind: long, text: Where were you in the Fall?}
        conditions:
          shaky: {name: Shaky, modifies: {savvy: -1}}
          hunted: {name: Hunted, modifies: {all: -1d4}}
        tables:
          twists: {name: Zeppelin twists, gm: true, roll: 1d2, rows: [[1, Zeppelin burns], [2, Zeppelin lands]]}
          prices: {name: Prices, rows: [[Air, 2]]}
        notes:
          truth: {name: Zeppelin truth, gm: true, text: The Zeppelin is alive.}
        bestiary:
          pilot: {name: Zeppelin pilot, text: Never lands.}
        gm_moves:
          loom: {name: Zeppelin looms}
        """,
        encoding="utf-8",
    )
    table = Evening(folder, "Cold Sleep")
    fields = {"morph": "synth", "age": 0, "bite": "1d4", "handler": "Zeppelin Joe", "history": "Mars.\nThen the belt."}
    table.do("character.create", character="io", name="Io", fields=fields | {"notes": "Zeppelin debts"})
    table.do("condition.set", character="io", condition="shaky")
    return table


def hoard(table, character, items, letters=0):
    """Gives a character or an NPC so many more items, and notes of about so many letters."""
    for number in range(items):
        table.do("item.add", character=character, name=f"Thing{number}x", weight=0.5, tags=["odd"] * (number % 2))
    notes = " ".join(f"w{number:04}x" + "\n" * (number % 60 == 59) for number in range(letters // 7))[:letters]
    kind = "character" if character in table.state["characters"] else "npc"
    table.do(f"{kind}.set", **{kind: character}, fields={"notes": notes})
    return table


def sprawl():
    """A threat with as many rows as it may have."""
    table = front()
    dangers = [{"name": f"Danger{number}x", "text": "It wants more. " * 20} for number in range(20)]
    questions = [{"text": f"Question{number}x?", "answer": "Yes" * (number % 2)} for number in range(20)]
    table.do("threat.set", threat="buyout", text="And so on. " * 200, dangers=dangers, questions=questions)
    steps = [f"Step{number}x " * (1 + number % 9) for number in range(24)]
    table.do("clock.create", name="The long night", segments=24, steps=steps, threat="buyout")
    return table
