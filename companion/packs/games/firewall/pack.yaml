# {stress} and {trauma} stand for those tracks' names, so that house rules can rename them in one line.
format: 1
id: firewall
name: Firewall
language: en
about: Ten basic moves for playing Eclipse Phase in the Apocalypse World style.
credit: >-
  Eclipse Phase belongs to Posthuman Studios, and the draft of these moves to its author.
  This is an unofficial, machine-written summary.
look: signal
dice: 2d6

outcomes:
  miss: {name: Miss, text: The GM makes a move.}
  weak: {name: Weak hit, from: 7}
  strong: {name: Strong hit, from: 10}

stats:
  savvy: {name: Savvy, text: "Analysis, hacking and drastic fixes."}
  vigor: {name: Vigor, text: Dealing harm and surviving it.}
  moxie: {name: Moxie, text: Nerve in the face of the unthinkable.}
  lucidity: {name: Lucidity, text: Knowing who you are and why you do this.}

tracks:
  stress: {name: Stress, text: "The wear of fear, guilt and pain.", max: 6, vital: true, high_is_bad: true, flag_full: true}
  trauma: {name: Trauma, text: Each has an effect that lasts until treated., max: 3, vital: true, high_is_bad: true, flag_full: true}
  xp: {name: XP, text: Earned when the mandate costs you your ethics., max: 5, flag_full: true}

groups:
  basic: Basic moves

mechanisms:
  injuries:
    steps: [Minor, Moderate, Severe]
    move: take_harm

