format: 1
id: krawedz
name: Krawędź
language: en
about: Cyberpunk in the Apocalypse World line. Roll 2d6 and a stat, and watch the harm clock.
credit: Krawędź RPG belongs to its authors. This is an unofficial, machine-written summary of its Polish rules.
look: edge
dice: 2d6

outcomes:
  miss: {name: Miss, text: The GM makes a move.}
  weak: {name: Partial success, from: 7}
  strong: {name: Full success, from: 10}

stats:
  cool: {name: Cool, text: "Level-headed, calculating, hard to rattle."}
  wrath: {name: Wrath, text: "Tough, ruthless, good at violence."}
  passion: {name: Passion, text: "Charming, attractive, inspiring."}
  insight: {name: Insight, text: "Alert, clever, well trained; a hacker."}
  void: {name: Void, text: "Uncanny, psychic, lucky or mad."}

tracks:
  harm:
    name: Harm
    style: clock
    max: 7
    segments: 6
    vital: true
    high_is_bad: true
    states:
      0: {name: Unhurt, text: Nothing is marked.}
      1: {name: Scratched, text: Heals with time.}
      2: {name: Hurt, text: Heals with time.}
      3: {name: Wounded, text: Gets neither better nor worse by itself.}
      4: {name: Badly wounded, text: Gets worse unless stabilised. Only medical care heals it.}
      5: {name: Dying, text: Gets worse unless stabilised. Only medical care heals it.}
      6: {name: Flatlined, text: "Dead, but quick help can still revive you."}
      7: {name: Dead, text: There is no way back.}
  xp: {name: XP, text: Five marks earn an advance., max: 99, segments: 5}
  hvc: {name: HvC, text: "Humanity versus Computer: how much of you is still human.", style: bar, max: 100, start: 100}
  vers: {name: VERs, text: The hard currency of the High Castle., style: number, max: 9999}

groups:
  basic: Basic moves
  harm: Harm and healing
  trade: {name: Trade moves, text: "Open to everyone, unless the GM restricts them.", optional: true}
  special: {name: Special moves, text: Gained at character creation or as an advance., basic: false}

mechanisms:
  experience:
    track: xp
    highlights: 2
    advance_at: 5
    advances:
      move: {name: A new move, gives: move}
      stat: {name: +1 to a stat, gives: stat}
      crew: {name: A crew or property}
  bonds: {name: Hx, limit: 3, rollover: true, from_harm: true}
  harm_clock:
    track: harm
    settles_at: 3
    move: suffer_harm
    piercing: ap
    debilities:
      wstrzasniety: {name: Shaken, stat: cool}
      okaleczony: {name: Maimed, stat: wrath}
      oszpecony: {name: Disfigured, stat: passion}
      rozbity: {name: Broken, stat: insight}
    scale:
      scuffle: {name: a scuffle, harm: 0}
      pinned: {name: being pinned, harm: 0}
      dragged: {name: being dragged, harm: 0}
      pebbles: {name: stones thrown by children, harm: 0}
      fists: {name: fists used in earnest, harm: 1}
      stones: {name: stones thrown by an adult, harm: 1}
      ricochet: {name: a ricochet, harm: 1}
      stairs: {name: a tumble downstairs, harm: 1, ap: true}
      desert: {name: a day of desert sun with no water, harm: 1, ap: true}
      hammer: {name: a hammer, harm: 2}
      crossbow: {name: a crossbow, harm: 2}
      pistol: {name: a pistol, harm: 2}
      smg: {name: a submachine gun, harm: 2}
      fall_one: {name: a one-storey fall onto your back, harm: 2, ap: true}
      shotgun: {name: a shotgun, harm: 3}
      assault_rifle: {name: an assault rifle, harm: 3}
      sniper_rifle: {name: a sniper rifle, harm: 3}
      fall_two: {name: a two-storey fall onto rough ground, harm: 3, ap: true}
      car: {name: being hit by a car, harm: 3, ap: true}
      grenade: {name: a grenade going off in your hands, harm: 4}
      autofire: {name: a storm of automatic fire, harm: 4}
      fall_three: {name: "a three-storey fall, head first", harm: 4, ap: true}
      truck: {name: a truck at full speed, harm: 4, ap: true}
      explosion: {name: a huge explosion, harm: 5}
      axe: {name: an axe through a bound victim, harm: 5}
      train: {name: going under a train, harm: 5, ap: true}
      drowning: {name: drowning, harm: 5, ap: true}
  npc_harm:
    tables: {npc: npc-harm, group: group-harm, vehicle: vehicle-harm}
    sudden_death: [6, 5, 4, 2]
    passengers: [0, 1, 2, 3]
  projects: {move: dirty_work, operations: 2}
  vehicles:
    move: transporter
    power: [act_under_pressure, seize_by_force, threaten, help, interfere]
    looks: [manipulate]
    weakness: [interfere]
  sacrifice: {name: Sacrifice HvC, text: Give up some humanity for an effect., track: hvc, dice: 1d6}
  rerolls: true
  session_end: end_of_session

