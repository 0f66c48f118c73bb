format: 1
id: low-tide
name: Low Tide
about: Salvagers race the returning sea through a drowned city.
dice: 2d6

outcomes:
  miss: {name: Swamped, text: The sea takes something.}
  weak: {name: Soaked, from: 7}
  strong: {name: Dry, from: 10}
  perfect: {name: Charmed, from: 12, optional: true}

stats:
  lungs: Lungs
  hands: Hands
  salt: {name: Salt, text: How well you know the sea.}

tracks:
  air: {name: Air, style: bar, max: 6, start: 6, vital: true}
  loot: {name: Loot, style: number, max: 99}

edges:
  advantage: {name: With the current, dice: 3d6kh2}
  disadvantage: {name: Against the current, dice: 3d6kl2}

playbooks:
  pilot:
    name: The Pilot
    text: You grew up on these streets, before and after.
    stats: {salt: 2, lungs: -1}
    moves: [read_the_water]

moves:
  dive:
    name: Dive
    trigger: When you go under for something worth having.
    stat: lungs
    outcomes:
      perfect:
        text: Gain 3 {loot}, and roll on Finds.
        effects: [{track: loot, by: 3}]
      strong:
        text: Gain 1 {loot}.
        effects: [{track: loot}]
      weak:
        text: Gain 1 {loot}, and choose 1.
        effects: [{track: loot}, {choose: 1}]
      miss:
        text: You come up empty. Lose d3 {air}.
        effects: [{track: air, by: -1d3}]
    options:
      gasp: {text: "Lose 1 {air}.", effects: [{track: air, by: -1}]}
      late: {text: The tide gains on you., effects: [{clocks: 1, tag: tide}]}

  jury_rig:
    name: Jury-rig
    trigger: When you mend something with what washed up.
    stats: [hands, salt]
    outcomes:
      strong: It works.
      weak: It works once.

  read_the_water:
    name: Read the water
    trigger: When you watch the current before anyone goes in.
    stat: salt
    outcomes:
      strong: {text: Hold 2., effects: [{hold: 2}]}
      weak: {text: Hold 1., effects: [{hold: 1}]}
    options:
      shortcut: {text: Find a shortcut., effects: [{clocks: -1, tag: tide}]}
      pocket: {text: Find an air pocket., effects: [{track: air, by: 2}]}

tables:
  finds:
    name: Finds
    roll: 1d6
    columns: [d6, You bring up]
    rows:
      - [1-3, "A sealed tin, label gone."]
      - [4-5, A key to a door above the waterline.]
      - [6, A radio. It is switched on.]

fields:
  boat: Boat
  debt: {name: What you owe, kind: long, private: true}

conditions:
  chilled: {name: Chilled, modifies: {hands: -1}}
  winded: {name: Winded, modifies: {dive: disadvantage}}

gear:
  fins: {name: Fins, weight: 1, modifies: {dive: 1}}
  flare: {name: Flare gun, uses: 2, damage: 2}

bestiary:
  eel:
    name: Stairwell eel
    text: It has the third floor, and wants the fourth.
    items: [{name: Bite, damage: 1}]

gm_moves:
  rise: {name: Raise the water, text: The way they came is gone.}