moves:
  assess_the_threat:
    name: Assess the Threat
    group: basic
    trigger: When you study a possible x-risk, an enemy plot or an anomaly, however briefly, name your fear.
    stat: savvy
    outcomes:
      strong:
        text: Ask 2 questions. The answers are true.
        effects: [{choose: 2, from: questions}]
      weak:
        text: Ask 1. The GM also picks a twist.
        effects: [{choose: 1, from: questions}, {choose: 1, from: twists, by: gm}]
      miss:
        text: You get something vital wrong. The truth will come out when it hurts most.
        effects: [{note: truth}]
    lists:
      questions:
        name: Questions, or ask your own
        own: true
        options:
          long_term: Which danger here matters most in the long run?
          escalate: If we leave this alone, what makes it worse soonest?
          concealed: What would an ordinary scan or search miss?
          compromised: Who is deepest in lies, infection or enemy hands?
      twists:
        name: Twists
        options:
          complication: A complication.
          clock: {text: A clock ticks., effects: [{clocks: 1}]}
          detail: A new detail.
    texts:
      truth: They misread the threat. Reveal a truth when it hurts most.

  commit_violence:
    name: Commit Violence
    group: basic
    trigger: When you use fists, weapons or threats to their morph on someone able to fight back.
    stat: vigor
    target: optional
    outcomes:
      strong:
        text: Deal harm, and choose 1 edge.
        effects: [{harm: weapon}, {choose: 1, from: edges}]
      weak:
        text: Deal harm. The GM picks 1 cost.
        effects: [{harm: weapon}, {choose: 1, from: costs, by: gm}]
      miss: It turns on you, leaving you weaponless, trapped or outmatched. Expect a hard move.
    lists:
      edges:
        name: Edges
        options:
          no_counter: They cannot strike back.
          lasting: You leave them scarred or crippled.
          position: You force them to a spot of your choosing.
      costs:
        name: Costs
        options:
          harm: {text: They hurt you too., effects: [{harm: weapon, who: self}]}
          ground: It costs you ground, ammunition or the upper hand.
          collateral: A person or thing that matters is caught in it.

  contain_or_destroy:
    name: Contain or Destroy
    group: basic
    trigger: When you take drastic action against a pressing x-risk, such as an infection, a rogue fork or a TITAN relic, say how.
    stat: savvy
    outcomes:
      strong:
        text: The threat is dealt with, for the moment. Choose 1 gain.
        effects: [{choose: 1, from: gains}]
      weak:
        text: The worst is averted. Choose 2 costs.
        effects: [{choose: 2, from: costs}]
      miss: You make it worse, or help it spread. Expect a hard move.
    lists:
      gains:
        name: Gains
        options:
          clean: Little else is damaged.
          salvage: You come away with data, samples or salvage.
          unnoticed: None of the big factions catches on.
      costs:
        name: Costs
        options:
          innocents: Bystanders or precious assets pay for it.
          evidence: The trail leads to Firewall.
          mutates:
            text: It lives on, changed or better hidden. A clock ticks or starts.
            effects: [{clocks: 1, create: true}]

  destroy_the_shell:
    name: Destroy the Shell
    group: basic
    trigger: When your target is the morph itself, more than the ego inside.
    stat: vigor
    outcomes:
      strong:
        text: The morph is out of the fight. Choose 1 gain.
        effects: [{choose: 1, from: gains}]
      weak:
        text: The morph is badly mauled. The GM picks 1 cost.
        effects: [{choose: 1, from: costs, by: gm}]
      miss: It lashes out with reflex defences, a dying psi blast or a self-destruct.
    lists:
      gains:
        name: Gains
        options:
          stack: You smash its cortical stack, or take it whole.
          backup: You drive the ego to an emergency backup or a psi scream.
          intimidate: Egos who see it remember how fragile they are.
      costs:
        name: Costs
        options:
          escapes: The ego gets away to a distant backup.
          vents: The wreck leaks nanites, spores or psi static.
          exposed: You are open to its countermeasures, or to witnesses.

  face_the_horrors:
    name: Face the Horrors
    group: basic
    trigger: "When you meet the unthinkable: the exsurgent virus, TITAN relics, tortured forks, or what you yourself have done."
    stat: moxie
    outcomes:
      strong:
        text: You stay steady. Put one question to the GM about what it really is or wants.
        effects: [{choose: 1, from: question}]
      weak:
        text: You cope, barely. Choose 1.
        effects: [{choose: 1}]
      miss:
        text: It gets to you. Mark 1 {stress} and 1 {trauma}. The GM says what that does to your conduct, ties or rolls until you are treated.
        effects: [{track: stress}, {track: trauma}, {condition: trauma}]
    options:
      stress: {text: "Mark 1 {stress}.", effects: [{track: stress}]}
      tic: You pick up a small tic, phobia or nagging thought.
      freeze: For a moment you lock up, waver or strike the wrong target.
    lists:
      question:
        name: Ask one, or your own
        own: true
        options:
          nature: What is it, really?
          intent: What does it want?
    texts:
      trauma: "{trauma}: what is its lasting effect?"

  firewall_mandate:
    name: Firewall Mandate
    group: basic
    trigger: When you excuse coercion, black ops or casualties as the price of preventing extinction, name what you will risk.
    ruling: The +1 goes to you and to each ally you name. Only you mark the XP.
    stat: lucidity
    outcomes:
      strong:
        text: You and your allies each get +1 forward in pursuit of the mandate. If this plainly betrays your ethics, mark 1 XP.
        effects:
          - {bonus: 1, label: mandate}
          - {bonus: 1, label: mandate, to: allies}
          - {ask: ethics, by: gm, then: [{track: xp}]}
      weak:
        text: You find the resolve. Choose 1.
        effects: [{choose: 1}]
      miss: Nobody buys it, perhaps not even you. The GM strikes at your standing, your team's unity or your sanity.
    options:
      stress: {text: "It sickens, shames or scares you. Mark 1 {stress}.", effects: [{track: stress}]}
      bond: Your tie to a person or a faction frays or snaps.
    texts:
      mandate: Following the mandate
      ethics: Did this plainly betray their own ethics?

  mesh_infiltration:
    name: Mesh Infiltration
    group: basic
    trigger: When you break into a system, fool its surveillance or bend the mesh to your will.
    stat: savvy
    outcomes:
      strong:
        text: Choose 2 gains.
        effects: [{choose: 2, from: gains}]
      weak:
        text: Choose 1 gain. The GM picks 1 consequence.
        effects: [{choose: 1, from: gains}, {choose: 1, from: consequences, by: gm}]
      miss: The defenders hit back, with their own hackers, the law or armed guards.
    lists:
      gains:
        name: Gains
        options:
          quiet: No alarm seems to go off.
          access: You can come back whenever you like.
          data: The data is yours to change, wipe or plant.
          hidden: You spot backdoors, forks or TITAN code.
      consequences:
        name: Consequences
        options:
          trace: You leave a trace.
          lockdown: Part of the system locks down.
          ice: Hostile ICE wakes.
          time: Time is running out.

  operate_under_cover:
    name: Operate Under Cover
    group: basic
    trigger: When you do Firewall's work in plain sight under a false identity, say who you claim to be.
    ruling: On 7–9 it is the GM who picks.
    stat: lucidity
    outcomes:
      strong: Records, small talk and routine scans all bear you out. You may put one question to the GM about how people see your cover.
      weak:
        text: The cover holds, and the GM picks 1.
        effects: [{choose: 1, by: gm}]
      miss: You are blown. The GM says who knows, and what comes of it.
    options:
      suspicion: Somebody starts to wonder, and keeps it quiet.
      prove: You have to take a risk to stay in character.

  quarantine_breach:
    name: Quarantine Breach
    group: basic
    trigger: "When you contain an outbreak by killing: you sterilise, you burn, or you trip a habitat's failsafes."
    ruling: The GM picks the related clocks, by tag or one by one. Each moves one segment.
    stat: moxie
    outcomes:
      strong:
        text: The place is clean. Choose 1 gain.
        effects: [{choose: 1, from: gains}]
      weak:
        text: It is contained. Choose 2 costs.
        effects: [{choose: 2, from: costs}]
      miss:
        text: It breaks loose and gathers speed. Every threat clock tied to it ticks.
        effects: [{clocks: 1, pick: many}]
    lists:
      gains:
        name: Gains
        options:
          spared: Survivors get out, or the data is saved.
          sample: You pull a vital sample or clue from the ashes.
          approved: Firewall's proxies back your decision.
      costs:
        name: Costs
        options:
          casualties: Civilians or agents die, or are scarred by it.
          contaminated: The air or the systems are fouled, and everyone must leave.
          witnessed: Factions see how far you go. Your rep rises or falls.
          escapes: Some of it slips out through ducts, stacks or forks.

  take_harm:
    name: Take Harm
    group: basic
    trigger: When a fight, psi, a hazard or an exsurgent does you real bodily harm.
    ruling: One step below minor is no injury. Harm that flares up later is a dormant injury, which the GM triggers.
    stat: vigor
    outcomes:
      strong:
        text: You ride it out. The harm is one step lighter.
        effects: [{blow: -1}]
      weak:
        text: You live. Choose 1.
        effects: [{choose: 1}]
      miss:
        text: You take all of it, and things get worse at once. The GM sets any {stress} or {trauma} that comes with it.
        effects: [{track: stress, by: ask}, {track: trauma, by: ask}]
    options:
      stress: {text: "Take all of it, and mark 1 {stress}.", effects: [{track: stress}]}
      lighter: {text: "It is one step lighter, but you lose gear, or are pinned or cut off.", effects: [{blow: -1}]}
      dormant: {text: You carry on for now. It will flare up later., effects: [{blow: dormant}]}

