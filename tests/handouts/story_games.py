"""Game sessions of the games that have playbooks, shared sheets or ways of rolling of their own."""

from pathlib import Path

from tests.handouts.evening import Evening

FERRY = Path(__file__).parents[2] / "docs" / "examples" / "last-ferry"


def delve():
    """Dungeon World: a fighter, a wizard with spells, a goblin and a front. Every secret is about a Zeppelin."""
    table = Evening("dungeon-world", "The Sunken Stair")
    picks = {"race": ["dwarf"], "alignment": ["good"], "weapon": ["axe"], "enhancements": ["sharp", "serrated"]}
    picks |= {"defences": ["scale"], "supplies": ["shield", "potions"]}
    stats = {"str": 16, "dex": 13, "con": 15, "int": 8, "wis": 12, "cha": 9}
    fields = {"pronouns": "she/her", "look": "Braided beard, dented helm"}
    own = {"playbook": "fighter", "stats": stats, "choices": picks, "fields": fields}
    table.do("character.create", character="brenna", name="Brenna", **own)
    picks = {"race": ["elf"], "alignment": ["neutral"], "defences": ["books"], "arms": ["staff"]}
    stats = stats | {"str": 8, "int": 16}
    table.do("character.create", character="avon", name="Avon", playbook="wizard", stats=stats, choices=picks)
    table.do("bond.write", character="brenna", target="avon", text="Avon owes me his life, and knows it.")
    for name, notes in (("Light", "A thing that you touch glows."), ("Magic missile", "Level 1. Deal 2d4 damage.")):
        table.do("asset.add", character="avon", name=name, kind="spell", notes=notes, ready=name == "Light")
    table.do("npc.create", npc="goblin", foe="goblin", visibility="public")
    portents = [{"text": "The wells turn sour", "done": True}, {"text": "The miller's children go missing"}]
    danger = {"name": "The Zeppelin cult", "text": "Impulse: to wake what sleeps.", "portents": portents}
    table.do("threat.create", name="Under the mill", dangers=[danger | {"doom": "The valley floods."}], cast=["goblin"])
    table.do("session.start", title="Down the stair")
    table.do("condition.set", character="brenna", condition="shaky")
    table.do("move", character="brenna", move="defy_danger", stat="dex", faces=[3, 3])
    table.do("harm", character="brenna", amount=9)
    table.do("move", character="avon", move="spout_lore", faces=[5, 4])
    return table


def score():
    """Blades in the Dark: a desperate critical, a trauma, harm and a payoff."""
    table = Evening("blades", "The Wet Matches")
    stats = {"skirmish": 2, "wreck": 1, "prowl": 1, "command": 2, "hunt": 1}
    fields = {
        "alias": "Candle",
        "heritage": "Islander",
        "vice": "gambling",
        "friends": "Moss, a ferryman. Vane, a judge.",
    }
    table.do("character.create", character="tallow", name="Tallow", stats=stats, tracks={"stress": 5}, fields=fields)
    table.do("item.add", character="tallow", gear="big_weapon")
    table.do("asset.add", character="tallow", name="Thick hide", notes="Spend special armour to shrug off a blow.")
    fields = {"name": "The Wet Matches", "lair": "A drowned chapel", "status": "The Assayers −2\nThe Ferrymen +1"}
    table.do("sheet.set", sheet="crew", fields=fields, tracks={"heat": 6, "rep": 4, "turf": 1})
    table.do("session.start", title="The assayer's house")
    table.do("clock.create", clock="vault", name="The strongroom", segments=8, visibility="public")
    terms = {"position": "desperate", "extra_die": "push"}
    table.do("move", character="tallow", move="action", stat="skirmish", terms=terms, clock="vault", faces=[6, 6, 2])
    table.do("move", character="tallow", move="action", stat="sway", faces=[6, 3])
    table.do("move", character="tallow", move="resist", stat="prowess", faces=[2, 3, 1])
    prompt = next(iter(table.state["prompts"]))
    table.do("prompt.answer", prompt=prompt, options=["reckless"])
    table.do("harm", character="tallow", amount=2, name="Cracked ribs")
    table.do("move", character="tallow", move="payoff", number=1, terms={"haul": "small"})
    return table


def vow():
    """Ironsworn: a vow sworn and fulfilled, a match, a burn and the oracle."""
    table = Evening("ironsworn", "The Bell of Greyhithe")
    stats = {"edge": 1, "heart": 2, "iron": 3, "shadow": 1, "wits": 2}
    tracks, fields = {"momentum": 4, "bonds": 6}, {"bonded": "Greyhithe\nHer brother Ulf"}
    table.do("character.create", character="sigrun", name="Sigrun", stats=stats, tracks=tracks, fields=fields)
    abilities = ["When Soot flies ahead, add +1 to Gather Information.", "Soot steals one small, bright thing."]
    table.do("asset.add", character="sigrun", name="Soot, a crow", most=2, abilities=abilities, marked=[0])
    table.do("session.start", title="The white fells")
    table.do("progress.create", progress="bell", kind="vow", name="Bring the bell home", rank="dangerous", ticks=24)
    table.do(
        "progress.create", progress="ulf", kind="vow", name="Clear Ulf's name", rank="epic", owner="sigrun", ticks=7
    )
    table.do("progress.create", progress="fells", kind="journey", name="Over the white fells", ticks=12)
    table.do("move", character="sigrun", move="swear_an_iron_vow", progress="bell", faces=[5, 4, 4])
    table.do("move", character="sigrun", move="gather_information", faces=[1, 5, 8])
    table.do("momentum.burn", character="sigrun")
    table.do("move", character="sigrun", move="ask_the_oracle", terms={"odds": "likely"}, faces=[77])
    table.do("move", character="sigrun", move="reach_a_milestone", progress="bell")
    table.do("move", character="sigrun", move="fulfill_your_vow", progress="bell", faces=[2, 7])
    table.do("condition.set", character="sigrun", condition="wounded")
    return table


def crossing():
    """The Last Ferry, which has a little of everything."""
    table = Evening(FERRY, "Downriver")
    own = {"playbook": "pilot", "choices": {"keepsake": ["pole"]}, "learns": ["old_friend"]}
    table.do("character.create", character="ines", name="Ines", stats={"arms": 1, "eyes": 2}, **own)
    table.do("sheet.set", sheet="boat", fields={"name": "Patience"})
    table.do("session.start")
    table.do("progress.create", progress="narrows", name="The narrows", kind="reach", rank="far")
    table.do("move", character="ines", move="make_way", stat="eyes", progress="narrows", faces=[4, 2])
    return table


EVENINGS = (delve, score, vow, crossing)
