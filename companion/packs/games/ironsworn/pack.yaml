format: 1
id: ironsworn
name: Ironsworn
language: en
about: Swear vows on iron and keep them in a hard land, alone or together, with or without a GM.
credit: >-
  This work is based on Ironsworn (found at www.ironswornrpg.com), created by Shawn Tomkin, and licensed for our use under
  the Creative Commons Attribution 4.0 International License (https://creativecommons.org/licenses/by/4.0/).
  This version is condensed and reworded, machine-written, with rulings added.
look: rune

stats:
  edge: {name: Edge, text: "Speed, balance and a good aim.", min: 0, max: 5}
  heart: {name: Heart, text: "Nerve, warmth and a way with people.", min: 0, max: 5}
  iron: {name: Iron, text: "Muscle, grit and fighting hand to hand.", min: 0, max: 5}
  shadow: {name: Shadow, text: Going unseen and lying well., min: 0, max: 5}
  wits: {name: Wits, text: What you know and what you notice., min: 0, max: 5}
  supply: {name: Supply, hidden: true, is: "@party.supply"}
  health_or_iron: {name: Health or Iron, hidden: true, is: "max(@health, @iron)"}
  spirit_or_heart: {name: Spirit or Heart, hidden: true, is: "max(@spirit, @heart)"}
  companion_or_heart: {name: Companion or Heart, hidden: true, is: "max(@asset, @heart)"}
  wits_or_iron: {name: Lower of Wits and Iron, hidden: true, is: "min(@wits, @iron)"}
  bond_boxes: {name: Bonds, hidden: true, is: "@bonds / 4"}
  debilities:
    name: Debilities
    hidden: true
    is: "@wounded + @shaken + @unprepared + @encumbered + @maimed + @corrupted + @cursed + @tormented"

# In `empty`, a track reads as far below its minimum as the loss would have taken it.
tracks:
  momentum:
    name: Momentum
    text: How well things are going. Burn it to save a bad roll.
    style: bar
    min: -6
    max: "10 - @debilities"
    start: 2
    vital: true
    empty: [{offer: face_a_setback, number: "-6 - @momentum", when: {if: "@momentum < -6"}}]
  health:
    name: Health
    text: What your body can still take.
    start: max
    vital: true
    empty: [{track: momentum, by: "@health"}]
  spirit:
    name: Spirit
    text: What your mind can still take.
    start: max
    vital: true
    empty: [{track: momentum, by: "@spirit"}]
  bonds: {name: Bonds, text: One tick for each person or community that you are bound to., style: progress, max: 40}
  xp: {name: XP, text: "Earned by fulfilling vows, and spent on assets.", style: number, max: 99}

sheets:
  party:
    name: The party
    tracks:
      supply:
        name: Supply
        text: Food, arrows and gear, for all of you together.
        start: max
        vital: true
        empty:
          - {mark: unprepared, everyone: true}
          - {say: no_supply, tone: bad}
          - {offer: out_of_supply, number: "0 - @supply", when: {if: "@supply < 0"}}

fields:
  bonded: {name: Bound to, kind: long, text: "The people and communities of your bonds, one to a line."}

conditions:
  wounded: {name: Wounded, group: Debilities, blocks: [health], text: You regain no health until this is treated.}
  shaken: {name: Shaken, group: Debilities, blocks: [spirit], text: You regain no spirit until a sojourn restores you.}
  unprepared:
    name: Unprepared
    group: Debilities
    shared: true
    blocks: [supply]
    text: The party regains no supply until it refits on a sojourn.
  encumbered: {name: Encumbered, group: Debilities, text: Lasts until you put the load down.}
  maimed: {name: Maimed, group: Debilities, text: Your body will never be whole again. This is permanent.}
  corrupted: {name: Corrupted, group: Debilities, text: Something dark has taken root in you. This is permanent.}
  cursed: {name: Cursed, group: Debilities, text: Lasts until you finish the quest that death set you.}
  tormented: {name: Tormented, group: Debilities, text: Lasts until you finish the quest that your vision set you.}
  fighting: {name: Fighting, group: Fight, tone: neutral, quiet: true, text: Your rolls win and lose initiative. Clear this if you get away.}
  initiative: {name: Initiative, group: Fight, tone: good, text: "You set the pace: Strike. Without it, Clash."}
  all_in: {name: All in, group: Fight, tone: good, modifies: {all: 1}, text: Your next action roll tries to turn the tide.}
  tide_spent: {name: Tide spent, group: Fight, tone: neutral, quiet: true, text: You cannot Turn the Tide again in this fight.}

progress:
  ranks:
    troublesome: {name: Troublesome, ticks: 12, text: "A mark fills 3 boxes. Worth 1 XP as a vow, 1 harm as a foe."}
    dangerous: {name: Dangerous, ticks: 8, text: "A mark fills 2 boxes. Worth 2 XP as a vow, 2 harm as a foe."}
    formidable: {name: Formidable, ticks: 4, text: "A mark fills 1 box. Worth 3 XP as a vow, 3 harm as a foe."}
    extreme: {name: Extreme, ticks: 2, text: "A mark is 2 ticks. Worth 4 XP as a vow, 4 harm as a foe."}
    epic: {name: Epic, ticks: 1, text: "A mark is 1 tick. Worth 5 XP as a vow, 5 harm as a foe."}
  kinds:
    vow: Vow
    journey: Journey
    fight: Fight

creation:
  scores: [3, 2, 2, 1, 1]
  text: >-
    Give each stat one of these scores. Afterwards, write three assets on your sheet. Then make Name a Starting Bond
    up to three times, and Swear an Iron Vow.

mechanisms:
  momentum: {reset: "max(0, 2 - @debilities)"}
  assets:
    name: Assets
    kinds:
      companion:
        name: Companion
        text: A beast or friend who goes with you. Give it a name, three abilities and 2 to 5 health.
        abilities: 3
        track: Health
      path: {name: Path, abilities: 3, text: "A calling or background. Write its three abilities, and anything it requires."}
      combat_talent: {name: Combat talent, abilities: 3, text: "A way of fighting. Write its three abilities, and the gear it needs."}
      ritual: {name: Ritual, abilities: 3, text: "A rite that you know. Write its three abilities, and what it rolls."}
  endurance: {lowers: health, move: endure_harm}
  rerolls: true
  no_gm: true

# What any roll does, besides its own move.
outcomes:
  miss:
    name: Miss
    effects:
      - &lose_initiative
        clear: initiative
        unless: &progress_roll {move: [fulfill_your_vow, reach_your_destination, end_the_fight, write_your_epilogue]}
      - {say: tide_fails, tone: bad, when: {condition: all_in}, unless: *progress_roll}
      - &all_in_ends {clear: all_in, unless: *progress_roll}
  weak:
    name: Weak hit
    effects:
      - *lose_initiative
      - &tide_turns {track: momentum, when: {condition: all_in}, unless: *progress_roll}
      - *all_in_ends
  strong:
    name: Strong hit
    effects:
      - {mark: initiative, when: {condition: fighting}, unless: *progress_roll}
      - *tide_turns
      - *all_in_ends

effects:
  - {say: match_good, tone: good, when: {match: true, outcome: strong}}
  - {say: match_bad, tone: bad, when: {match: true, outcome: miss}}
  - {say: match_oracle, tone: mixed, when: {match: true, move: ask_the_oracle}}
  - {offer: seek_inspiration, optional: true, terms: {about: twist}, when: {match: true}}

texts:
  match_good: Fate adds a twist, in your favour.
  match_bad: Fate adds a twist, and for the worse.
  match_oracle: The answer is extreme, or comes with a twist.
  tide_fails: "You staked everything and lost: Pay the Price, and make it dire."
  no_supply: The packs are empty. Further losses come out of health, spirit or momentum.
  upper_hand: The upper hand
  bond_lost: Cross their name off your bonds.

lists:
  advantage:
    name: Your advantage
    options:
      momentum: {text: "Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}
      act: &act_now
        text: Act at once, with +1 on that action roll.
        effects: [{bonus: 1, label: upper_hand, automatic: true}]
  closeness:
    name: What the bond gives you
    options:
      spirit: {text: "Gain 1 {spirit}.", unless: {condition: shaken}, effects: [{track: spirit}]}
      momentum: {text: "Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}

groups:
  adventure: Adventure
  fate: Fate
  vows: Vows
  travel: Travel
  fights: Fights
  suffering: Harm and hardship
  people: People
  life: Your life

moves:
  face_danger:
    group: adventure
    name: Face Danger
    trigger: When you take a risk, or trouble comes straight at you.
    text: &any_stat >-
      Roll the stat that fits how you go about it: {edge} for speed, {heart} for nerve or charm, {iron} for force,
      {shadow} for stealth or lies, {wits} for know-how.
    roll: challenge
    outcomes:
      strong: {text: "You pull it off. Gain 1 {momentum}.", effects: [{track: momentum}]}
      weak: {text: "You get through, and it costs you.", effects: [{choose: 1, from: cost}]}
      miss:
        text: It goes wrong, or success turns sour. Pay the Price.
        effects: [&pay {offer: pay_the_price, optional: true}]
    lists:
      cost:
        name: What it costs
        options:
          momentum: {text: "You lose time or ground: −1 {momentum}.", effects: [{track: momentum, by: -1}]}
          harm: {text: "It hurts: endure 1 harm.", effects: [{offer: endure_harm, number: 1}]}
          stress: {text: "It rattles you: endure 1 stress.", effects: [{offer: endure_stress, number: 1}]}
          supply: {text: "Something is used up: −1 {supply}.", effects: [{track: supply, by: -1}]}

  secure_an_advantage:
    group: adventure
    name: Secure an Advantage
    trigger: When you size things up, get ready, or work for a better position.
    text: *any_stat
    roll: challenge
    outcomes:
      strong: {text: The upper hand is yours. Choose how to use it., effects: [{choose: 1, from: advantage}]}
      weak: {text: "It helps, for a moment. Gain 1 {momentum}.", effects: [{track: momentum}]}
      miss: {text: You misjudged it. Pay the Price., effects: [*pay]}

  gather_information:
    group: adventure
    name: Gather Information
    trigger: When you go looking for answers, by searching, tracking or asking around.
    roll: challenge
    stat: wits
    terms:
      bond: &bond {name: A bond with them, adds: 1}
    outcomes:
      strong: {text: "You learn just what you need for your next step. Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}
      weak: {text: "What you learn makes things harder. Gain 1 {momentum}.", effects: [{track: momentum}]}
      miss: {text: You turn up something that you wish were not true. Pay the Price., effects: [*pay]}

  ask_the_oracle:
    group: fate
    name: Ask the Oracle
    trigger: When you want to know something that a GM would tell you.
    text: >-
      Put it as a yes-or-no question, and judge how likely a yes is. To decide between two ideas, ask about the likelier.
      Doubles, 100 among them, are a match.
    roll: oracle
    dv: "@odds"
    terms:
      odds:
        name: Odds of a yes
        default: fifty_fifty
        options:
          almost_certain: {name: Almost certain, value: 11}
          likely: {name: Likely, value: 26}
          fifty_fifty: {name: Fifty-fifty, value: 51}
          unlikely: {name: Unlikely, value: 76}
          small_chance: {name: Small chance, value: 91}

  pay_the_price:
    group: fate
    name: Pay the Price
    trigger: When a move goes against you.
    text: Something bad happens. Take what the story points to, or leave it to the dice.
    ruling: The price is never taken for you. A miss offers this move, and you decide what it costs.
    label: What goes wrong?
    terms:
      price:
        name: The price
        default: table
        options:
          table: {name: Left to fate, text: Roll on the table of prices.}
          obvious: {name: The obvious one, text: Say what happens.}
          harm: {name: Harm, effects: [{offer: endure_harm, number: &foes_harm "max(1, @highest.fight)"}]}
          stress: {name: Stress, effects: [{offer: endure_stress, number: 1}]}
          supply: {name: Lost supply, effects: [{track: supply, by: -1}]}
          momentum: {name: Lost momentum, effects: [{track: momentum, by: -1}]}
          oracle:
            name: One of two
            text: Think of two, and ask the oracle about the likelier.
            effects: [{offer: ask_the_oracle, terms: {odds: likely}}]
    effects:
      - {when: {price: table}, draw: pay_the_price}
      # Here, @amount is what the d100 showed.
      - {when: {price: table, if: ["@amount <= 2", "@amount >= 99"]}, offer: pay_the_price, optional: true}
      - {when: {price: table, if: "@amount >= 99"}, offer: pay_the_price, optional: true}
      - {when: {price: table, if: "@amount >= 60 and @amount <= 68"}, offer: endure_harm, number: *foes_harm, optional: true}
      - {when: {price: table, if: "@amount >= 69 and @amount <= 76"}, offer: endure_stress, number: 1, optional: true}
      - {when: {price: table, if: "@amount >= 86 and @amount <= 90"}, offer: pay_the_price, terms: {price: supply}, optional: true}

  seek_inspiration:
    group: fate
    name: Seek Inspiration
    trigger: When you need an idea, or a match calls for a twist.
    ruling: This move and its tables are the pack's own invention, and no part of Ironsworn.
    terms:
      about:
        name: You need
        default: twist
        options: {twist: A twist, waypoint: A waypoint, stranger: A stranger}
    effects:
      - {when: {about: twist}, draw: twists}
      - {when: {about: waypoint}, draw: waypoints}
      - {when: {about: stranger}, draw: strangers}

  swear_an_iron_vow:
    group: vows
    name: Swear an Iron Vow
    trigger: When you lay your hand on iron and promise to see a quest through.
    text: Start a progress track for the vow, with a rank, and then roll.
    roll: challenge
    stat: heart
    progress: [vow]
    due: {if: "@highest.vow < 1"}
    terms:
      bond: {name: Sworn to one of your bonds, adds: 1}
      owed: &owed
        name: The quest that you owe
        options:
          death: {name: Death's quest, when: {condition: cursed}}
          desolation: {name: Your vision's quest, when: {condition: tormented}}
    outcomes:
      strong: {text: "You know where to begin. Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}
      weak: {text: "Your will is firm, but the way is unclear. Gain 1 {momentum}.", effects: [{track: momentum}]}
      miss:
        text: Something serious blocks you before you can even start.
        effects:
          - {choose: 1, from: obstacle, unless: &life_at_stake {if: "@owed"}}
          - {say: story_ends, tone: bad, when: *life_at_stake}
          - {fate: dead, when: *life_at_stake}
    lists:
      obstacle:
        name: The first obstacle
        options:
          press_on: {text: "Deal with it first: −2 {momentum}.", effects: [{track: momentum, by: -2}]}
          forsake: {text: Forsake the vow., effects: [{offer: forsake_your_vow}]}
    texts:
      story_ends: The vow does not hold, and your story ends here.

  reach_a_milestone:
    group: vows
    name: Reach a Milestone
    trigger: When a real obstacle falls, or a real gain brings your quest closer.
    text: Mark progress on the vow.
    progress: [vow]
    effects: [{progress: 1}]

  fulfill_your_vow:
    group: vows
    name: Fulfill Your Vow
    trigger: When you think that you have done what you swore to do.
    text: >-
      A strong hit earns {xp} by the vow's rank, from 1 to 5, and a weak hit 1 less. A vow that is everybody's pays everybody.
      After a hit you may Forge a Bond with those whom it served, and reroll any of that move's dice.
    ruling: &recommit To recommit leaves 4 ticks, or none if no box was full.
    roll: progress
    unmodified: true
    progress: [vow]
    terms:
      alone: {name: Only I swore it, text: Nobody else earns XP., when: {if: "@shared"}}
      owed: *owed
    values: {earned: "@rank - @outcome.weak"}
    effects:
      - {track: xp, by: "@earned", when: {outcome: [strong, weak], if: "@shared <= @alone"}}
      - {track: xp, by: "@earned", when: {outcome: [strong, weak], if: "@shared > @alone"}, everyone: true}
      - {clear: cursed, when: {outcome: [strong, weak], owed: death}}
      - {clear: tormented, when: {outcome: [strong, weak], owed: desolation}}
    outcomes:
      strong: {name: Vow fulfilled, text: What was sworn on iron is done. You have kept your word., effects: [{progress: close}]}
      weak:
        name: Vow half kept
        text: You have done what you swore, and learn that it was not the whole story.
        effects: [{progress: close}, {choose: 1, from: sequel, optional: true}]
      miss: {name: Vow undone, text: It all comes apart. Recommit or give up., effects: [{choose: 1, from: undone}]}
    lists:
      undone:
        name: The vow comes apart
        options:
          recommit: {text: "Recommit: one rank higher, with one full box left.", effects: [{progress: recommit}]}
          forsake:
            text: Forsake the vow, and endure stress by its rank.
            effects: &forsaken [{progress: close}, {offer: endure_stress, number: "@rank"}]
      sequel:
        name: Unfinished business
        options:
          swear:
            text: Swear a new vow to put it right, at +1.
            effects: [{bonus: 1, label: unfinished, moves: [swear_an_iron_vow], automatic: true}, {offer: swear_an_iron_vow}]
    texts:
      unfinished: Unfinished business

  forsake_your_vow:
    group: vows
    name: Forsake Your Vow
    trigger: When you abandon a vow, or it can no longer be kept.
    text: The vow ends, and you endure stress by its rank, from 1 to 5. If you swore it to one of your bonds, that bond will be tested.
    progress: [vow]
    effects: *forsaken

  undertake_a_journey:
    group: travel
    name: Undertake a Journey
    trigger: When you cross wild or unknown country.
    text: Start a progress track for the journey, with a rank. Roll once for each leg.
    roll: challenge
    stat: wits
    progress: [journey]
    terms:
      bond: {name: "First leg, from a community of your bonds", adds: 1}
    outcomes:
      strong: {text: You come to a waypoint in good order. Mark progress., effects: [{progress: 1}, {choose: 1, from: pace, optional: true}]}
      weak:
        text: You come to a waypoint with lighter packs. Mark progress, and lose 1 {supply}.
        effects: [{progress: 1}, {track: supply, by: -1}]
      miss: {text: Trouble finds you on the road. Pay the Price., effects: [*pay]}
    lists:
      pace:
        name: Your pace
        options:
          hurry: {text: "Push the pace: +1 {momentum}, −1 {supply}.", effects: [{track: momentum}, {track: supply, by: -1}]}

  make_camp:
    group: travel
    name: Make Camp
    trigger: When you stop for some hours' rest in the open.
    roll: challenge
    stat: supply
    outcomes:
      strong: {text: A good rest. Everyone chooses 2., effects: [{choose: 2, from: comforts, everyone: true}]}
      weak: {text: A short rest. Everyone chooses 1., effects: [{choose: 1, from: comforts, everyone: true}]}
      miss: {text: Nobody rests. Pay the Price., effects: [*pay]}
    lists:
      comforts:
        name: In camp
        options:
          recuperate:
            text: "Sleep: +1 {health}, companions too."
            effects: [{track: health}, {asset: 1, kind: companion}]
          partake:
            text: "Eat well: −1 {supply}, +1 {health}, companions too."
            effects: [{track: supply, by: -1}, {track: health}, {asset: 1, kind: companion}]
          relax: {text: "Sit by the fire: +1 {spirit}.", effects: [{track: spirit}]}
          focus: {text: "Think ahead: +1 {momentum}.", effects: [{track: momentum}]}
          prepare:
            text: "Scout the way: +1 on the next leg."
            effects: [{bonus: 1, label: scouted, moves: [undertake_a_journey], automatic: true}]
    texts:
      scouted: Scouted from camp

  resupply:
    group: travel
    name: Resupply
    trigger: When you live off the land.
    roll: challenge
    stat: wits
    outcomes:
      strong: {text: "A good haul. Gain 2 {supply}.", effects: [{track: supply, by: 2}]}
      weak:
        text: Slow work. Gain up to 2 {supply}, at 1 {momentum} apiece.
        effects: [{choose: 1, from: haul, optional: true, unless: {condition: unprepared}}]
      miss: {text: You come back with empty hands. Pay the Price., effects: [*pay]}
    lists:
      haul:
        name: Your haul
        options:
          one: {text: "+1 {supply}, −1 {momentum}.", when: {if: "@supply < 5"}, effects: [{track: supply}, {track: momentum, by: -1}]}
          two:
            text: +2 {supply}, −2 {momentum}.
            when: {if: "@supply < 4"}
            effects: [{track: supply, by: 2}, {track: momentum, by: -2}]

  reach_your_destination:
    group: travel
    name: Reach Your Destination
    trigger: When you think that the road is behind you.
    ruling: *recommit
    roll: progress
    unmodified: true
    progress: [journey]
    outcomes:
      strong: {name: Safe arrival, text: "The road is behind you, and things look good.", effects: [{progress: close}, {choose: 1, from: arrival}]}
      weak: {name: Troubled arrival, text: "You get there, and find trouble that you did not expect.", effects: [{progress: close}]}
      miss: {name: Gone astray, text: "This is the wrong place, or what you came for is gone.", effects: [{choose: 1, from: astray}]}
    lists:
      arrival:
        name: On arriving
        options:
          momentum: {text: "Gain 1 {momentum}.", effects: [{track: momentum}]}
          act: *act_now
      astray:
        name: What now
        options:
          recommit: {text: "Travel on: one rank higher, with one full box left.", effects: [{progress: recommit}]}
          stop: {text: Give the journey up., effects: [{progress: close}]}

  enter_the_fray:
    group: fights
    name: Enter the Fray
    trigger: When a fight breaks out.
    text: >-
      Start a progress track for each foe or pack, with a rank. Roll {heart} face to face, {shadow} if you surprise them,
      {wits} if they surprise you.
    roll: challenge
    stats: [heart, shadow, wits]
    progress: [fight]
    effects: [{mark: fighting}, {clear: tide_spent}]
    outcomes:
      strong: {text: "You move first. Gain 2 {momentum} and initiative.", effects: [{track: momentum, by: 2}]}
      weak: {text: "You can find your footing or move first, not both.", effects: [{choose: 1, from: opening}]}
      miss: {text: They are on you before you are ready. Pay the Price., effects: [*pay]}
    lists:
      opening:
        name: Your opening
        options:
          momentum: {text: "Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}
          initiative: {text: Take initiative., effects: [{mark: initiative}]}

  strike:
    group: fights
    name: Strike
    trigger: When you attack while you have initiative.
    text: >-
      Roll {iron} up close, {edge} from afar. A deadly weapon deals 2 harm, and each harm marks progress on the foe.
      Without initiative, Clash.
    roll: challenge
    stats: [iron, edge]
    instead: &up_close [{stat: iron, unless: {stat: edge}}] # With no stat named, the blow is struck up close.
    progress: [fight]
    needs: {if: "@initiative >= @fighting"} # Who is not yet in a fight may open with a blow.
    due: {if: "@fighting and @initiative"}
    terms: &armed
      unarmed: {name: No proper weapon, text: 1 harm.}
    values: &dealt {weapon: "2 - @unarmed"}
    effects: [{mark: fighting}]
    outcomes:
      strong: {text: "A telling blow, for 1 extra harm. You keep initiative.", effects: [{progress: "@weapon + 1"}]}
      weak: {text: "You deal your harm, and the foe takes initiative.", effects: [{progress: "@weapon"}]}
      miss: {text: "It goes wide, and the foe takes initiative. Pay the Price.", effects: [*pay]}

  clash:
    group: fights
    name: Clash
    trigger: When you fight back while the foe has initiative.
    text: >-
      Roll {iron} up close, {edge} from afar. A deadly weapon deals 2 harm, and each harm marks progress on the foe.
      With initiative, Strike.
    roll: challenge
    stats: [iron, edge]
    instead: *up_close
    progress: [fight]
    needs: {if: "@initiative < 1"}
    due: {if: "@fighting > @initiative"}
    terms: *armed
    values: *dealt
    effects: [{mark: fighting}]
    outcomes:
      strong: {text: "You deal your harm, and win initiative.", effects: [{progress: "@weapon"}, {choose: 1, from: edge}]}
      weak: {text: "You deal your harm, but the foe presses on. Pay the Price.", effects: [{progress: "@weapon"}, *pay]}
      miss: {text: The foe gets the better of you. Pay the Price., effects: [*pay]}
    lists:
      edge:
        name: Your advantage
        options:
          harm: {text: Deal 1 extra harm., effects: [{progress: 1}]}
          momentum: {text: "Gain 1 {momentum}.", effects: [{track: momentum}]}

  turn_the_tide:
    group: fights
    name: Turn the Tide
    trigger: When you stake everything on one moment, once in a fight.
    text: Seize initiative, and make an action roll at +1. A hit adds 1 {momentum}. On a miss, Pay the Price, and make it dire.
    needs: {if: "@tide_spent < 1"}
    effects: [{mark: fighting}, {mark: initiative}, {mark: all_in}, {mark: tide_spent}]

  end_the_fight:
    group: fights
    name: End the Fight
    trigger: When you go for the finish, straight after a strong hit.
    text: You need initiative, won with a strong hit.
    ruling: This takes everyone out of the fight, unless other foes still stand. Then only a strong hit keeps your initiative.
    roll: progress
    unmodified: true
    progress: [fight]
    needs: {if: "@initiative >= @fighting + @all_in"}
    terms:
      others: {name: Other foes still stand}
    effects:
      - {progress: close}
      - {clear: fighting, everyone: true, when: &last_foe {others: "no"}}
      - {clear: initiative, everyone: true, when: *last_foe}
      - {clear: tide_spent, everyone: true, when: *last_foe}
      - {clear: initiative, when: {others: "yes", outcome: [weak, miss]}}
    outcomes:
      strong: {name: Victory, text: "The foe is finished: dead, down, fled or yielding."}
      weak: {name: Costly victory, text: "The foe is finished, but the win has a cost.", effects: [{choose: 1, from: cost}]}
      miss: {name: Defeat, text: You are beaten. Pay the Price., effects: [*pay]}
    lists:
      cost:
        name: What the win costs
        options:
          harm: {text: "A wound that you had not felt: Endure Harm.", effects: [{offer: endure_harm, number: "@rank"}]}
          stress: {text: "It all catches up with you: Endure Stress.", effects: [{offer: endure_stress, number: "@rank"}]}
          danger: More trouble arrives, or old trouble grows.
          loss: Something precious is ruined, or somebody who matters suffers.
          goal: Something that you were after slips away.
          vengeance: Somebody will want revenge for this.

  battle:
    group: fights
    name: Battle
    trigger: When you settle a whole fight with one roll.
    text: >-
      Say what you fight for. Roll {edge} for range and speed, {heart} for courage and comrades, {iron} for brute force,
      {shadow} for tricks, {wits} for tactics.
    roll: challenge
    effects: [{clear: fighting}, {clear: initiative}, {clear: tide_spent}]
    outcomes:
      strong: {text: "You win outright. Gain 2 {momentum}.", effects: [{track: momentum, by: 2}]}
      weak: {text: "You win, dearly. Pay the Price.", effects: [*pay]}
      miss: {text: "You lose the fight, and what you fought for. Pay the Price.", effects: [*pay]}

  endure_harm:
    group: suffering
    name: Endure Harm
    trigger: When you are hurt.
    text: >-
      A foe deals harm by its rank, from 1 to 5. It comes off your {health} before you roll, and what is left over comes
      off your {momentum}. Roll the higher of {health} and {iron}. On a miss at 0 {health}, mark wounded or maimed, or risk
      the table.
    roll: challenge
    stat: health_or_iron
    number: {name: Harm, max: 10, start: 1}
    first: [{track: health, by: "-@number"}]
    outcomes:
      strong:
        text: You take it well. Gain 1 {momentum} or, with {health} left, trade 1 {momentum} for 1 {health}.
        effects:
          - {choose: 1, from: rally, when: &can_rally {if: "@health > 0 and @wounded < 1"}}
          - {track: momentum, unless: *can_rally}
      weak: You grit your teeth and go on.
      miss:
        text: It staggers you. Lose 1 {momentum}.
        effects: [{track: momentum, by: -1}, {choose: 1, from: worse, when: {if: "@health < 1"}}]
    lists:
      rally:
        name: You rally
        options:
          momentum: {text: "Let it drive you: +1 {momentum}.", effects: [{track: momentum}]}
          health: {text: "Catch your breath: −1 {momentum}, +1 {health}.", effects: [{track: momentum, by: -1}, {track: health}]}
      worse:
        name: No health left
        options:
          wounded: {text: You are wounded., unless: {condition: wounded}, effects: [{mark: wounded}]}
          maimed: {text: "You are maimed, for good.", unless: {condition: maimed}, effects: [{mark: maimed}]}
          table:
            text: Risk a roll on the table of harm.
            effects:
              - {draw: endure_harm}
              - {when: {if: "@amount <= 10"}, offer: face_death}
              - {when: {if: "@amount > 10 and @amount <= 35"}, offer: face_death, optional: true}

  endure_stress:
    group: suffering
    name: Endure Stress
    trigger: When fear, grief or horror strikes you.
    text: >-
      Stress runs from 1 to 5, as a rank does. It comes off your {spirit} before you roll, and what is left over comes
      off your {momentum}. Roll the higher of {spirit} and {heart}. On a miss at 0 {spirit}, mark shaken or corrupted, or
      risk the table.
    roll: challenge
    stat: spirit_or_heart
    number: {name: Stress, max: 10, start: 1}
    first: [{track: spirit, by: "-@number"}]
    outcomes:
      strong:
        text: You hold firm. Gain 1 {momentum} or, with {spirit} left, trade 1 {momentum} for 1 {spirit}.
        effects:
          - {choose: 1, from: rally, when: &can_steady {if: "@spirit > 0 and @shaken < 1"}}
          - {track: momentum, unless: *can_steady}
      weak: You swallow it and go on.
      miss:
        text: It gets to you. Lose 1 {momentum}.
        effects: [{track: momentum, by: -1}, {choose: 1, from: worse, when: {if: "@spirit < 1"}}]
    lists:
      rally:
        name: You rally
        options:
          momentum: {text: "Let it drive you: +1 {momentum}.", effects: [{track: momentum}]}
          spirit: {text: "Steady yourself: −1 {momentum}, +1 {spirit}.", effects: [{track: momentum, by: -1}, {track: spirit}]}
      worse:
        name: No spirit left
        options:
          shaken: {text: You are shaken., unless: {condition: shaken}, effects: [{mark: shaken}]}
          corrupted: {text: "You are corrupted, for good.", unless: {condition: corrupted}, effects: [{mark: corrupted}]}
          table:
            text: Risk a roll on the table of stress.
            effects:
              - {draw: endure_stress}
              - {when: {if: "@amount <= 10"}, offer: face_desolation}
              - {when: {if: "@amount > 10 and @amount <= 25 and @highest.vow"}, offer: forsake_your_vow}

  heal:
    group: suffering
    name: Heal
    trigger: When you tend a wound or a sickness.
    text: Roll {wits}. On yourself, roll {iron} if that is lower.
    roll: challenge
    stat: wits
    instead: [{stat: wits_or_iron, when: {target: none, other: "no"}}]
    target: optional
    on_self: true
    terms:
      other: {name: Treating a companion or a stranger instead, when: {target: none}}
    effects:
      - {clear: wounded, when: &self_healed {outcome: [strong, weak], target: none, other: "no"}}
      - {track: health, by: 2, when: *self_healed}
      - {clear: wounded, who: target, when: &ally_healed {outcome: [strong, weak], target: character}}
      - {track: health, by: 2, who: target, when: *ally_healed}
      - {say: by_hand, when: {outcome: [strong, weak], other: "yes"}}
    outcomes:
      strong: The patient is no longer wounded, and regains 2 {health}.
      weak:
        text: The patient is no longer wounded, and regains 2 {health}. It takes something out of you.
        effects: [{choose: 1, from: cost}]
      miss: {text: Nothing that you try helps. Pay the Price., effects: [*pay]}
    lists:
      cost:
        name: What it costs
        options:
          supply: {text: "Lose 1 {supply}.", effects: [{track: supply, by: -1}]}
          momentum: {text: "Lose 1 {momentum}.", effects: [{track: momentum, by: -1}]}
    texts:
      by_hand: If it is a companion, add the 2 health on its card.

  companion_endure_harm:
    group: suffering
    name: Companion Endure Harm
    trigger: When your companion is hurt.
    text: >-
      The harm comes off its health before you roll, and what is left over comes off your {momentum}. Roll the higher of
      its health and your {heart}. At 0 health, a miss with a 1 on the action die kills it.
    roll: challenge
    stat: companion_or_heart
    number: {name: Harm, max: 10, start: 1}
    first: [{track: momentum, by: "min(0, @asset - @number)"}, {asset: "-@number"}]
    outcomes:
      strong: {text: "It gets back up, and regains 1 health.", effects: [{asset: 1}]}
      weak: {text: It is bruised and sore., effects: [{say: down, tone: mixed, when: {if: "@asset < 1"}}]}
      miss:
        text: It is badly hit. Lose 1 {momentum}.
        effects:
          - {track: momentum, by: -1}
          - {say: dying, tone: bad, when: {if: "@asset < 1"}, unless: {natural: 1}}
          - {say: dead, tone: bad, when: &killed {if: "@asset < 1", natural: 1}}
          - {track: xp, by: "@asset.marked", when: *killed}
    texts:
      down: At 0 health it cannot help you, until it has regained some.
      dying: It is down, and has an hour or two to live unless somebody treats it.
      dead: It is dead. You get 1 XP back for each of its marked abilities. Take it off your sheet.

  face_death:
    group: suffering
    name: Face Death
    trigger: When your life hangs by a thread.
    ruling: Any hit on fulfilling death's quest clears cursed.
    roll: challenge
    stat: heart
    outcomes:
      strong: {name: Alive, text: Not today. You come back to the living.}
      weak: {name: Death's terms, text: "Death will have you, or your service.", effects: [{choose: 1, from: terms}]}
      miss: {name: Dead, text: Your story ends here., effects: [{fate: dead}]}
    lists:
      terms:
        name: Death's terms
        options:
          quest:
            text: Return cursed, and swear a formidable or extreme vow to do death's errand. If that roll misses, you die.
            effects: [{mark: cursed}, {offer: swear_an_iron_vow, terms: {owed: death}}]
          sacrifice: {text: "Die, and make your last act count.", effects: [{fate: dead}]}

  face_desolation:
    group: suffering
    name: Face Desolation
    trigger: When your mind is about to give way.
    ruling: A character who is lost leaves play as a dead one does. Any hit on fulfilling the quest clears tormented.
    roll: challenge
    stat: heart
    outcomes:
      strong: You find something to hold on to.
      weak: {text: "You break, or you see what you dread most.", effects: [{choose: 1, from: brink}]}
      miss: {text: "The dark takes you, and you are lost.", effects: [{fate: dead}]}
    lists:
      brink:
        name: At the brink
        options:
          quest:
            text: Return tormented, and swear a formidable or extreme vow to stop what you saw. If that roll misses, you are lost.
            effects: [{mark: tormented}, {offer: swear_an_iron_vow, terms: {owed: desolation}}]
          sacrifice: {text: "Break, and make your last act count.", effects: [{fate: dead}]}

  out_of_supply:
    group: suffering
    name: Out of Supply
    trigger: When the packs are empty.
    text: Everyone is unprepared. Each {supply} that you cannot pay costs you 1 {health}, {spirit} or {momentum}.
    needs: {if: "@supply < 1"}
    roll: none
    number: {name: Supply owed, max: 10, start: 1}
    terms:
      paid:
        name: The next point costs
        default: momentum
        options:
          momentum: Momentum
          health: {name: Health, when: {if: "@health > 0"}}
          spirit: {name: Spirit, when: {if: "@spirit > 0"}}
    values: {point: "min(1, @number)"}
    effects:
      - {mark: unprepared}
      - {when: {paid: momentum}, track: momentum, by: "-@point"}
      - {when: {paid: health}, track: health, by: "-@point"}
      - {when: {paid: spirit}, track: spirit, by: "-@point"}
      - {when: {if: "@number > 1"}, offer: out_of_supply, number: "@number - 1"}

  face_a_setback:
    group: suffering
    name: Face a Setback
    trigger: When you would lose {momentum} below −6.
    text: Each point that you cannot lose costs 1 {health}, {spirit} or {supply}. Or each erases a mark from one progress track.
    needs: {if: "@momentum <= -6"}
    roll: none
    number: {name: Momentum owed, min: 1, max: 10, start: 1}
    effects:
      - choose: 1
        from: cost
        then: [{offer: face_a_setback, number: "@number - 1", when: {if: "@number > 1"}}]
    lists:
      cost:
        name: What it costs
        options:
          health: {text: "Lose 1 {health}.", when: {if: "@health > 0"}, effects: [{track: health, by: -1}]}
          spirit: {text: "Lose 1 {spirit}.", when: {if: "@spirit > 0"}, effects: [{track: spirit, by: -1}]}
          supply: {text: "Lose 1 {supply}.", when: {if: "@supply > 0"}, effects: [{track: supply, by: -1}]}
          progress:
            text: "A vow, journey or fight is set back: erase a mark for each point owed."
            stops: true
            effects: [{progress: "-@number"}]

  compel:
    group: people
    name: Compel
    trigger: When you try to bring somebody round to what you want.
    text: Roll {heart} to win them over or bargain, {iron} to frighten or goad them, {shadow} to deceive them.
    roll: challenge
    stats: [heart, iron, shadow]
    terms:
      bond: {name: A bond with them, adds: 1, when: {stat: heart}}
    outcomes:
      strong:
        text: They go along with it. Gain 1 {momentum}.
        effects: &compelled [{track: momentum}, {choose: 1, from: next, optional: true}]
      weak: {text: "They agree, and name a price. Gain 1 {momentum}.", effects: *compelled}
      miss: {text: "The answer is no, or their terms are ruinous. Pay the Price.", effects: [*pay]}
    lists:
      next:
        name: While they are willing
        options:
          question:
            text: "Question them now: Gather Information at +1."
            effects: [{bonus: 1, label: talking, moves: [gather_information], automatic: true}, {offer: gather_information}]
    texts:
      talking: They are talking

  aid_your_ally:
    group: people
    name: Aid Your Ally
    trigger: When you Secure an Advantage on another player's behalf.
    text: *any_stat
    roll: challenge
    target: character
    terms:
      keep: {name: Keep the benefit yourself}
    outcomes:
      strong:
        text: You make an opening. In a fight, both of you have initiative.
        effects:
          - {choose: 1, from: opening, by: target, unless: {keep: "yes"}}
          - {choose: 1, from: advantage, when: {keep: "yes"}}
          - {mark: fighting, who: target, when: {condition: fighting}}
          - {mark: fighting, when: {if: "@target.fighting"}}
          - {mark: initiative, when: {condition: fighting}}
          - {mark: initiative, who: target, when: {condition: fighting}}
      weak:
        text: It helps for a moment, and is worth 1 {momentum}.
        effects: [{track: momentum, who: target, unless: {keep: "yes"}}, {track: momentum, when: {keep: "yes"}}]
      miss: {text: You only get in the way. Pay the Price., effects: [*pay]}
    lists:
      opening:
        name: Your ally's opening
        options:
          momentum: {text: "Gain 2 {momentum}.", effects: [{track: momentum, by: 2, who: target}]}
          act:
            text: Act at once, with +1 on that action roll.
            effects: [{bonus: 1, to: target, label: upper_hand, automatic: true}]

  sojourn:
    group: people
    name: Sojourn
    trigger: When you stay in a settlement and ask for its help.
    roll: challenge
    stat: heart
    terms:
      bond: &community {name: A bond with this community, adds: 1}
    outcomes:
      strong:
        text: They take you in. Everyone chooses 2, or 3 with a bond.
        effects: [{choose: "2 + @bond", from: help, everyone: true}]
      weak:
        text: They spare what they can. Everyone chooses 1, or 2 with a bond.
        effects: [{choose: "1 + @bond", from: help, everyone: true}]
      miss: {text: Every door stays shut. Pay the Price., effects: [*pay]}
    lists:
      help:
        name: Their help
        options:
          mend: {text: "Clear wounded, and +1 {health}.", when: {condition: wounded}, effects: [{clear: wounded}, {track: health}]}
          hearten: {text: "Clear shaken, and +1 {spirit}.", when: {condition: shaken}, effects: [{clear: shaken}, {track: spirit}]}
          equip:
            text: Clear unprepared, and +1 {supply}.
            when: {condition: unprepared}
            effects: [{clear: unprepared}, {track: supply}]
          recuperate:
            text: "Rest: +2 {health}, for your companions too."
            effects: [{track: health, by: 2}, {asset: 2, kind: companion}]
          consort: {text: "Good company: +2 {spirit}.", effects: [{track: spirit, by: 2}]}
          provision: {text: "Stock up: +2 {supply}.", effects: [{track: supply, by: 2}]}
          plan: {text: "Lay plans: +2 {momentum}.", effects: [{track: momentum, by: 2}]}
          stake:
            text: "Gamble on a +2 that you have not picked: roll {heart}, for +4, +3 or nothing."
            effects: [{offer: linger}]
          quest:
            text: "Take up their trouble: swear a vow at +1."
            effects: [{bonus: 1, label: their_need, moves: [swear_an_iron_vow], automatic: true}, {offer: swear_an_iron_vow}]
    texts:
      their_need: Their need

  linger:
    group: people
    name: Linger
    trigger: When you gamble one of a sojourn's +2s on getting more.
    ruling: This is the second roll of Sojourn. The staked +2 is not taken until it is rolled, so a miss has nothing to take back.
    roll: challenge
    stat: heart
    terms:
      stake:
        name: At stake
        default: health
        options: {health: Health, spirit: Spirit, supply: Supply, momentum: Momentum}
      bond: *community
    values: {gain: "4 * @outcome.strong + 3 * @outcome.weak"}
    effects:
      - {track: health, by: "@gain", when: {stake: health}}
      - {asset: "@gain", kind: companion, when: {stake: health}}
      - {track: spirit, by: "@gain", when: {stake: spirit}}
      - {track: supply, by: "@gain", when: {stake: supply}}
      - {track: momentum, by: "@gain", when: {stake: momentum}}
    outcomes:
      strong: Time well spent. Gain 4 in place of 2.
      weak: It does some good. Gain 3 in place of 2.
      miss: You outstay your welcome, and gain nothing from it.

  forge_a_bond:
    group: people
    name: Forge a Bond
    trigger: When shared time, hardship or sacrifice could bind you to a person or a community.
    roll: challenge
    stat: heart
    terms:
      served: {name: You have just fulfilled a vow for them, effects: [{say: reroll, tone: good}]}
    outcomes:
      strong:
        text: The bond is made.
        effects: [{track: bonds}, {field: bonded, to: ask}, {choose: 1, from: closeness}]
      weak:
        text: First they want something of you. Do it, or vow to, and the bond is made.
        effects: [{ask: task, by: player, then: &new_bond [{track: bonds}, {field: bonded, to: ask}], otherwise: [*pay]}]
      miss: {text: They turn you away. Pay the Price., effects: [*pay]}
    texts:
      reroll: You may reroll any of these dice.
      task: Have you done what they asked?

  test_your_bond:
    group: people
    name: Test Your Bond
    trigger: When a quarrel, a betrayal or bad luck strains a bond.
    ruling: A bond that is cleared takes its tick with it.
    roll: challenge
    stat: heart
    outcomes:
      strong: {text: You come out of it closer than before., effects: [{choose: 1, from: closeness}]}
      weak:
        text: They want proof of your loyalty. Give it, or vow to, or lose them.
        effects:
          - ask: proof
            by: player
            otherwise: &broken [{track: bonds, by: -1}, {say: bond_lost, tone: bad}, *pay]
      miss: {text: The bond breaks. Pay the Price., effects: *broken}
    texts:
      proof: Have you given them their proof?

  draw_the_circle:
    group: people
    name: Draw the Circle
    trigger: When a formal duel is offered and taken up.
    text: Then fight it out. The winner may demand anything lawful, and to refuse is to lose all honour.
    roll: challenge
    stat: heart
    terms:
      bond: *community
    outcomes:
      strong:
        text: Gain 1 {momentum}, and 1 more for each boast, of up to two.
        effects: [{track: momentum}, {choose: 2, from: boasts, optional: true}]
      weak: {text: "You may make one boast, for 1 {momentum}.", effects: [{choose: 1, from: boasts, optional: true}]}
      miss:
        text: The duel starts badly, and the foe has initiative. Pay the Price.
        effects: [{mark: fighting}, *pay]
    lists:
      boasts:
        name: Your boasts
        options:
          first_blow:
            text: "“Strike first”: the foe has initiative."
            effects: [{track: momentum}, {mark: fighting}, {clear: initiative}]
          no_armour: {text: "“I need no armour”: the foe deals 1 more harm.", effects: [{track: momentum}]}
          no_weapon: {text: "“I need no blade”: you deal only 1 harm.", effects: [{track: momentum}]}
          blood: {text: "“See my blood”: endure 1 harm.", effects: [{track: momentum}, {offer: endure_harm, number: 1}]}
          death: {text: "“Only one of us leaves”: somebody must die.", effects: [{track: momentum}]}

  name_a_bond:
    group: life
    name: Name a Starting Bond
    trigger: When you make your character, up to three times.
    text: Name a person or a community that you are already bound to.
    needs: {if: "@bonds < 3"}
    effects: *new_bond

  advance:
    group: life
    name: Advance
    trigger: When practice, teaching or reward makes you more than you were.
    text: Spend {xp}, and then write the asset or mark the ability on your sheet.
    terms:
      buy:
        name: What you gain
        default: asset
        options:
          asset: {name: "A new asset, for 3 XP", value: 3}
          ability: {name: "An asset's ability, for 2 XP", value: 2}
    cost: {xp: "@buy"}

  write_your_epilogue:
    group: life
    name: Write Your Epilogue
    trigger: When you put your vows behind you for good.
    text: Say what you hope for, and what you dread. Your full boxes of {bonds} are your score.
    roll: progress
    unmodified: true
    stat: bond_boxes
    outcomes:
      strong: Your hope comes true.
      weak: Life takes you somewhere, or to somebody, that you never expected.
      miss: What you dreaded comes true.

tables:
  pay_the_price:
    name: Prices
    text: If a result does not fit, roll again.
    roll: 1d100
    columns: [d100, The price]
    rows:
      - [1-2, "Roll again, and make that worse. If this comes up twice, a disaster turns your whole quest."]
      - [3-5, "People you relied on doubt you, or turn on you."]
      - [6-9, People dear to you come under threat.]
      - [10-16, You are cut off from somebody or something.]
      - [17-23, What you did has a result that you never meant.]
      - [24-32, "Something precious breaks, or goes missing."]
      - [33-41, Things go from bad to worse.]
      - [42-50, A fresh threat shows itself.]
      - [51-59, You lose time or ground.]
      - [60-68, You get hurt.]
      - [69-76, Your nerve is tested.]
      - [77-85, Unexpected news tangles your quest.]
      - [86-90, Supplies are squandered.]
      - [91-94, You have to do something that you did not want to.]
      - [95-98, "Danger falls on somebody at your side, or on you if you are alone."]
      - [99-100, "Roll two prices, and pay both. The same one twice is that much worse."]
  endure_harm:
    name: Harm at 0 health
    roll: 1d100
    columns: [d100, What becomes of you]
    rows:
      - [1-10, "A killing blow: Face Death."]
      - [11-20, "Dying: unless a Heal succeeds in the next hour or two, Face Death."]
      - [21-35, "Out cold for an hour or two. At the mercy of a foe who has none, Face Death."]
      - [36-50, "Reeling: rest a few minutes. If you run or fight before that, roll here again first."]
      - [51-100, "Bloodied, and on your feet."]
  endure_stress:
    name: Stress at 0 spirit
    roll: 1d100
    columns: [d100, What becomes of you]
    rows:
      - [1-10, "It is too much: Face Desolation."]
      - [11-25, "You lose heart: Forsake Your Vow, the one closest to this trouble."]
      - [26-50, "A dread or an urge takes over, and you do what you know you should not."]
      - [51-100, You hold together.]
  ranks:
    name: Ranks
    columns: [Rank, One mark, A foe's harm, A vow's XP]
    rows:
      - [Troublesome, 3 boxes, 1, 1]
      - [Dangerous, 2 boxes, 2, 2]
      - [Formidable, 1 box, 3, 3]
      - [Extreme, 2 ticks, 4, 4]
      - [Epic, 1 tick, 5, 5]
  twists:
    name: Twists
    text: For a match, good or bad.
    ruling: &ours This table is the pack's own invention, and no part of Ironsworn.
    roll: 1d8
    columns: [d8, It turns out that]
    rows:
      - [1, Somebody has been watching all along.]
      - [2, The weather is about to change everything.]
      - [3, An old debt falls due today.]
      - [4, Another sworn hand wants the same thing.]
      - [5, One thing that you were told was a lie.]
      - [6, This place was built for something else.]
      - [7, There is far less time than you thought.]
      - [8, The foe and you have a friend in common.]
  waypoints:
    name: Waypoints
    text: For a leg of a journey.
    ruling: *ours
    roll: 1d8
    columns: [d8, You come to]
    rows:
      - [1, A ford with a rope cut on the far side.]
      - [2, "A shepherd's hut, its ashes still warm."]
      - [3, A ring of stones with one newly fallen.]
      - [4, "A burnt wood, loud with crows."]
      - [5, A boat hauled up a long way from water.]
      - [6, A pass where travellers leave their knives.]
      - [7, "A hot spring, and somebody's clothes."]
      - [8, A cairn with a name that you know.]
  strangers:
    name: Strangers
    text: For somebody whom you have only just met.
    ruling: *ours
    roll: 1d8
    columns: [d8, They want]
    rows:
      - [1, To get through the winter.]
      - [2, A body brought home.]
      - [3, To be believed for once.]
      - [4, You gone before dark.]
      - [5, Company on a road that they fear.]
      - [6, Their due from a rich neighbour.]
      - [7, A mistake kept quiet.]
      - [8, To be let off an oath.]

notes:
  rolling:
    name: Action rolls
    text: |
      Your score is a d6, plus a stat and any adds, and never more than 10. Two d10 are the challenge dice.
      Score above both for a **strong hit**, above one for a **weak hit**, and otherwise you **miss**. A tie goes to the die.

      Challenge dice that show the same number are a **match**. It changes no number: add a twist to the story.
      Reroll dice only where an asset or a move lets you.
  momentum:
    name: Momentum
    text: |
      It starts at +2, and runs from −6 to +10. After an action roll you may **burn** it: any challenge die lower than your
      momentum is beaten, and momentum goes back to +2. While it is negative, an action die of the same size counts as 0.

      Each debility takes 1 off the maximum. One debility makes the reset +1, and more make it 0.

      **Rulings.** A maximum that falls takes your momentum down with it. A burn is offered only when it would better the
      outcome. The reset comes first, and then the new outcome's rewards. A match is still a match.
  progress:
    name: Progress
    text: |
      Vows, journeys and foes each get a track: ten boxes, four ticks to a box. Allies may work on one together.
      Its rank says how much one mark fills.

      To finish one, set its full boxes against the challenge dice. There is no action die, and momentum does nothing.
  fights:
    name: Fights
    text: |
      A strong hit on any action roll gives you **initiative**, and anything less loses it, unless the move says otherwise.
      With it you Strike, and without it you Clash or Face Danger.

      You deal 2 harm with a deadly weapon and 1 without, and each harm is a mark on the foe's track. Foes never roll.
      When the price of a move is harm, they deal it by rank, from 1 to 5.
  assets:
    name: Assets
    text: |
      Start with three: companions, paths, combat talents or rituals. Copy them from your cards, or make them up.
      Each has three abilities. You start with one, which the card sets or leaves to you, and buy the others in any order.

      Write any requirement or name in its notes, and give it a track if it has one. A companion has 2 to 5 health.
      When an ability adds to a roll, enter that as the modifier.
  no_gm:
    name: Playing without a GM
    text: |
      Say what you do, make the move that fits, and let its outcome say what happens next. Where the answer is obvious,
      take it. Where it is not, Ask the Oracle or roll on a table.

      Begin with a vow that cannot wait, and another that will take years.