tables:
  injuries:
    name: Injuries
    ruling: The draft names only the three steps. Each blow is kept as a named injury until it is healed.
    columns: [Harm, Injury, One step lighter]
    rows:
      - [1, Minor, No injury]
      - [2, Moderate, Minor]
      - [3, Severe, Moderate]
  tracks:
    name: Tracks
    ruling: The draft gives no lengths, so these are assumed. A full track is flagged to the GM, who decides what follows.
    columns: [Track, Boxes, Marked by]
    rows:
      - ["{stress}", 6, "Face the Horrors, Firewall Mandate, Take Harm"]
      - ["{trauma}", 3, A miss on Face the Horrors or Take Harm]
      - ["{xp}", 5, A 10+ on Firewall Mandate that betrays your ethics]

notes:
  rolling:
    name: Rolling
    text: |
      Roll 2d6 and add a stat. **10+** is a strong hit, **7–9** a weak hit, **6 or less** a miss.
      **+1 forward** is added to one later roll.

      *Assumed:* the dice, and stats from −3 to +3.
  clocks:
    name: Threat clocks
    text: |
      *Ruling:* threat clocks belong to the GM, who tags them to show which are related. A tick is one segment.
      Reputation is kept in words, with no track.

# The draft has no lists of these, so they are this pack's invention. Damage 1, 2 and 3 is minor, moderate and severe.
gear:
  shock_baton: {name: Shock baton, damage: 1}
  sidearm: {name: Sidearm, damage: 2}
  rail_rifle: {name: Rail rifle, damage: 3}
  armored_suit: {name: Armoured vacuum suit, armor: 1}
  repair_spray: {name: Repair spray, uses: 3}

bestiary:
  habitat_security:
    name: Habitat security
    text: Follows the protocol, which was written for smaller problems.
    kind: group
    items:
      - {name: Shock batons, damage: 1}
      - {name: Sidearms, damage: 2}
  infected_technician:
    name: Infected technician
    text: Still does the rounds, and still knows your name.
    items:
      - {name: Cutting torch, damage: 2}
  war_machine:
    name: Woken war machine
    text: Has orders from a war that ended ten years ago.
    armor: 1
    items:
      - {name: Beam array, damage: 3}

gm_moves:
  spread: {name: Let it spread, text: "One more system, deck or mind is affected."}
  cover: {name: Blow a cover, text: Somebody learns who they work for.}
  body: {name: Turn the body against them, text: "The morph fails, is hacked, or was never quite theirs."}
  cut_off: {name: Cut them off, text: "The mesh, the backup or the way home goes dark."}
  price: {name: Put innocents in the way, text: The clean solution now costs lives.}
  hurt: {name: Make it hurt, text: As much as the danger has shown.}
  tick: {name: Advance a threat, text: "Tick its clock, and show what has changed."}