moves:
  act_under_pressure:
    name: Act under pressure
    group: basic
    trigger: When the heat is on and you have to act, or to hold firm.
    stat: cool
    outcomes:
      strong: You pull it off.
      weak: You falter. The GM may offer a worse way, a bargain or an ugly choice.

  threaten:
    name: Threaten violence
    group: basic
    trigger: When you back a demand with the threat of force.
    stat: wrath
    target: optional
    outcomes:
      strong:
        text: They either take the blow or give in.
        effects: [{choose: 1, by: target}]
      weak:
        text: They may take the blow, give in, or find a way out.
        effects: [{choose: 1, from: ways_out, by: target}]
    options:
      take_blow: &take_blow {text: Take the blow., effects: [{harm: weapon}]}
      give_in: &give_in Give in to the demand.
    lists:
      ways_out:
        name: Their choice on 7–9
        options:
          take_blow: *take_blow
          give_in: *give_in
          step_aside: Step aside.
          take_cover: Get to safe cover.
          hand_over: Hand over what they think is wanted.
          back_off: Back away slowly, hands showing.
          talk: Talk, truthfully or just to please.

  seize_by_force:
    name: Seize by force
    group: basic
    trigger: When you fight to take something, or to keep it.
    ruling: On a hit, an enemy whom you named takes your weapon's harm. The GM adds to it for terrible harm, and deals theirs.
    stat: wrath
    target: optional
    outcomes:
      strong: {text: Choose 3., effects: [{harm: weapon}, {choose: 3}]}
      weak: {text: Choose 2., effects: [{harm: weapon}, {choose: 2}]}
    options:
      control: It is firmly in your hands.
      little_harm: You get off lightly.
      terrible_harm: You do terrible harm.
      frighten: Your enemy is awed, shaken or terrified.

  manipulate:
    name: Seduce or manipulate
    group: basic
    trigger: When you work on someone with charm or guile, name what you are after.
    stat: passion
    target: optional
    outcomes:
      strong:
        text: An NPC does it for a promise. Keeping it is up to you.
        against_character:
          text: Both apply. The decision stays theirs.
          effects:
            - ask: comply
              by: target
              then: [{track: xp, who: target}]
              otherwise: [{offer: act_under_pressure, to: target}]
      weak:
        text: An NPC does it for a promise, backed by a guarantee now.
        against_character:
          text: Choose 1. The decision stays theirs.
          effects: [{choose: 1}]
    options:
      xp:
        text: A player character who complies marks XP.
        effects: [{ask: comply, by: target, then: [{track: xp, who: target}]}]
      pressure:
        text: A player character who refuses acts under pressure.
        effects: [{ask: comply, by: target, otherwise: [{offer: act_under_pressure, to: target}]}]
    texts:
      comply: Do you do as they ask?

  read_situation:
    name: Read a situation
    group: basic
    trigger: When you size up a tense scene.
    stat: insight
    outcomes:
      strong:
        text: Ask the GM 3. Take +1 when you act on the answers.
        effects: [{choose: 3}, &answers {bonus: 1, lasts: ongoing, label: answers}]
      weak:
        text: Ask 1, with the same +1.
        effects: [{choose: 1}, *answers]
    options:
      way: Which way in, out or through is best?
      vulnerable: Which enemy is most open to my attack?
      threat: Which enemy is the most dangerous?
      watch_out: What do I need to watch for?
      position: Where does my enemy really stand?
      control: Who is in charge here?
    texts:
      answers: Acting on the answers

  read_person:
    name: Read a person
    group: basic
    trigger: When you study someone during a tense conversation.
    stat: insight
    outcomes:
      strong: {text: Hold 3. Each buys a question to their player as you talk., effects: [{hold: 3}]}
      weak: {text: "Hold 1, for one question.", effects: [{hold: 1}]}
    options:
      truth: Are you being honest?
      feeling: How do you really feel?
      intent: What are you planning?
      wish: What do you want from me?
      leverage: What would it take to make you…?

  sneak_in:
    name: Sneak in
    group: basic
    trigger: When you break in or slip in somewhere.
    stat: cool
    outcomes:
      strong: {text: Both., effects: [{choose: all}]}
      weak: {text: Choose 1., effects: [{choose: 1}]}
      miss: Neither.
    options:
      inside: You get inside.
      unseen: Nobody notices you.

  steal:
    name: Steal something
    group: basic
    trigger: When you help yourself to what is not yours.
    stat: cool
    outcomes:
      strong: {text: Both., effects: [{choose: all}]}
      weak: {text: Choose 1., effects: [{choose: 1}]}
      miss: Neither.
    options:
      got_it: You get it.
      no_trace: You leave no trace.

  open_mind:
    name: Open your mind
    group: basic
    trigger: When you let the singularity into your head.
    text: On a success, answer a question or two from the GM. If there is nothing left to learn, the GM says so.
    stat: void
    outcomes:
      strong: You learn something new and concrete about what is going on.
      weak: You get something new, but only as an impression.
      miss: {text: Lose d6 HvC., effects: [{track: hvc, by: -1d6}]}

  help:
    name: Help
    group: basic
    trigger: When you back up someone who is rolling.
    ruling: Help or interference is for one roll, just made or about to be. Each helper counts once.
    roll: bond
    target: character
    outcomes:
      strong: {text: They get +1., effects: [{assist: 1}]}
      weak: {text: "They get +1, but you risk danger, payback or a cost.", effects: [{assist: 1}]}

  interfere:
    name: Interfere
    group: basic
    trigger: When you get in the way of someone who is rolling.
    roll: bond
    target: character
    outcomes:
      strong: {text: They get −2., effects: [{assist: -2}]}
      weak: {text: "They get −2, but you risk danger, payback or a cost.", effects: [{assist: -2}]}

  end_of_session:
    name: End of session
    group: basic
    trigger: When the session ends, name one character who has come to know you better.
    text: >-
      They gain +1 Hx with you. You may ask for new highlights from the GM and from the player with whom your Hx is
      highest, and you may make one feedback move.
    ruling: The book gives no rules for the feedback move, so it is left to the table.
    target: character
    effects:
      - {bond: 1, who: target}
      - {ask: highlights, by: player, then: [{highlights: new}]}
    texts:
      highlights: Do you want new highlighted stats?

  suffer_harm:
    name: Suffer harm
    group: harm
    trigger: When you are hurt, roll with the harm that got past your armour. High is bad.
    ruling: No help or bonus applies. The GM may waive the roll, or call for it at 0 harm. The ±1 changes only this blow.
    roll: harm
    high_is_bad: true
    unmodified: true
    outcomes:
      strong:
        text: The GM may pick 1 serious effect.
        effects: [{choose: 1, from: serious, by: gm, optional: true}]
      weak:
        text: The GM may pick 1 setback.
        effects: [{choose: 1, from: setbacks, by: gm, optional: true}]
      miss:
        text: The GM may pick 1 setback. If so, you take 1 harm less.
        effects: [{choose: 1, from: setbacks, by: gm, optional: true, then: [{blow: -1}]}]
    lists:
      serious:
        name: Serious effects
        options:
          out: "You cannot act: out cold, trapped, dazed or in a panic."
          worse: {text: "The wound is deeper than it looked: +1 harm.", effects: [{blow: 1}]}
          two: {text: Two setbacks., effects: [{choose: 2, from: setbacks, by: gm}]}
      setbacks:
        name: Setbacks
        options:
          footing: You stumble.
          drop: You drop something.
          lose_track: You lose sight of someone, or break off what you were doing.
          overlook: You overlook something that matters.

  stabilize:
    name: Stabilise
    group: harm
    trigger: When the crew has no aug and the GM lets you tend the badly wounded, subtract their harm from your roll.
    ruling: The outcomes are adapted from acting under pressure. An aug needs no roll. New harm ends stabilisation.
    stat: cool
    less_target: harm
    target: character
    outcomes:
      strong: {text: They are stable., effects: [{stabilize: target}]}
      weak:
        text: The GM names a price and says whether it holds.
        effects: [{ask: holds, by: gm, then: [{stabilize: target}]}]
    texts:
      holds: Name the price. Is the patient stable?

  bribe:
    name: Bribe
    group: trade
    trigger: When you hand someone 1 VERs and expect something for it.
    text: No roll. It counts as a 10+ to seduce or manipulate them.
    target: optional
    cost: {vers: 1}
    counts_as: {move: manipulate, outcome: strong}

  visit_market:
    name: Visit a market
    group: trade
    trigger: When you comb a market for something that may not be on sale.
    stat: insight
    outcomes:
      strong: It is there to buy.
      weak: {text: The GM picks 1., effects: [{choose: 1, by: gm}]}
    options:
      dearer: The price is 1 VERs higher.
      contacts: It is around, but only through a friend of a friend.
      sold: It has just been sold. The buyer might part with it.
      substitute: They have none, but offer something else.

  spread_the_word:
    name: Spread the word
    group: trade
    trigger: When you pay up to 3 VERs to have the street find you something, within reason.
    ruling: The VERs are gone whatever the result.
    number: {name: VERs spent, min: 0, max: 3, spends: vers}
    outcomes:
      strong: You get it, and owe nothing more.
      weak: You get it, or something much like it.
      miss: You get it, and owe somebody dearly.

  link:
    name: Link
    group: special
    trigger: When you reach the singularity through your followers or your inclusion.
    text: >-
      A guru's followers or an architect's inclusion can give this move. Unless improved, the effect is shallow and
      local, and lasts only while you sustain it.
    ruling: Improvements are picked first, since a stable link has no side effects.
    stat: void
    outcomes:
      strong:
        text: Choose 1 use, 2 improvements and 1 side effect.
        effects:
          - {choose: 1, from: uses}
          - {choose: 2, from: improvements, then: [{choose: 1, from: side_effects}]}
      weak:
        text: Choose 1 use, 1 improvement and 2 side effects.
        effects:
          - {choose: 1, from: uses}
          - {choose: 1, from: improvements, then: [{choose: 2, from: side_effects}]}
      miss:
        text: All 3 side effects. Your mind, or those of your followers, take the brunt.
        effects: [{choose: all, from: side_effects}]
    lists:
      uses:
        name: Uses
        options:
          reach: Reach a person or thing connected to the singularity.
          shield: Cut a person or thing off from it, and shield them.
          contain: Seal off a piece of the singularity.
          plant: Plant information in it.
          window: Open a window onto it.
      improvements:
        name: Improvements
        options:
          lasting: It lasts a while without you.
          deep: It goes deep.
          wide: It spreads wide.
          stable: {text: "It is stable: no side effects.", stops: true}
      side_effects:
        name: Side effects
        options:
          hvc: {text: Lose d6 HvC., effects: [{track: hvc, by: -1d6}]}
          hvc_again: {text: Lose another d6 HvC., effects: [{track: hvc, by: -1d6}]}
          pressure: {text: You must act under pressure., effects: [{offer: act_under_pressure}]}

  counsel:
    name: Counsel
    group: special
    trigger: When you ask your adviser for the best course, the GM gives their answer.
    text: >-
      Take +1 to every roll that follows the advice. If you follow it and still fall short, mark XP.
      A guru's followers, a gov's spin doctor or a corp's team can give this move.
    effects: [{bonus: 1, lasts: ongoing, label: advice, miss_marks: xp}]
    texts:
      advice: Following the advice

  dirty_work:
    name: Dirty work / Just business
    group: special
    trigger: When play lulls, between sessions and as the first one opens, pick projects to run, one per operation at most.
    text: >-
      You start with 2 operations, and each new project adds one. A project left idle brings neither profit nor
      catastrophe. The fixer's and the corp's playbooks describe the projects.
    ruling: The GM picks which project goes wrong.
    stat: cool
    outcomes:
      strong: {text: Every project you picked pays., effects: [{projects: profit}]}
      weak:
        text: A lone project pays. Of several, one is a catastrophe and the others pay.
        effects: [{projects: one_fails}]
      miss: {text: Every one is a catastrophe., effects: [{projects: all_fail}]}

  transporter:
    name: Transporter
    group: special
    trigger: While you drive your own vehicle.
    text: |
      - Add its **power** to act under pressure, seize by force, threaten, help or interfere.
      - Add its **looks** to seduce or manipulate.
      - Whoever interferes with you adds its **weakness**.

      With the GM's leave, take this in place of one of your role's optional moves.
    passive: true

