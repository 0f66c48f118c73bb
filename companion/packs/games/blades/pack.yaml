format: 1
id: blades
name: Blades in the Dark
look: soot
about: >-
  A crew of scoundrels claws its way up the underworld, one score at a time. Roll a few d6 and read the highest.
  Bring your own city: these are the core rules, with no setting, playbooks or crew types.
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/). This version is condensed and reworded, machine-written, with
  rulings added.

outcomes:
  miss: Bad outcome
  weak: Partial success
  strong: Full success
  critical: Critical

stats:
  insight:
    name: Insight
    text: Resists being fooled or failing to notice. One for each of its actions that has a dot.
    min: 0
    max: 4
    is: "min(@hunt, 1) + min(@study, 1) + min(@survey, 1) + min(@tinker, 1)"
  hunt: {name: Hunt, under: insight, min: 0, max: 4, dots: true, text: "Trail a quarry, lie in wait, shoot from afar."}
  study: {name: Study, under: insight, min: 0, max: 4, dots: true, text: "Pore over a book, a clue or a face."}
  survey: {name: Survey, under: insight, min: 0, max: 4, dots: true, text: "Size up a place, and see trouble coming."}
  tinker: {name: Tinker, under: insight, min: 0, max: 4, dots: true, text: "Build, mend or defeat a lock or a machine."}
  prowess:
    name: Prowess
    text: Resists wounds and exhaustion. One for each of its actions that has a dot.
    min: 0
    max: 4
    is: "min(@finesse, 1) + min(@prowl, 1) + min(@skirmish, 1) + min(@wreck, 1)"
  finesse: {name: Finesse, under: prowess, min: 0, max: 4, dots: true, text: "Lift a purse, steer a coach, fence."}
  prowl: {name: Prowl, under: prowess, min: 0, max: 4, dots: true, text: "Sneak, climb, strike from the dark."}
  skirmish: {name: Skirmish, under: prowess, min: 0, max: 4, dots: true, text: "Fight toe to toe."}
  wreck: {name: Wreck, under: prowess, min: 0, max: 4, dots: true, text: "Break it, burn it, blow it up."}
  resolve:
    name: Resolve
    text: Resists fear and pressure on the mind. One for each of its actions that has a dot.
    min: 0
    max: 4
    is: "min(@attune, 1) + min(@command, 1) + min(@consort, 1) + min(@sway, 1)"
  attune: {name: Attune, under: resolve, min: 0, max: 4, dots: true, text: "Reach for spirits and unseen forces."}
  command: {name: Command, under: resolve, min: 0, max: 4, dots: true, text: "Give orders, make threats, be obeyed."}
  consort: {name: Consort, under: resolve, min: 0, max: 4, dots: true, text: "Mix with people, and call on those you know."}
  sway: {name: Sway, under: resolve, min: 0, max: 4, dots: true, text: "Lie, flatter or talk somebody round."}
  lowest_attribute: {name: Lowest attribute, hidden: true, is: "min(@insight, @prowess, @resolve)"}
  crew_tier: {name: Tier, hidden: true, is: "@crew.tier"}
  crew_wanted: {name: Wanted level, hidden: true, is: "@crew.wanted"}

tracks:
  stress:
    name: Stress
    text: The last box brings a trauma.
    max: 9
    vital: true
    high_is_bad: true
    full:
      - {say: taken_out, tone: bad}
      - {track: stress, to: 0}
      - {track: trauma}
      - {mark: sated}
      - {choose: 1, from: traumas}
  trauma:
    name: Trauma
    text: It never goes away, and the fourth ends your career.
    max: 4
    vital: true
    high_is_bad: true
    flag_full: true
    full: [{say: retires, tone: bad}]
  healing:
    name: Healing
    text: When it fills, each harm drops a level. New harm empties it.
    max: 4
    full: [{track: healing, by: -4}, {ease: 1}]
  activities:
    name: Downtime activities
    text: Those that you have left. More cost 1 coin or 1 rep each.
    max: 2
    start: max
    empty:
      - {when: {if: "@activities < 0"}, say: extra_activity, tone: mixed}
      - {when: {if: "@activities < 0"}, choose: 1, from: extra_activity}
  coin: {name: Coin, text: "You can keep 4. Spend or stash the rest.", style: number, max: 99, flag_over: 4}
  stash: {name: Stash, text: "Your savings for retirement.", style: number, max: 40}
  insight_xp:
    name: Insight XP
    max: 6
    full:
      - {track: insight_xp, by: -6}
      - {say: new_dot, tone: good}
      - {stat: ask, among: [hunt, study, survey, tinker], most: "3 + @mastery"}
  prowess_xp:
    name: Prowess XP
    max: 6
    full:
      - {track: prowess_xp, by: -6}
      - {say: new_dot, tone: good}
      - {stat: ask, among: [finesse, prowl, skirmish, wreck], most: "3 + @mastery"}
  resolve_xp:
    name: Resolve XP
    max: 6
    full:
      - {track: resolve_xp, by: -6}
      - {say: new_dot, tone: good}
      - {stat: ask, among: [attune, command, consort, sway], most: "3 + @mastery"}
  playbook_xp:
    name: Playbook XP
    max: 8
    full: [{track: playbook_xp, by: -8}, {say: new_ability, tone: good}]

fields:
  alias: {name: Alias, text: What the street calls you.}
  heritage: {name: Heritage, text: Where your people come from.}
  background: {name: Background, text: Your life before the crew.}
  vice:
    name: Vice
    kind: pick
    options:
      faith: Faith
      gambling: Gambling
      luxury: Luxury
      obligation: Obligation
      pleasure: Pleasure
      stupor: Stupor
      weird: Weird
  purveyor: {name: Purveyor, text: "Who feeds your vice, and where."}
  xp_trigger: {name: XP trigger, text: "Your way of meeting a challenge: by force, by stealth, by lies…"}
  friends: {name: Friend and rival, kind: long, text: "One person who is close to you, and one who wishes you ill."}
  load_limit: {name: Chosen load, kind: number, start: 5, text: "Light is 3, normal 5 and heavy 6."}

