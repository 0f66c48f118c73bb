format: 1
id: pool
name: A d6 pool
language: en

outcomes:
  miss: {name: Miss, text: The GM says what goes wrong.}
  weak: Weak hit
  strong: Strong hit
  critical: Critical

stats:
  force: {name: Force, min: 0, max: 4, dots: true}
  grace: {name: Grace, min: 0, max: 4, dots: true}
  wits: {name: Wits, min: 0, max: 4, dots: true}
  nerve: {name: Nerve, min: 0, max: 4, dots: true}

tracks:
  stress:
    name: Stress
    max: 6
    vital: true
    high_is_bad: true
    full: [{say: breaks, tone: bad}, {track: stress, to: 0}]
  xp: {name: Experience, max: 6}

texts:
  breaks: It is all too much. You are out of this scene.

mechanisms:
  harm_slots:
    levels:
      - {name: Bruised, slots: 2}
      - {name: Wounded, slots: 2}
      - {name: Broken, slots: 1}
    beyond: You are out of action.
  experience:
    advance_at: 6
    advances:
      stat: {name: Raise a stat by 1, gives: stat}

creation:
  scores: [2, 2, 1, 0]

moves:
  take_action:
    name: Take action
    trigger: When you try something that could go badly.
    roll: pool
    terms:
      effort:
        name: Extra effort
        text: Mark 2 stress for 1 more die.
        adds: 1
        effects: [{track: stress, by: 2}]
      stakes:
        name: Everything at stake
        text: A miss will cost you dearly. Mark 1 experience.
        effects: [{track: xp}]
    outcomes:
      critical: It works better than you had hoped.
      strong: It works.
      weak:
        text: It works, and the GM chooses 1.
        effects: [{choose: 1, by: gm}]
    options:
      hurt:
        text: You take level 1 harm.
        effects: [{harm: 1, who: self}]
      rattled:
        text: You mark 1 stress.
        effects: [{track: stress}]
      trouble: New trouble is on its way.

  find_an_opening:
    name: Find an opening
    trigger: When you watch and wait for the right moment.
    roll: pool
    stat: wits
    outcomes:
      critical:
        text: Your next roll gets 2 more dice.
        effects: [{bonus: 2, label: opening}]
      strong:
        text: Your next roll gets 1 more die.
        effects: [{bonus: 1, label: opening}]
      weak: You see the opening, too late to use it.
    texts:
      opening: An opening

  unwind:
    name: Unwind
    trigger: When you take a quiet evening for yourself.
    roll: pool
    stat: nerve
    outcomes:
      critical:
        text: Clear all stress, and every harm drops a level.
        effects: [{track: stress, to: 0}, {ease: 1}]
      strong:
        text: Clear 3 stress, and every harm drops a level.
        effects: [{track: stress, by: -3}, {ease: 1}]
      weak:
        text: Clear 2 stress.
        effects: [{track: stress, by: -2}]
      miss: The evening does not stay quiet.