tables:
  wound-scale:
    name: Wound scale
    text: For anything with no harm rating of its own. Subtract armour, unless the harm is armour-piercing (ap).
    columns: [Harm, Examples]
    source: wound_scale
  harm-clock:
    name: Harm clock
    text: Mark one segment for each point of harm.
    ruling: Exactly 6:00 still heals, and exactly 9:00 does not worsen. The 10:00 and 11:00 marks follow Apocalypse World.
    columns: [Clock, State, What happens]
    source: states
    of: harm
  debilities:
    name: Debilities
    text: When a blow would put your clock past 9:00, you may take a permanent debility instead. The clock stops at 9:00.
    ruling: >-
      A clock already past 9:00 stays where it was. Each debility is taken once, and one per blow, even a killing one.
      No stat falls below −3.
    columns: [Debility, Effect]
    source: debilities
  npc-harm:
    name: Harm to NPCs
    text: Roll a d6 for sudden death each time an NPC is harmed.
    ruling: Sudden death goes by the blow, and the description by the running total.
    columns: [Harm, What it looks like, Dies at once on d6]
    source: sudden_death
    rows:
      - [1, "Flesh wounds, pain, concussion; fear, if pain scares them."]
      - [2, "Fractures, agony, shock or a blackout. Often fatal, seldom at once."]
      - [3, "Even odds of dying on the spot; otherwise massive wounds, and death soon."]
      - [4, "Nearly always dead on the spot. The unlucky linger in pain."]
      - [5+, "Dead, with little left of the body.", always]
  group-harm:
    name: Harm to groups
    columns: [Harm, What it looks like]
    rows:
      - [1, "A few are hurt, one or two badly. Nobody dies."]
      - [2, "Many are hurt, several badly. A couple die."]
      - [3, "Most are hurt, many badly. Several die."]
      - [4, "Most are badly hurt. Many die."]
      - [5+, "Most die. A handful survive."]
  vehicle-harm:
    name: Harm to vehicles
    text: The GM decides whether harm carries through to those inside, spares them, or strikes them directly.
    ruling: Harm to passengers goes by the blow, and the description by the running total.
    columns: [Harm, What it looks like, May reach passengers]
    source: passengers
    rows:
      - [1, "Cosmetic: holes, smashed windows, smoke."]
      - [2, "Leaks, flat tyres, stalling, poor steering, brakes or pick-up. Fixable on the road."]
      - [3, "Serious faults all over. Still fixable on the road."]
      - [4, "Broken down. Fit for a workshop, or for parts."]
      - [5+, "Wrecked. A crash or an explosion adds harm to those inside.", all of it]

