format: 1
id: checks
name: Checks against a difficulty
language: en
dice: 1d20

outcomes:
  failure: {name: Failure, text: The GM says what goes wrong.}
  success: Success

stats:
  strength: {name: Strength, min: 0, max: 5}
  agility: {name: Agility, min: 0, max: 5}
  mind: {name: Mind, min: 0, max: 5}
  presence: {name: Presence, min: 0, max: 5}

tracks:
  hp:
    name: Hit points
    style: bar
    max: 99
    start: 12
    vital: true
    empty: [{say: down, tone: bad}]
  xp: {name: Experience, style: number, max: 99}

texts:
  down: You are down until somebody tends to you.

mechanisms:
  checks:
    die: 20
    criticals: false
    skill_max: 5
    skills:
      athletics: {name: Athletics, stat: agility}
      fighting: {name: Fighting, stat: strength}
      medicine: {name: Medicine, stat: mind}
      persuasion: {name: Persuasion, stat: presence}
    difficulties:
      easy: {name: Easy, dv: 8}
      tricky: {name: Tricky, dv: 12}
      hard: {name: Hard, dv: 16}
      heroic: {name: Heroic, dv: 20}
  hit_points: {track: hp, wounded: 0, mortal: 0, critical: 0, armor: adds, at_zero: out, npc: 6}

creation:
  scores: [3, 2, 1, 0]

moves:
  make_a_check:
    name: Make a check
    trigger: When you try something hard, and failing would matter.
    roll: check
    outcomes:
      success: You manage it.
      failure:
        text: You fall short, and learn from it. Gain 1 experience.
        effects: [{track: xp}]

  strike:
    name: Strike
    trigger: When you try to land a blow.
    roll: check
    skill: fighting
    dv: 12
    target: optional
    outcomes:
      success:
        text: Deal 1d6 damage.
        effects: [{harm: 1d6}]
      failure: The blow goes wide.

  tend_wounds:
    name: Tend wounds
    trigger: When you have a calm moment to patch somebody up.
    roll: check
    skill: medicine
    dv: 12
    target: optional
    on_self: true
    outcomes:
      success:
        text: They regain 1d6 hit points.
        effects:
          - {track: hp, by: 1d6, who: target, unless: {target: none}}
          - {track: hp, by: 1d6, when: {target: none}}
      failure: It will have to heal by itself.

  train:
    name: Train
    trigger: When you put in the hours between adventures.
    text: Spend 5 experience to raise a stat by 1.
    cost: {xp: 5}
    effects: [{stat: ask}]