conditions:
  cold: {name: Cold, group: Traumas, text: Pleas and ties of affection leave you unmoved.}
  haunted: {name: Haunted, group: Traumas, text: Old horrors keep returning before your eyes.}
  obsessed: {name: Obsessed, group: Traumas, text: One thing has crowded out all the rest.}
  paranoid: {name: Paranoid, group: Traumas, text: "Anyone might be against you, and probably is."}
  reckless: {name: Reckless, group: Traumas, text: You no longer care what happens to you.}
  soft: {name: Soft, group: Traumas, text: The hardness that this life needs has left you.}
  unstable: {name: Unstable, group: Traumas, text: "Fury, panic and despair come without warning."}
  vicious: {name: Vicious, group: Traumas, text: You have acquired a taste for causing pain.}
  armor: {name: Armour used, group: Armour, tone: neutral, quiet: true, text: It returns when you choose load.}
  heavy: {name: Heavy armour used, group: Armour, tone: neutral, quiet: true, text: It returns when you choose load.}
  special: {name: Special armour used, group: Armour, tone: neutral, quiet: true, text: It returns when you choose load.}
  craving:
    name: Craving
    group: Downtime
    tone: mixed
    text: Indulge your vice before you next choose load, or take 1 stress for each trauma.
  sated: {name: Vice sated, group: Downtime, tone: neutral, quiet: true, text: "After a trauma, you can skip your vice for one downtime."}
  trained_playbook: {name: Playbook trained, group: Downtime, tone: neutral, quiet: true, text: &trained Once in each downtime.}
  trained_insight: {name: Insight trained, group: Downtime, tone: neutral, quiet: true, text: *trained}
  trained_prowess: {name: Prowess trained, group: Downtime, tone: neutral, quiet: true, text: *trained}
  trained_resolve: {name: Resolve trained, group: Downtime, tone: neutral, quiet: true, text: *trained}

sheets:
  crew:
    name: Crew
    tracks:
      heat:
        name: Heat
        text: At 9 the wanted level rises, and the rest carries over.
        max: 9
        vital: true
        high_is_bad: true
        full:
          - {when: {if: "@wanted < 4"}, say: wanted_more, tone: bad}
          - {track: heat, by: -9}
          - {track: wanted}
      wanted: {name: Wanted, text: Only an incarceration lowers it., max: 4, vital: true, high_is_bad: true}
      rep:
        name: Rep
        text: Fill it to strengthen your hold or raise your Tier.
        max: "12 - @turf"
        vital: true
        full: [{say: rep_full, tone: good}]
      turf: {name: Turf, text: Each one shortens the rep track by a box., max: 6}
      tier: {name: Tier, text: "The crew's wealth, reach and numbers.", style: number, max: 6}
      coin:
        name: Coin
        text: The lair keeps 4, or 8 and 16 with vaults. Spend or share out the rest.
        style: number
        max: 99
        start: 2
        vital: true
        flag_over: "4 + 2 * @vaults * (@vaults + 1)"  # 4, 8, 16
      vaults: {name: Vaults, text: "With one the lair keeps 8 coin, and with two 16.", max: 2}
      xp:
        name: XP
        max: 10
        full:
          - {track: crew.xp, by: -10}
          - {track: stash, by: "@tier + 2", everyone: true}
          - {choose: 1, from: crew_advance}
    fields:
      name: {name: Name, text: What the city calls your crew.}
      hold: {name: Hold, kind: pick, start: strong, options: {strong: Strong, weak: Weak}}
      reputation: {name: Reputation, text: What the underworld says of you.}
      lair: Lair
      trade: {name: XP trigger, text: The kind of job that this crew lives by.}
      abilities: {name: Special abilities, kind: long}
      upgrades: {name: Upgrades, kind: long}
      claims: {name: Claims, kind: long}
      contacts: {name: Cohorts and contacts, kind: long}
      status: {name: Faction status, kind: long, text: "A line for each faction, from +3 (allies) to −3 (war). The rest are at 0."}
    conditions:
      war: {name: At war, text: "The crew is down one hold, scores bring +1 heat, and downtime has one activity each."}
      mastery: {name: Mastery, tone: good, text: An upgrade of four boxes. Actions can rise to 4 dots.}

texts:
  taken_out: The strain leaves a trauma. You finish what you were doing, and are out of this conflict.
  wanted_more: The law has heard enough. The crew's wanted level rises.
  new_dot: Practice pays off with a new dot.
  retires: A fourth trauma. This scoundrel retires, or goes to prison for the crew.
  extra_activity: That was an extra activity. It costs 1 coin or 1 rep.
  new_ability: An advance. Write a new special ability on your sheet.
  rep_full: Rep is full. Strengthen a weak hold, or pay to raise the Tier of a strong one.
  not_carried: That armour is not among your gear yet, and counts toward your load.
  lair_in_danger: There is no Tier left to lose. Enemies close in on the lair.