notes:
  rolling:
    name: Rolling
    text: |
      Roll 2d6 and add a stat (−3 to +3). **10+** is a full success, **7–9** a partial one, **6 or less** a miss.
      Every roll changes something that matters in the story.

      *Ruling:* where a move says nothing about a miss, the GM makes a move.
  commands:
    name: What moves tell you to do
    text: |
      - **Roll**: throw 2d6. **Roll + stat**: add that stat.
      - **Reroll**: throw again, once per move.
      - **Lose**: you must give up HvC, usually d6.
      - **Sacrifice**: you may give up HvC, usually d6, for an effect.
      - **Choose X**: pick X different options.
      - **Spend X for Y**: trade X hold for Y options; repeats are allowed.
  experience:
    name: Experience
    text: |
      Mark XP when you roll one of your two highlighted stats, when an Hx rolls over, and when a move says so.
      At 5 marks, erase them and take an advance: a move, a better stat, a crew or property.

      *Ruling:* marks earned while an advance is due are kept.
  hx:
    name: Hx
    text: |
      Hx is how well you know someone, from −3 to +3; theirs with you may differ. At +4 or −4 it rolls over to
      +1 or −1, and you mark XP. Gain +1 Hx with a player character for each segment of harm that they deal you,
      and for each that you heal on them.

      *Ruling:* points are added one at a time, as the blow lands. A later debility or ±1 does not change them.
  hvc:
    name: HvC and VERs
    text: |
      HvC starts at 100. Implants and contact with the singularity wear it down.
      VERs pay for bribes, rare services and augmentations; credits cover small things.

      *Ruling:* HvC stays within 0 to 100. VERs start at 0, and you cannot spend what you lack.
  time:
    name: Wounds and time
    text: |
      *Ruling:* when the GM says that time passes, 1 or 2 harm drops by one, and unstabilised 4 or 5 rises by one.
      At 12:00 the GM decides between revival, at 11:00, and death.
  structure:
    name: Cut like a film
    text: |
      A **frame** shows a detail. A **shot** shows action, and holds most moves. A **scene** plays out their
      consequences. A **sequence** ties scenes together. An **act** closes a thread, often in one session.

