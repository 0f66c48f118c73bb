# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  brakka:
    name: Brakka
    colour: "#e2705f"
    playbook: fighter
    stats: {str: 16, dex: 13, con: 15, int: 8, wis: 12, cha: 9}
    choices: {race: [dwarf], alignment: [good], weapon: [axe], weapon_range: [close], enhancements: [serrated, sharp], defences: [scale]}
  fenn:
    name: Fenn
    colour: "#7fc48a"
    playbook: ranger
    stats: {str: 12, dex: 16, con: 13, int: 9, wis: 15, cha: 8}
    choices: {race: [elf], alignment: [neutral], companion_build: [quick], arms: [sword]}
    fields: {companion: "Soot, a hawk"}
  oriel:
    name: Oriel
    colour: "#8fb8f0"
    playbook: wizard
    stats: {str: 8, dex: 13, con: 9, int: 16, wis: 15, cha: 12}
    choices: {race: [human], alignment: [neutral], arms: [staff]}

opening:
  - {type: bond.write, character: brakka, target: oriel, text: Oriel will not last a week down here without me.}
  - {type: bond.write, character: fenn, target: brakka, text: Brakka once carried me out of a fire.}
  - {type: npc.create, npc: troll, foe: troll, visibility: public}
  - {type: clock.create, clock: flood, name: The crypt floods, segments: 6, visibility: public}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, title: The drowned crypt, pause: 3}
  - {type: move, character: fenn, move: hunt_and_track, terms: {cunning_help: "yes"}, faces: [4, 3], pause: 6}
  - {answer: first, pause: 4}
  - {type: move, character: oriel, move: spout_lore, faces: [2, 1], pause: 6}
  - {type: clock.tick, clock: flood, by: 2, pause: 3}

  - {type: story.mark, title: What lives under the stairs, pause: 3}
  - {type: move, character: fenn, move: volley, target: troll, faces: [5, 4, 6], pause: 7}
  - {type: move, character: brakka, move: defy_danger, stat: dex, faces: [2, 3], pause: 5}
  - {type: move, character: fenn, move: aid, target: brakka, faces: [5, 4], pause: 7}
  - {type: move, character: brakka, move: hack_and_slash, target: troll, faces: [3, 3, 4], pause: 6}
  - {answer: {options: ["yes"], faces: [7]}, pause: 6}
  - {type: clock.tick, clock: flood, by: 2, pause: 3}

  - {type: move, character: oriel, move: cast_a_spell_wizard, faces: [3, 4], pause: 5}
  - {answer: first, pause: 4}
  - {type: attack, character: troll, target: oriel, faces: [10], pause: 6}
  - {type: move, character: oriel, move: last_breath, faces: [4, 4], pause: 7}
  - {answer: {options: ["yes"]}, pause: 5}
  - {type: move, character: brakka, move: hack_and_slash, target: troll, faces: [6, 6], pause: 5}
  - {answer: {options: [safe], faces: [10]}, pause: 7}

  - {type: story.mark, title: A dry ledge, pause: 3}
  - {type: heal, character: oriel, amount: 7, by: fenn, pause: 5}

reset:
  - {type: heal, character: oriel, amount: 6}
  - {type: heal, character: brakka, amount: 8}
  - {type: character.set, character: oriel, tracks: {xp: 0}}
  - {type: npc.set, npc: troll, hp: 20, dead: false}
  - {type: clock.set, clock: flood, filled: 0}
