format: 1
id: last-ferry
name: The Last Ferry
about: A crew takes one old boat down a river that does not want them.

outcomes:
  miss: {name: Aground, effects: [{track: xp}]}
  weak: Scraping by
  strong: Clear water
  critical: A fair wind

stats:
  arms: {name: Arms, min: 0, max: 3, dots: true}
  eyes: {name: Eyes, min: 0, max: 3, dots: true}
  grit: {name: Grit, is: "min(@arms, 1) + min(@eyes, 1)"}

tracks:
  strain:
    name: Strain
    max: "@nerve + @grit + 2"
    vital: true
    high_is_bad: true
    full: [{track: strain, to: 0}, {choose: 1, from: scars}]
  xp: {name: XP, max: 20, style: number}
  favours: {name: Favours, max: 3, start: max}

fields:
  home: {name: Home port}

conditions:
  feverish: {name: Feverish, modifies: {all: -1}, blocks: [favours]}
  haunted: {name: Haunted, modifies: {eyes: -1}}

lists:
  scars:
    name: The river marks you
    options:
      fever: {text: A fever., unless: {condition: feverish}, effects: [{mark: feverish}]}
      voices: {text: Voices under the hull., unless: {condition: haunted}, effects: [{mark: haunted}]}

sheets:
  boat:
    name: The boat
    items: true
    tracks:
      leaks: {name: Leaks, max: 4, full: [{track: leaks, by: -4}, {track: hull, by: -1}]}
      hull: {name: Hull, max: 3, start: max, vital: true, empty: [{say: She is going down., tone: bad}]}
    fields:
      name: Her name

progress:
  ranks:
    near: {name: Near, ticks: 12}
    far: {name: Far, ticks: 4}
  kinds:
    reach: A reach of the river

gear:
  pole: {name: Punt pole, damage: 1}
  tar: {name: Tar, uses: 3}
  charts: {name: Old charts, modifies: {make_way: 1}}

creation: {points: 3, most: 2, fields: [home]}

playbooks:
  pilot:
    name: The Pilot
    values: {nerve: 2}
    stat_lines: [{arms: 1, eyes: 2}, {arms: 2, eyes: 1}]
    optional_moves: [old_friend, read_the_sky]
    starts_with: 1
    gear: {tar: 1}
    tracks: [favours]
    choices:
      keepsake:
        name: Keepsake
        options:
          pole: {name: Your mother's pole, gear: {pole: 1}}
          charts: {name: Old charts, gear: {charts: 1}}
    advances:
      sharper: {name: Sharper eyes, stat: eyes, times: 1}

mechanisms:
  experience:
    advance_at: "4 + @grit"
    advances:
      new_move: {name: A new move, gives: move}

moves:
  make_way:
    name: Make Way
    trigger: When you work the boat down a reach.
    roll: pool
    progress: reach
    terms:
      water: {name: The water, default: quick, options: {slack: Slack, quick: Quick, white: {name: White, value: 2, tone: bad}}}
      heave: {name: Heave, adds: 1, effects: [{track: strain, by: 2}]}
    effects: [{when: {water: white}, track: xp}]
    outcomes:
      critical: {text: Mark progress twice., effects: [{progress: 2}]}
      strong: {text: Mark progress., effects: [{progress: 1}]}
      weak: {text: "Mark progress, and take on water.", effects: [{progress: 1}, {track: leaks, by: "@water"}]}
      miss:
        text: You take on water, twice over.
        cases: [{when: {water: slack}, text: "You drift, and lose the day."}]
        effects: [{unless: {water: slack}, track: leaks, by: "2 * @water"}]

  lend_a_hand:
    name: Lend a Hand
    text: Take 1 {strain}, and give another +1 die.
    target: character
    effects: [{track: strain}, {assist: 1, once: true}]

  patch_her_up:
    name: Patch Her Up
    trigger: When you go below with the tar.
    roll: challenge
    stat: grit
    needs: {carries: tar}
    due: {if: "@leaks >= 3"}
    effects: [{use: tar}]
    outcomes:
      strong: {text: She is dry., effects: [{track: leaks, to: 0}]}
      weak: {text: Stop one leak., effects: [{track: leaks, by: -1}]}
      miss: The tar will not take.

  tie_up:
    name: Tie Up
    trigger: When you think that you have reached the landing.
    roll: progress
    progress: reach
    outcomes:
      strong: {text: You are there. Everyone marks XP., effects: [{track: xp, by: "@rank", everyone: true}, {progress: close}]}
      weak: {text: "You are there, and late.", effects: [{progress: close}]}
      miss: {text: It is the wrong landing., effects: [{progress: recommit}]}

  old_friend:
    name: Old Friend
    text: Spend a favour, and somebody on the bank owes you a meal and a rumour.
    cost: {favours: 1}

  read_the_sky:
    name: Read the Sky
    trigger: When you ask whether the weather will hold.
    roll: oracle
    dv: "61 - 10 * @eyes"