# The book has no lists of these. The weapons follow its wound scale, and the rest is this pack's invention.
gear:
  fists: {name: Fists, damage: 1}
  hammer: {name: Hammer, damage: 2}
  crossbow: {name: Crossbow, damage: 2}
  pistol: {name: Pistol, damage: 2}
  smg: {name: Submachine gun, damage: 2}
  shotgun: {name: Shotgun, damage: 3}
  assault_rifle: {name: Assault rifle, damage: 3}
  sniper_rifle: {name: Sniper rifle, damage: 3}
  grenade: {name: Grenade, damage: 4, uses: 1}
  vest: {name: Padded vest, armor: 1}
  body_armor: {name: Body armour, armor: 2}

bestiary:
  collector:
    name: Debt collector
    text: Polite exactly once.
    items:
      - {name: Pistol, damage: 2}
  block_gang:
    name: Block gang
    text: Knows every stairwell, and charges for each.
    kind: group
    items:
      - {name: Pipes and knives, damage: 2}
  response_team:
    name: Corporate response team
    text: Secures the asset first, and counts the bodies later.
    kind: group
    armor: 2
    items:
      - {name: Assault rifles, damage: 3}

gm_moves:
  debt: {name: Call in a debt, text: Somebody they owe wants it now.}
  hurt: {name: Let it hurt, text: Deal the harm that the scene has promised.}
  corner: {name: Close the way out, text: "Leave two options, and make both of them cost."}
  break: {name: Break their gear, text: "It jams, runs dry or changes hands."}
  noticed: {name: Have them noticed, text: "A corporation, a gang or a camera takes an interest."}
  wedge: {name: Drive a wedge, text: Give one of them a reason to let the others down.}
  tick: {name: Advance a threat, text: "Tick its clock, and let them see a sign of it."}