lists:
  traumas:
    name: Trauma
    options:
      cold: {text: "**Cold:** nothing moves you.", unless: {condition: cold}, effects: [{mark: cold}]}
      haunted: {text: "**Haunted:** the horrors return.", unless: {condition: haunted}, effects: [{mark: haunted}]}
      obsessed: {text: "**Obsessed:** one thing matters.", unless: {condition: obsessed}, effects: [{mark: obsessed}]}
      paranoid: {text: "**Paranoid:** you trust nobody.", unless: {condition: paranoid}, effects: [{mark: paranoid}]}
      reckless: {text: "**Reckless:** you court danger.", unless: {condition: reckless}, effects: [{mark: reckless}]}
      soft: {text: "**Soft:** your hardness is gone.", unless: {condition: soft}, effects: [{mark: soft}]}
      unstable: {text: "**Unstable:** your moods rule you.", unless: {condition: unstable}, effects: [{mark: unstable}]}
      vicious: {text: "**Vicious:** you enjoy the hurting.", unless: {condition: vicious}, effects: [{mark: vicious}]}
  extra_activity:
    name: An extra activity
    options:
      coin: {text: Pay 1 of your own coin., when: {if: "@coin"}, effects: [{track: coin, by: -1}]}
      crew_coin: {text: Pay 1 of the crew's coin., when: {if: "@crew.coin"}, effects: [{track: crew.coin, by: -1}]}
      rep: {text: Pay 1 rep., when: {if: "@rep"}, effects: [{track: rep, by: -1}]}
  crew_advance:
    name: The crew advances
    options:
      ability: {text: A new special ability., effects: [{field: crew.abilities, to: ask}]}
      upgrades: {text: Two upgrade boxes., effects: [{field: crew.upgrades, to: ask}]}

creation:
  text: >-
    Share 7 dots among the actions, no more than 2 in any. Let one dot show your heritage, and one your background.
    Afterwards, agree on a special ability with the GM and write it on your sheet.
  points: 7
  most: 2
  fields: [alias, look, heritage, background, vice, purveyor, xp_trigger]

gear:
  knife: {name: Knife or sword, weight: 1}
  pistol: {name: Pistol, weight: 1}
  big_weapon: {name: Two-handed weapon, weight: 2}
  armor: {name: Armour, weight: 2, text: Gives you the armour box.}
  heavy_armor: {name: Heavy armour, weight: 2, text: "Worn over armour, it gives you the heavy box too."}
  burglary_gear: {name: Burglary gear, weight: 1}
  climbing_gear: {name: Climbing gear, weight: 2}
  tinkering_tools: {name: Tinkering tools, weight: 1}
  demolition_tools: {name: Demolition tools, weight: 2}
  subterfuge_supplies: {name: Subterfuge supplies, weight: 1}
  documents: {name: Documents, weight: 1}
  arcane_implements: {name: Arcane implements, weight: 1}
  carried_coin: {name: "Coin, carried", weight: 1, text: Each coin that you take along or make off with.}
  trinket: {name: Pocket trinket, weight: 0}

mechanisms:
  harm_slots:
    levels:
      - {name: Lesser harm, slots: 2, text: Less effect}
      - {name: Moderate harm, slots: 2, text: −1 die}
      - {name: Severe harm, slots: 1, text: Needs help or a push}
    beyond: >-
      Level 4 harm is fatal unless it is resisted. If it climbed there from a full row, the GM decides between death and
      a permanent catastrophe.
    healing: healing
    move: lessen_harm
  load:
    name: Load
    limit: "@load_limit"
    equipped: true
    beyond: More than the load you chose. From 7 to 9 you are encumbered.
  assets:
    name: Special abilities
    kinds:
      ability: {name: Special ability, text: "What it lets you do, and what that costs."}
  group_rolls: {move: action, track: stress}
  session_end: end_of_session

groups:
  action: Action
  teamwork: Teamwork
  score: Before the score
  aftermath: {name: After the score, text: "One of you makes these for the whole crew, in this order."}
  downtime: {name: Downtime, text: "Two activities each, or one at war. Every further one costs 1 coin or 1 rep."}
  crew: The crew
  experience: Experience
  follow_ups: {name: Follow-ups, basic: false}

moves:
  action:
    name: Action roll
    group: action
    trigger: When you try something dangerous or difficult.
    text: >-
      You pick the action, and the GM sets position and effect. You can offer to trade one for the other: a worse position
      for more effect, or the reverse. Effect from zero to extreme ticks a clock 0, 1, 2, 3 or 5 times.
    ruling: Extreme effect is 5 ticks, and nothing is higher. A 1–3 ticks nothing unless the GM says so.
    roll: pool
    terms:
      lesser_harm: {name: Lesser harm, text: "If it hinders you here: −1 effect.", tone: bad, when: {if: "@harm.1"}}
      moderate_harm: &moderate_harm {name: Moderate harm, text: "If it hinders you here.", adds: -1, when: {if: "@harm.2"}}
      push_to_act:
        name: Push through severe harm
        text: 2 stress, to act without help.
        tone: bad
        when: {if: "@harm.3"}
        effects: [{track: stress, by: 2}]
      position:
        name: Position
        default: risky
        options:
          controlled: {name: Controlled, tone: good, text: You have the upper hand.}
          risky: {name: Risky, tone: mixed, text: It could go either way.}
          desperate: {name: Desperate, tone: bad, text: You are in over your head. Marks 1 XP.}
      effect:
        name: Effect
        default: standard
        options:
          zero: {name: Zero, value: 0, tone: bad}
          limited: {name: Limited, value: 1, tone: mixed}
          standard: {name: Standard, value: 2}
          great: {name: Great, value: 3, tone: good}
          extreme: {name: Extreme, value: 4, tone: good}
      extra_die:
        name: Extra die
        options:
          push: {name: Push, text: 2 stress. The last box is a trauma., adds: 1, effects: [{track: stress, by: 2}]}
          bargain:
            name: Devil's bargain
            text: A price that somebody names, paid whatever you roll.
            adds: 1
            effects: [{say: bargain, tone: mixed}]
      push_effect: {name: Push for effect, text: "2 stress, for +1 effect.", effects: [{track: stress, by: 2}]}
      set_up: {name: Set up, text: "A teammate prepared this: +1 effect, unless you took a better position for it."}
    values:
      level: "max(0, min(4, @effect + @push_effect + @set_up + @outcome.critical - @lesser_harm))"
      ticks: "@level + max(0, @level - 3)"  # 0, 1, 2, 3, 5
    effects:
      - {when: {position: desperate, stat: [hunt, study, survey, tinker]}, track: insight_xp}
      - {when: {position: desperate, stat: [finesse, prowl, skirmish, wreck]}, track: prowess_xp}
      - {when: {position: desperate, stat: [attune, command, consort, sway]}, track: resolve_xp}
      - {when: {if: "@harm.3", push_to_act: no}, say: incapacitated, tone: bad}
      # The effect is named again only where something has changed it.
      - {when: {if: "@level = 0 and @effect != 0"}, unless: {outcome: miss}, say: zero}
      - {when: {if: "@level = 1 and @effect != 1"}, unless: {outcome: miss}, say: limited}
      - {when: {if: "@level = 2 and @effect != 2"}, unless: {outcome: miss}, say: standard}
      - {when: {if: "@level = 3 and @effect != 3"}, unless: {outcome: miss}, say: great}
      - {when: {if: "@level = 4 and @effect != 4"}, unless: {outcome: miss}, say: extreme}
      - {when: {outcome: weak, position: controlled}, say: minor, gm: true}
      - {when: {outcome: weak, position: risky}, say: usual, gm: true}
      - {when: {outcome: miss, position: risky}, say: usual_miss, gm: true}
      - {when: {outcome: weak, position: desperate}, say: severe, gm: true}
      - {when: {outcome: miss, position: desperate}, say: severe_miss, gm: true}
    outcomes:
      critical:
        text: You pull it off, with one more level of effect.
        effects: [{clocks: "@ticks", pick: named}]
      strong:
        text: You pull it off.
        effects: [{clocks: "@ticks", pick: named}]
      weak:
        text: You pull it off, and face a consequence.
        cases:
          - {when: {position: controlled}, text: "Back off, or pull it off with a minor consequence."}
          - {when: {position: desperate}, text: "You pull it off, and face a severe consequence."}
        effects:
          - {unless: {position: controlled}, clocks: "@ticks", pick: named}
          - {when: {position: controlled}, choose: 1, from: hesitation}
      miss:
        text: It goes wrong, and you face a consequence.
        cases:
          - {when: {position: controlled}, text: "You see the flaw in time. Back off, or try again as risky."}
          - {when: {position: desperate}, text: "It goes very wrong, and you face a severe consequence."}
    lists:
      hesitation:
        name: While controlled
        options:
          press_on: {text: "Go on, and take a minor consequence.", effects: [{clocks: "@ticks", pick: named}]}
          back_off: Back off, and look for another way.
    texts:
      bargain: The bargain's price is due, whatever the dice say.
      incapacitated: With severe harm, this takes somebody's help or a push.
      zero: That makes it zero effect.
      limited: That makes it limited effect.
      standard: That makes it standard effect.
      great: That makes it great effect.
      extreme: That makes it extreme effect.
      minor: "Pick: level 1 harm, a complication (1 tick), less effect, or a risky position."
      usual: "Pick: level 2 harm, a complication (2 ticks), less effect, or a desperate position."
      usual_miss: "Pick: level 2 harm, a complication (2 ticks), a lost chance, or a desperate position."
      severe: "Pick: level 3 harm, a complication (3 ticks), or less effect."
      severe_miss: "Pick: level 3 harm, a complication (3 ticks), or a lost chance."

  resist:
    name: Resist
    group: action
    trigger: When you refuse a consequence.
    text: >-
      It always works, and the GM says whether the consequence shrinks or vanishes. Roll the attribute that the GM names.
      It costs 6 stress, minus the die that you read. You get one roll for each consequence. To resist harm, answer
      **Lessen the harm**, which you are offered when it is dealt.
    roll: pool
    stats: [insight, prowess, resolve]
    unmodified: true
    effects: [{track: stress, by: "6 - @roll"}]
    outcomes:
      critical: {text: "The consequence shrinks or vanishes, and you clear 1 stress.", effects: [{track: stress, by: -1}]}
      strong: {name: Unshaken, text: "The consequence shrinks or vanishes, at no cost."}
      weak: {name: Strained, text: "The consequence shrinks or vanishes, for a little stress."}
      miss: {name: Shaken, text: "The consequence shrinks or vanishes, but it costs you dearly.", tone: mixed}

  use_armor:
    name: Use armour
    group: action
    trigger: When your armour could soften a consequence.
    text: >-
      Tick a box, with no roll. The armour has to be part of your load. Against harm, answer **Lessen the harm**, which
      you are offered when it is dealt.
    needs: {if: "@conditions.armor + @heavy + @special < 3"}
    terms:
      box:
        name: The box
        default: armor
        options:
          armor: {name: Armour, unless: {condition: armor}, effects: [{mark: armor}]}
          heavy: {name: Heavy armour, unless: {condition: heavy}, effects: [{mark: heavy}]}
          special: {name: Special armour, text: If an ability allows it., unless: {condition: special}, effects: [{mark: special}]}
    effects:
      # With none picked, it takes the next free box.
      - {when: {box: no, condition: heavy}, mark: special}
      - {when: {box: no}, mark: heavy}
      - {unless: {carries: [armor, armour]}, when: {box: [armor, heavy]}, say: not_carried, tone: mixed}

  lessen_harm:
    name: Lessen the harm
    group: follow_ups
    trigger: When harm has just been dealt to you.
    text: >-
      Each box of armour takes a level off. If you resist, the GM says whether that takes a level off or avoids it all,
      and then you roll for the stress.
    ruling: You may both resist and use armour. They change the harm as it was dealt, before it climbed.
    terms:
      resist:
        name: Resist
        options:
          reduced: {name: Resisted in part, text: One level less.}
          avoided: {name: Resisted in full, text: No harm at all.}
      armor: {name: Armour, unless: {condition: armor}, effects: [{mark: armor}, {blow: -1}]}
      heavy: {name: Heavy armour, unless: {condition: heavy}, effects: [{mark: heavy}, {blow: -1}]}
      special: {name: Special armour, text: If an ability allows it., unless: {condition: special}, effects: [{mark: special}, {blow: -1}]}
    effects:
      - {when: {resist: reduced}, blow: -1}
      - {when: {resist: avoided}, blow: -4}
      - {when: {resist: [reduced, avoided]}, offer: resist}
      - {when: {if: "@armor + @heavy"}, unless: {carries: [armor, armour]}, say: not_carried, tone: mixed}

  flashback:
    name: Flashback
    group: action
    trigger: When you reveal that you prepared for this.
    text: >-
      The GM sets the stress: 0 if it was easy to arrange, 1 if it was tricky, 2 or more if it was far-fetched. Then play
      it out, and roll if need be. It cannot undo what has already been shown.
    roll: none
    label: What did you prepare?
    number: {name: Stress, min: 0, max: 5, start: 1}
    effects: [{track: stress, by: "@number"}]

  fortune:
    name: Fortune roll
    group: action
    trigger: When something is left to chance, and no position applies.
    text: >-
      Roll any trait, such as a Tier, a quality or an action, or 1 die if none fits. Add a die for each major advantage,
      and drop one for each major disadvantage.
    roll: pool
    number: {name: Dice, min: 0, max: 10, start: 1}
    modifier: "@number"
    unmodified: true
    outcomes:
      critical: It could hardly have gone better.
      strong: {name: Good, text: It goes well.}
      weak: {name: Mixed, text: It goes well only in part.}
      miss: {name: Poor, text: "It goes badly, or comes to little."}

  assist:
    name: Assist
    group: teamwork
    trigger: When you lend a hand with a teammate's roll.
    text: >-
      Take 1 stress, and they get +1 die. A roll has one helper at most, who may share its consequences. You can assist a
      group action only if you are not rolling in it.
    target: character
    effects: [{track: stress}, {assist: 1, once: true, roll: next}]

  protect:
    name: Protect
    group: teamwork
    trigger: When you put yourself between a teammate and a consequence.
    text: It falls on you in their place, and you may resist it.
    target: optional
    effects: [{offer: resist, optional: true}]

  group_action:
    name: Lead a group
    group: teamwork
    trigger: When several of you attempt the same thing together.
    text: >-
      Make an **action roll**, and name who comes along. All roll the same action, and the best single result serves
      everyone: sixes from different rolls make no critical. You take 1 stress for each 1–3, your own included.
    effects: [{offer: action, optional: true}]

  set_up:
    name: Set up
    group: teamwork
    trigger: When you prepare the ground for a teammate.
    text: Make an **action roll**. If it works, those who follow get +1 effect or a better position, whichever you choose.
    effects: [{offer: action, optional: true}]

  gather_information:
    name: Gather information
    group: score
    trigger: When you look into something, and nothing stands in your way.
    text: Ask your question, and the GM answers truthfully. If there is danger, make an action roll instead.
    roll: pool
    terms:
      moderate_harm: *moderate_harm
    outcomes:
      critical: You learn all of it, and something you had not thought to ask.
      strong: You get a solid answer, and may ask a little more.
      weak: You get part of the answer.
      miss: {name: Poor, text: You get scraps at best., tone: mixed}

  choose_load:
    name: Choose load
    group: score
    trigger: When you gear up for a score.
    text: >-
      Pick how much you carry, but not what. During the score, add or equip an item at the moment you need it, up to
      your load. All your armour boxes return.
    ruling: Items weigh 0, 1 or 2, and the weights in the gear list are assumed. Choosing load ends your downtime.
    terms:
      load:
        name: Load
        default: normal
        options:
          light: {name: "Light: 3", value: 3, text: "Quick, and lost in any crowd."}
          normal: {name: "Normal: 5", value: 5, text: Plainly up to something.}
          heavy: {name: "Heavy: 6", value: 6, text: "Slow, and armed for all to see."}
          encumbered: {name: "Encumbered: 9", value: 9, tone: bad, text: Able to trudge and nothing else.}
    effects:
      - {field: load_limit, to: "@load"}
      - {stow: all}
      - {clear: armor}
      - {clear: heavy}
      - {clear: special}
      - {when: {condition: craving}, say: went_without, tone: bad}
      - {when: {condition: craving}, track: stress, by: "@trauma"}
      - {clear: craving}
      - {clear: trained_playbook}
      - {clear: trained_insight}
      - {clear: trained_prowess}
      - {clear: trained_resolve}
    texts:
      went_without: "You went without your vice: 1 stress for each trauma."

  engagement:
    name: Engagement
    group: score
    trigger: When the plan is chosen and the score begins.
    text: >-
      One of you rolls for the crew: 1 die, plus one for each major advantage and less one for each major disadvantage.
      Then cut straight to the first obstacle.
    roll: pool
    modifier: 1
    unmodified: true
    terms:
      plan:
        name: The plan
        options:
          assault: {name: Assault, text: "Where do you strike?"}
          deception: {name: Deception, text: "What is the lie?"}
          stealth: {name: Stealth, text: "Where do you get in?"}
          occult: {name: Occult, text: "What power do you call on?"}
          social: {name: Social, text: "Whom do you know?"}
          transport: {name: Transport, text: "By what road, and in what?"}
      nerve:
        name: Its nerve
        options:
          daring: {name: Daring, adds: 1}
          fussy: {name: Too intricate, adds: -1}
      approach:
        name: The approach
        options:
          weak_spot: {name: At a weak spot, adds: 1}
          guarded: {name: Well guarded, adds: -1}
      others:
        name: Others
        options:
          friends: {name: Friends help, adds: 1}
          rivals: {name: Rivals meddle, adds: -1}
      mark:
        name: The target
        options:
          lower: {name: Lower Tier, adds: 1}
          higher: {name: Higher Tier, adds: -1}
    outcomes:
      critical:
        text: The first obstacle is already behind you, and your position is controlled.
        effects: &in_control [{offer: action, optional: true, terms: {position: controlled}}]
      strong: {name: Controlled, text: You open in a controlled position., effects: *in_control}
      weak: {name: Risky, text: You open in a risky position.}
      miss:
        name: Desperate
        text: You open in a desperate position.
        effects: [{offer: action, optional: true, terms: {position: desperate}}]

  payoff:
    name: Payoff
    group: aftermath
    trigger: When a score has succeeded.
    text: >-
      The crew takes its coin, and rep: 2, plus the target's Tier, less its own, and never below 0. For a haul above
      10 coin, add the rest on the crew's sheet.
    ruling: Coin beyond what can be kept is flagged, and never taken away.
    roll: none
    number: {name: The target's Tier, min: 0, max: 6}
    terms:
      haul:
        name: The haul
        default: standard
        options:
          minor: {name: 2 coin, value: 2, text: Pocket money.}
          small: {name: 4 coin, value: 4, text: A modest job.}
          standard: {name: 6 coin, value: 6, text: A fair night's work.}
          big: {name: 8 coin, value: 8, text: A rich prize.}
          major: {name: 10 coin, value: 10, text: A fortune.}
      secret: {name: Nobody knows it was you, text: "No rep, and no change in status."}
    effects:
      - {track: crew.coin, by: "@haul"}
      - {unless: {secret: yes}, track: rep, by: "max(0, 2 + @number - @tier)"}
      - {unless: {secret: yes}, say: status}
      - {offer: take_heat, optional: true}
    texts:
      status: "Faction status: −1 or −2 with those you hurt, and perhaps +1 with those you helped."

  take_heat:
    name: Take heat
    group: aftermath
    trigger: When a score is over, won or lost.
    text: A war adds 1 heat by itself. This also opens downtime, and gives everyone their activities.
    ruling: At wanted level 4, heat that reaches 9 still drops by 9.
    terms:
      exposure:
        name: Exposure
        default: contained
        options:
          quiet: {name: Quiet, value: 0, text: No heat., tone: good}
          contained: {name: Contained, value: 2, text: 2 heat.}
          loud: {name: Loud, value: 4, text: 4 heat., tone: mixed}
          wild: {name: Wild, value: 6, text: 6 heat., tone: bad}
      prominent: {name: A prominent target, text: +1 heat.}
      hostile_turf: {name: On hostile turf, text: +1 heat.}
      killing: {name: Somebody was killed, text: "+2 heat, whoever did it.", value: 2, tone: bad}
    effects:
      - {track: heat, by: "@exposure + @prominent + @hostile_turf + @killing + @war"}
      - {track: activities, to: "2 - @war", everyone: true}
      - {when: {if: "@trauma"}, unless: {condition: sated}, mark: craving, everyone: true}
      - {when: {condition: sated}, say: no_craving, everyone: true}
      - {clear: sated, everyone: true}
      - {clear: trained_playbook, everyone: true}
      - {clear: trained_insight, everyone: true}
      - {clear: trained_prowess, everyone: true}
      - {clear: trained_resolve, everyone: true}
      - {offer: entanglement, optional: true}
    texts:
      no_craving: After that trauma, you can skip your vice this downtime.

  entanglement:
    name: Entanglement
    group: aftermath
    trigger: When the heat has been counted, and trouble comes calling.
    text: Roll the wanted level. The die and the crew's heat, after any rollover, say what comes.
    ruling: The worst entanglements come at 6 heat or more. A critical reads as a 6. Where there are two, the GM picks.
    roll: pool
    stat: crew_wanted
    unmodified: true
    high_is_bad: true
    outcomes:
      critical:
        name: Two sixes
        tone: bad
        text: Cooperation.
        cases: &on_a_six
          - {when: {if: "@heat >= 6"}, text: Arrest.}
          - {when: {if: "@heat >= 4"}, text: Show of Force.}
        effects: [{choose: all, from: troubles}]
      strong: {name: Entangled, tone: bad, text: Cooperation., cases: *on_a_six, effects: [{choose: all, from: troubles}]}
      weak:
        name: Entangled
        tone: mixed
        text: Rivals, or Unquiet Dead.
        cases:
          - {when: {if: "@heat >= 6"}, text: "Demonic Notice, or Show of Force."}
          - {when: {if: "@heat >= 4"}, text: "Reprisals, or Unquiet Dead."}
        effects: [{choose: 1, from: troubles, by: gm}]
      miss:
        name: Entangled
        tone: mixed
        text: Gang Trouble, or The Usual Suspects.
        cases:
          - {when: {if: "@heat >= 6"}, text: "Flipped, or Interrogation."}
          - {when: {if: "@heat >= 4"}, text: "Gang Trouble, or Questioning."}
        effects: [{choose: 1, from: troubles, by: gm}]
    lists:
      troubles:
        name: The entanglement
        options:
          arrest:
            when: {outcome: [strong, critical], if: "@heat >= 6"}
            text: >-
              **Arrest.** The law is at the door. Bribe them (wanted level + 3 coin), give somebody up and clear your heat,
              or run.
          cooperation:
            when: {outcome: [strong, critical], if: "@heat <= 3"}
            text: >-
              **Cooperation.** An ally at +3 wants a favour. Refusing costs 1 status, or rep equal to their Tier. With no such
              ally, you are left in peace.
          demonic_notice:
            when: {outcome: weak, if: "@heat >= 6"}
            text: "**Demonic Notice.** A demon has a proposal. Take it, lie low for 3 rep, or find some other way out."
          flipped:
            when: {outcome: miss, if: "@heat >= 6"}
            text: "**Flipped.** A contact, patron or client finds you too hot, and goes over to another faction."
          gang_trouble:
            when: {outcome: miss, if: "@heat <= 5"}
            text: >-
              **Gang Trouble.** Your hirelings have wronged somebody. Lose Tier + 1 rep, punish one of them in public, or
              await the revenge.
          interrogation:
            when: {outcome: miss, if: "@heat >= 6"}
            text: >-
              **Interrogation.** One of you is hauled in. Pay 3 coin, or take level 2 harm and talk for +3 heat. Each of the
              two can be resisted.
          questioning:
            when: {outcome: miss, if: "@heat >= 4 and @heat <= 5"}
            text: >-
              **Questioning.** A hireling or contact is hauled in. Pay 2 coin, or roll fortune, usually 2 dice: +2 heat on
              1–3, +1 on 4–5.
          reprisals:
            when: {outcome: weak, if: "@heat >= 4 and @heat <= 5"}
            text: "**Reprisals.** An enemy strikes at you or yours. Pay both rep and coin equal to their Tier, endure it, or hit back."
          rivals:
            when: {outcome: weak, if: "@heat <= 3"}
            text: "**Rivals.** A neutral faction leans on you or yours. Pay rep or coin equal to their Tier, or defy them for −1 status."
          show_of_force:
            when: {if: ["@outcome.weak and @heat >= 6", "@outcome.strong + @outcome.critical and @heat >= 4 and @heat <= 5"]}
            text: >-
              **Show of Force.** An unfriendly faction wants what is yours. Yield a claim, or it is war. With no claim to
              yield, lose hold.
          unquiet_dead:
            when: {outcome: weak, if: "@heat <= 5"}
            text: "**Unquiet Dead.** A ghost has fastened on you. Hire somebody to be rid of it, or face it yourselves."
          usual_suspects:
            when: {outcome: miss, if: "@heat <= 3"}
            text: >-
              **The Usual Suspects.** A friend or purveyor is hauled in. Pay 1 coin, or roll fortune: +2 heat on 1–3, level 2
              harm on 4–5.

  indulge_vice:
    name: Indulge vice
    group: downtime
    trigger: When you visit your purveyor.
    text: >-
      Roll your lowest attribute, and clear stress equal to the die. If the die is above the stress that you had, you
      overindulge. A downtime without your vice costs 1 stress for each trauma.
    ruling: Coin cannot lift this roll.
    roll: pool
    stat: lowest_attribute
    unmodified: true
    due: {condition: craving}
    terms:
      extra: &extra
        name: No activities left. Pay for this one
        when: {if: "@activities < 1"}
        options:
          coin: {name: 1 of your coin, when: {if: "@coin"}, effects: [{track: coin, by: -1}]}
          crew_coin: {name: 1 of the crew's coin, when: {if: "@crew.coin"}, effects: [{track: crew.coin, by: -1}]}
          rep: {name: 1 rep, when: {if: "@rep"}, effects: [{track: rep, by: -1}]}
      contact: &contact {name: A contact helps, adds: 1}
    effects:
      - &takes_time {when: {extra: no}, track: activities, by: -1}
      - {clear: craving}
      - {when: {if: "@roll > @stress"}, say: overindulged, tone: bad}
      - {when: {if: "@roll > @stress"}, choose: 1, from: overindulgence}
      - {track: stress, by: "-@roll"}
    outcomes:
      critical: {name: Two sixes, text: Clear 6 stress.}
      strong: {name: A binge, text: Clear 6 stress.}
      weak: {name: A long night, text: Clear as much stress as the die shows.}
      miss: {name: A taste, text: Clear as much stress as the die shows., tone: mixed}
    lists:
      overindulgence:
        name: Overindulgence
        options:
          trouble: {text: "You draw trouble: another entanglement.", effects: [{offer: entanglement}]}
          brag: {text: "You talk too much: +2 heat.", effects: [{track: heat, by: 2}]}
          lost:
            text: You are gone for weeks, and return healed. Play somebody else meanwhile.
            effects: [{ease: 3}, {track: healing, to: 0}]
          tapped: {text: Your purveyor is done with you. Find another., effects: [{field: purveyor, to: cut_off}]}
    texts:
      overindulged: That is more than the stress you had. You overindulge.
      cut_off: None

  recover:
    name: Recover
    group: downtime
    trigger: When you have your harm treated.
    text: >-
      Roll the healer's rating: a Physicker's Tinker, or an NPC's quality. It takes your activity, not theirs. When your
      healing clock fills, each harm drops a level, and level 1 is gone.
    ruling: Spare ticks carry over, and may fill the clock a second time.
    roll: pool
    number: {name: Healer's rating, min: 0, max: 6}
    modifier: "@number"
    terms:
      extra: *extra
      care:
        name: With no healer
        options:
          self:
            name: Treat yourself
            text: A Physicker rolls their own Tinker, for 2 stress.
            adds: "@tinker - @number"
            effects: [{track: stress, by: 2}]
          untreated: {name: Untreated, text: "0 dice, and 1 stress.", adds: "-@number", effects: [{track: stress}]}
      contact: *contact
    effects: &activity
      - *takes_time
      - {when: {if: "@coin + @crew.coin"}, unless: {outcome: critical}, offer: spend_coin, optional: true}
    outcomes:
      critical: {text: 5 ticks of healing., effects: [{track: healing, by: 5}]}
      strong: {text: 3 ticks of healing., effects: [{track: healing, by: 3}]}
      weak: {text: 2 ticks of healing., effects: [{track: healing, by: 2}]}
      miss: {name: Poor, text: 1 tick of healing., tone: mixed, effects: [{track: healing}]}

  project:
    name: Long-term project
    group: downtime
    trigger: When you put in work on something that takes weeks.
    text: The GM gives the project a clock. Say how you go about it, and roll that action for 1, 2, 3 or 5 ticks.
    roll: pool
    terms: &effort
      extra: *extra
      contact: *contact
      push: {name: Push, text: 2 stress., adds: 1, effects: [{track: stress, by: 2}]}
      moderate_harm: *moderate_harm
    effects: *activity
    outcomes:
      critical: {text: A breakthrough., effects: [{clocks: 5, pick: named}]}
      strong: {text: The work goes well., effects: [{clocks: 3, pick: named}]}
      weak: {text: The work moves along., effects: [{clocks: 2, pick: named}]}
      miss: {name: Poor, text: The work crawls., tone: mixed, effects: [{clocks: 1, pick: named}]}

  reduce_heat:
    name: Reduce heat
    group: downtime
    trigger: When you throw the law off the crew's scent.
    text: Say how, and roll that action. The wanted level stays where it is.
    roll: pool
    terms: *effort
    effects: *activity
    outcomes:
      critical: {text: Clear 5 heat., effects: [{track: heat, by: -5}]}
      strong: {text: Clear 3 heat., effects: [{track: heat, by: -3}]}
      weak: {text: Clear 2 heat., effects: [{track: heat, by: -2}]}
      miss: {name: Poor, text: Clear 1 heat., tone: mixed, effects: [{track: heat, by: -1}]}

  acquire:
    name: Acquire an asset
    group: downtime
    trigger: When you borrow, rent or hire something for one job.
    text: An item, a vehicle, a service or some hired hands. Roll the crew's Tier to see how good it is.
    ruling: Quality is never below 0.
    roll: pool
    stat: crew_tier
    terms:
      extra: *extra
      again: {name: Acquired before, adds: 1}
      contact: *contact
      restricted: {name: Restricted goods, text: "Poisons, bombs and the like: +2 heat.", tone: bad, effects: [{track: heat, by: 2}]}
    effects: *activity
    outcomes:
      critical: Its quality is your Tier + 2. Each further step costs 2 coin.
      strong: Its quality is your Tier + 1.
      weak: Its quality equals your Tier.
      miss:
        name: Poor
        text: Its quality is your Tier − 1.
        tone: mixed
        cases: [{when: {if: "@tier = 0"}, text: Its quality is 0.}]

  train:
    name: Train
    group: downtime
    trigger: When you spend your time on practice.
    text: Pick a track that you have not yet trained in this downtime, and mark 1 XP.
    needs: {if: "@into"}
    terms:
      extra: *extra
      into:
        name: XP track
        default: playbook
        options:
          playbook: {name: Playbook, unless: {condition: trained_playbook}, effects: [{mark: trained_playbook}]}
          insight: {name: Insight, unless: {condition: trained_insight}, effects: [{mark: trained_insight}]}
          prowess: {name: Prowess, unless: {condition: trained_prowess}, effects: [{mark: trained_prowess}]}
          resolve: {name: Resolve, unless: {condition: trained_resolve}, effects: [{mark: trained_resolve}]}
      upgrade: {name: Training upgrade, text: "The crew has it for this track: 2 XP."}
    effects:
      - *takes_time
      - {when: {into: playbook}, track: playbook_xp, by: "1 + @upgrade"}
      - {when: {into: insight}, track: insight_xp, by: "1 + @upgrade"}
      - {when: {into: prowess}, track: prowess_xp, by: "1 + @upgrade"}
      - {when: {into: resolve}, track: resolve_xp, by: "1 + @upgrade"}

  spend_coin:
    name: Lift it with a coin
    group: downtime
    trigger: When money could improve the downtime roll that you just made.
    text: The result gets one step better. You pay from your own coin while you have any, and then from the crew's.
    needs: {last: [project, recover, reduce_heat, acquire]}
    terms:
      crew_pays: {name: The crew pays, when: {if: "@coin"}}
    values:
      own: "min(@coin, 1 - @crew_pays)"
    cost: {coin: "@own", crew.coin: "1 - @own"}
    effects: [{lift: 1}]

  take_share:
    name: Take your share
    group: downtime
    text: Move coin from the crew to your purse, or to your stash. This is not an activity.
    roll: none
    number: {name: Coin, min: 1, max: 20, start: 1}
    terms:
      stashed: {name: Into the stash}
    cost: {crew.coin: "@number"}
    effects:
      - {when: {stashed: no}, track: coin, by: "@number"}
      - {when: {stashed: yes}, track: stash, by: "@number"}

  withdraw:
    name: Draw on your stash
    group: downtime
    text: Give up 2 stash for 1 coin. This is not an activity.
    cost: {stash: 2}
    effects: [{track: coin}]

  strengthen_hold:
    name: Strengthen hold
    group: crew
    trigger: When rep is full and the crew's hold is weak.
    text: Hold becomes strong, and rep starts again from 0.
    needs: &weak_and_known {hold: weak, if: "@rep >= @rep.max"}
    due: *weak_and_known
    effects: [{field: hold, to: strong}, {track: rep, to: 0}]

  raise_tier:
    name: Raise Tier
    group: crew
    trigger: When rep is full and the crew's hold is strong.
    text: Pay 8 of the crew's coin times the new Tier. Hold becomes weak, and rep starts again from 0.
    needs: &strong_and_rich {hold: strong, if: "@rep >= @rep.max and @crew.coin >= 8 * (@tier + 1) and @tier < @tier.max"}
    due: *strong_and_rich
    cost: {crew.coin: "8 * (@tier + 1)"}
    effects: [{track: tier}, {field: hold, to: weak}, {track: rep, to: 0}]

  lose_hold:
    name: Lose hold
    group: crew
    trigger: When enemies loosen the crew's grip.
    text: Strong hold becomes weak. Weak hold stays weak and costs a Tier, or at Tier 0 puts the lair in danger.
    effects:
      - {when: {hold: weak, if: "@tier = 0"}, say: lair_in_danger, tone: bad}
      - {when: {hold: weak}, track: tier, by: -1}
      - {when: {hold: strong}, field: hold, to: weak}

  go_to_war:
    name: Go to war
    group: crew
    trigger: When your status with a faction falls to −3.
    text: >-
      Until the last of your wars ends, the crew is down one hold, each score brings +1 heat, and each of you has one
      downtime activity.
    needs: {if: "@war = 0"}
    effects:
      - {when: {hold: weak, if: "@tier = 0 and @war = 0"}, say: lair_in_danger, tone: bad}
      - {when: {hold: weak, if: "@war = 0"}, track: tier, by: -1}
      - {when: {hold: strong, if: "@war = 0"}, field: hold, to: weak}
      - {mark: war}

  make_peace:
    name: End the war
    group: crew
    trigger: When the last faction at war with you is beaten, or comes to terms.
    text: The crew gets back what it lost by going to war.
    needs: {condition: war}
    effects: [{clear: war}, {choose: 1, from: regained}]
    lists:
      regained:
        name: What the war cost
        options:
          hold: {text: "Hold was strong before the war, and is again.", effects: [{field: hold, to: strong}]}
          tier: {text: "Hold was already weak, so the lost Tier returns.", effects: [{track: tier}]}
          nothing: "Hold was weak at Tier 0, so nothing returns."

  incarceration:
    name: Incarceration
    group: crew
    trigger: When somebody is convicted of the crew's crimes.
    text: >-
      It may be one of you, a friend or a framed enemy. The wanted level drops by 1, and heat is cleared. The sentence
      goes by the wanted level before that: weeks at 0, a month or two at 1, months at 2, a year or two at 3, and life or
      the gallows at 4.
    terms:
      yourself: {name: You serve the time, effects: [{offer: serve_time, optional: true}]}
    effects: [{track: wanted, by: -1}, {track: heat, to: 0}]

  serve_time:
    name: Serve time
    group: crew
    trigger: When you go to prison.
    roll: pool
    stat: crew_tier
    unmodified: true
    outcomes:
      critical:
        text: You come out a legend, with +3 rep, a claim inside the prison, and +1 status with a faction that you helped.
        effects: [{track: rep, by: 3}]
      strong: You come out with a claim inside the prison, and +1 status with a faction that you helped.
      weak: The days pass, and nobody notices you.
      miss:
        text: The place breaks something in you. Take a trauma.
        effects: [{track: trauma}, {choose: 1, from: traumas}]

  end_of_session:
    name: End of session
    group: experience
    trigger: When the evening's play is over.
    text: >-
      Each trigger gives 1 XP if it came up, or 2 if it came up often. To split the XP, make this move once for each
      track. Then one of you marks **Crew XP**.
    ruling: >-
      The tracks' lengths are assumed: 6 for an attribute, 8 for the playbook and 10 for the crew. XP beyond a full
      track carries over.
    terms:
      own_trigger:
        name: You met a challenge in your own way
        options: {once: Challenge +1, often: {name: Challenge +2, value: 2}}
      beliefs:
        name: Your beliefs or origins showed
        options: {once: Beliefs +1, often: {name: Beliefs +2, value: 2}}
      struggles:
        name: Your vice or a trauma got you into trouble
        options: {once: Struggle +1, often: {name: Struggle +2, value: 2}}
      into:
        name: XP track
        default: playbook
        options: {playbook: Playbook, insight: Insight, prowess: Prowess, resolve: Resolve}
      for_crew: {name: Then the crew's XP, text: Only one of you ticks this., effects: [{offer: crew_xp, optional: true}]}
    values:
      earned: "@own_trigger + @beliefs + @struggles"
    effects:
      - {when: {into: playbook}, track: playbook_xp, by: "@earned"}
      - {when: {into: insight}, track: insight_xp, by: "@earned"}
      - {when: {into: prowess}, track: prowess_xp, by: "@earned"}
      - {when: {into: resolve}, track: resolve_xp, by: "@earned"}
      - {when: {for_crew: no}, say: crew_too, gm: true}
    texts:
      crew_too: The crew has its own triggers. Have one player mark Crew XP.

  crew_xp:
    name: Crew XP
    group: experience
    trigger: When the evening's play is over, once for the whole crew.
    text: >-
      Each trigger gives 1 XP, or 2 if it came up often or in a big way. When the track fills, each of you adds
      Tier + 2 to your stash, and the crew takes a special ability or two upgrade boxes.
    terms:
      own_trigger:
        name: You did your crew's kind of job
        options: {once: Trade +1, often: {name: Trade +2, value: 2}}
      outmatched:
        name: You took on your betters
        options: {once: Daring +1, often: {name: Daring +2, value: 2}}
      renown:
        name: "You lived up to your reputation, or made a new one"
        options: {once: Reputation +1, often: {name: Reputation +2, value: 2}}
      nature:
        name: "The crew's aims, quarrels or character showed"
        options: {once: Character +1, often: {name: Character +2, value: 2}}
    effects: [{track: crew.xp, by: "@own_trigger + @outmatched + @renown + @nature"}]

gm_moves:
  complication: {name: Add a complication, text: "New trouble now, or 1, 2 or 3 ticks on a clock, by position."}
  harm: {name: Deal harm, text: "Level 1, 2 or 3, by position. Name it. They are then offered resistance and armour."}
  worse_position: {name: Worsen their position, text: "Controlled turns risky, and risky turns desperate."}
  lost_opportunity: {name: Close the opportunity, text: That way is shut. They need a different approach.}
  less_effect: {name: Lessen the effect, text: "It works, but one level less than they hoped."}

tables:
  positions:
    name: Position
    text: A 6 succeeds anywhere, and two sixes add a level of effect.
    columns: [Position, 4–5, 1–3, Harm, Complication]
    rows:
      - [Controlled, "Pull out, or do it with a minor consequence", "Pull out, or try again as risky", Level 1, 1 tick]
      - [Risky, Do it with a consequence, A consequence, Level 2, 2 ticks]
      - [Desperate, Do it with a severe consequence, A severe consequence, Level 3, 3 ticks]
  effects:
    name: Effect
    text: The GM weighs potency, quality and scale. Most clocks have 4, 6 or 8 segments.
    columns: [Effect, Ticks]
    rows: [[Zero, 0], [Limited, 1], [Standard, 2], [Great, 3], [Extreme, 5]]
  harm:
    name: Harm
    text: >-
      Give each harm a name. A row's penalty counts once, and only where the harm matters. Harm that finds its row full
      climbs to the next. Past level 3, the GM decides between death and a permanent catastrophe.
    columns: [Level, Slots, Penalty, Such as]
    rows:
      - ["1, lesser", 2, −1 effect, "Winded, rattled"]
      - ["2, moderate", 2, −1 die, "Slashed hand, cracked ribs"]
      - ["3, severe", 1, You act only with help or a push, "Run through, crushed knee"]
      - ["4, fatal", –, Death unless you resist, Throat cut]
  entanglements:
    name: Entanglements
    text: Roll the wanted level, and read the die in the row of the crew's heat.
    columns: [Heat, Die 1–3, Die 4–5, Die 6]
    rows:
      - [0–3, Gang Trouble / The Usual Suspects, Rivals / Unquiet Dead, Cooperation]
      - [4–5, Gang Trouble / Questioning, Reprisals / Unquiet Dead, Show of Force]
      - [6+, Flipped / Interrogation, Demonic Notice / Show of Force, Arrest]
  status:
    name: Faction status
    text: A score that becomes known costs 1 or 2 with those it hurt, and may gain 1 with those it helped.
    columns: [Status, They are, And will]
    rows:
      - ["+3", Allies, Help you at a loss to themselves]
      - ["+2", Friendly, Help you at some cost]
      - ["+1", Helpful, Help you when it is free]
      - ["0", Neutral, Leave you be]
      - ["−1", Interfering, Hinder you when it is free]
      - ["−2", Hostile, Hurt you at some cost]
      - ["−3", At war, Hurt you at a loss to themselves]

notes:
  dice:
    name: The dice
    text: >-
      Roll a d6 for each dot, and read the highest: **1–3** is a bad outcome, **4–5** a partial success, **6** a full
      success, and **two sixes** a critical. With no dice, roll two and read the lower, which is never a critical.
  stress:
    name: Stress and trauma
    text: >-
      **Pushing** costs 2 stress for each of +1 die, +1 effect, and acting despite severe harm, once each in a roll. A
      devil's bargain takes the place of the die only. Marking your last box of stress gives a **trauma**: you drop out
      of the conflict, return with no stress, and can skip your vice in the next downtime. The fourth trauma retires you.


      *Ruling:* the track is assumed to have 9 boxes. Stress beyond them is lost, and the action still resolves.
  advances:
    name: Advances
    text: >-
      A desperate action roll marks 1 XP in that action's attribute, whatever the result, and in a group too. A full
      attribute track buys a dot in one of its actions, up to 3, or 4 once the crew has Mastery. A full playbook track
      buys a special ability.
  evening:
    name: The shape of play
    text: >-
      Pick a target and a plan, **choose load**, and roll **engagement**. Play out the score. Then come **payoff**,
      **heat** and an **entanglement**, and everyone's **downtime** activities.
