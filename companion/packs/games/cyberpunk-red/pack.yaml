format: 1
id: cyberpunk-red
name: Cyberpunk RED
language: en
about: A reference and roller for checks, fights, Improvement Points, reputation and vehicles. You still need the core game.
credit: Cyberpunk RED belongs to R. Talsorian Games. This is an unofficial, machine-written summary of a Russian fan reference.
look: neon
dice: 1d10

outcomes:
  failure: Failure
  tie: Tie
  success: Success

stats:
  int: {name: Intelligence, short: INT, min: 0, max: 20}
  ref: {name: Reflexes, short: REF, min: 0, max: 20}
  dex: {name: Dexterity, short: DEX, min: 0, max: 20}
  tech: {name: Technique, short: TECH, min: 0, max: 20}
  cool: {name: Cool, short: COOL, min: 0, max: 20}
  will: {name: Willpower, short: WILL, min: 0, max: 20}
  luck: {name: Luck, short: LUCK, min: 0, max: 20}
  move: {name: Movement, short: MOVE, min: 0, max: 20}
  body: {name: Body, short: BODY, min: 0, max: 20}
  emp: {name: Empathy, short: EMP, min: 0, max: 20}

tracks:
  hp:
    name: HP
    text: Hit Points.
    style: bar
    max: 999
    start: 40
    vital: true
    states:
      0: {name: Mortally wounded, text: −4 to checks. Make a Death Save each turn.}
      1: {name: Seriously wounded, text: −2 to checks.}
      2: {name: Lightly wounded, text: No penalty.}
      3: {name: Unhurt, text: No penalty.}
  ip: {name: IP, text: Improvement Points., style: number, max: 99999}
  reputation: {name: Reputation, text: Negative for a bad name., style: number, min: -10, max: 10}

groups:
  checks: Checks
  street: Reputation
  vehicles: Vehicles
  fights: Fights

mechanisms:
  hit_points: {track: hp, wounded: -2, mortal: -4, critical: 5, maximum: "10 + 5 * ceil((@body + @will) / 2)"}
  checks:
    die: 10
    criticals: true
    skill_max: 10
    skills:
      drive: {name: Drive Land Vehicle, stat: ref}
      pilot_air: {name: Pilot Air Vehicle, stat: ref, ladder: difficult}
      pilot_sea: {name: Pilot Sea Vehicle, stat: ref}
      riding: {name: Riding, stat: ref}
      evasion: {name: Evasion, stat: dex}
      nomad: {name: Moto (Nomad), ladder: role}
    catalogue:
      accounting: {name: Accounting, stat: int}
      acting: {name: Acting, stat: cool}
      air_vehicle_tech: {name: Air Vehicle Tech, stat: tech}
      animal_handling: {name: Animal Handling, stat: int}
      archery: {name: Archery, stat: ref}
      athletics: {name: Athletics, stat: dex}
      autofire: {name: Autofire, stat: ref, ladder: difficult}
      basic_tech: {name: Basic Tech, stat: tech}
      brawling: {name: Brawling, stat: dex}
      bribery: {name: Bribery, stat: cool}
      bureaucracy: {name: Bureaucracy, stat: int}
      business: {name: Business, stat: int}
      composition: {name: Composition, stat: int}
      conceal_reveal: {name: Conceal/Reveal Object, stat: int}
      concentration: {name: Concentration, stat: will}
      contortionist: {name: Contortionist, stat: dex}
      conversation: {name: Conversation, stat: emp}
      criminology: {name: Criminology, stat: int}
      cryptography: {name: Cryptography, stat: int}
      cybertech: {name: Cybertech, stat: tech}
      dance: {name: Dance, stat: dex}
      deduction: {name: Deduction, stat: int}
      demolitions: {name: Demolitions, stat: tech, ladder: difficult}
      education: {name: Education, stat: int}
      electronics: {name: Electronics/Security Tech, stat: tech, ladder: difficult}
      endurance: {name: Endurance, stat: will}
      first_aid: {name: First Aid, stat: tech}
      forgery: {name: Forgery, stat: tech}
      gamble: {name: Gamble, stat: int}
      handgun: {name: Handgun, stat: ref}
      heavy_weapons: {name: Heavy Weapons, stat: ref, ladder: difficult}
      human_perception: {name: Human Perception, stat: emp}
      interrogation: {name: Interrogation, stat: cool}
      land_vehicle_tech: {name: Land Vehicle Tech, stat: tech}
      language: {name: Language, stat: int}
      library_search: {name: Library Search, stat: int}
      lip_reading: {name: Lip Reading, stat: int}
      local_expert: {name: Local Expert, stat: int}
      martial_arts: {name: Martial Arts, stat: dex, ladder: difficult}
      melee_weapon: {name: Melee Weapon, stat: dex}
      paint: {name: Paint/Draw/Sculpt, stat: tech}
      paramedic: {name: Paramedic, stat: tech, ladder: difficult}
      perception: {name: Perception, stat: int}
      personal_grooming: {name: Personal Grooming, stat: cool}
      persuasion: {name: Persuasion, stat: cool}
      photography: {name: Photography/Film, stat: tech}
      pick_lock: {name: Pick Lock, stat: tech}
      pick_pocket: {name: Pick Pocket, stat: tech}
      play_instrument: {name: Play Instrument, stat: tech}
      resist_torture: {name: Resist Torture/Drugs, stat: will}
      science: {name: Science, stat: int}
      sea_vehicle_tech: {name: Sea Vehicle Tech, stat: tech}
      shoulder_arms: {name: Shoulder Arms, stat: ref}
      stealth: {name: Stealth, stat: dex}
      streetwise: {name: Streetwise, stat: cool}
      tactics: {name: Tactics, stat: int}
      tracking: {name: Tracking, stat: int}
      trading: {name: Trading, stat: cool}
      wardrobe: {name: Wardrobe & Style, stat: cool}
      weaponstech: {name: Weaponstech, stat: tech}
      wilderness_survival: {name: Wilderness Survival, stat: int}
      backup: {name: Backup (Lawman), ladder: role}
      charismatic_impact: {name: Charismatic Impact (Rockerboy), ladder: role}
      combat_awareness: {name: Combat Awareness (Solo), ladder: role}
      credibility: {name: Credibility (Media), ladder: role}
      interface: {name: Interface (Netrunner), ladder: role}
      maker: {name: Maker (Tech), ladder: role}
      medicine: {name: Medicine (Medtech), ladder: role}
      operator: {name: Operator (Fixer), ladder: role}
      teamwork: {name: Teamwork (Exec), ladder: role}
    circumstances:
      night: {name: Night or poor light, value: -1, group: light}
      untried: {name: First time trying it, value: -1}
      complex: {name: Complex task, value: -2}
      no_tools: {name: No tools, value: -2}
      sleepless: {name: Slept badly, value: -2}
      stress: {name: Under stress, value: -2}
      exhausted: {name: Exhausted, value: -4}
      drunk: {name: Drunk or drugged, value: -4}
      secretly: {name: Acting secretly, value: -4}
      darkness: {name: Smoke or darkness, value: -4, group: light}
  ladders:
    track: ip
    kinds:
      skill: {name: Skill, cost: 20}
      difficult: {name: Difficult skill (×2), cost: 40}
      role: {name: Role ability, cost: 60}
  awards:
    track: ip
    table: ip-awards
    styles: [warrior, socializer, explorer, roleplayer]
  reputation: {track: reputation}
  ramming: {dice: 6d6, injury: Whiplash, dodge: dodge_vehicle, weak_point: 2}
  motor_pool:
    role: nomad
    vehicles:
      compact_groundcar: {name: Compact Groundcar, rank: 1}
      gyrocopter: {name: Gyrocopter, rank: 1}
      jetski: {name: Jetski, rank: 1}
      roadbike: {name: Roadbike, rank: 1}
      helicopter: {name: Helicopter, rank: 5}
      performance_groundcar: {name: High Performance Groundcar, rank: 5}
      speedboat: {name: Speedboat, rank: 5}
      av4: {name: AV-4, rank: 7}
      cabin_cruiser: {name: Cabin Cruiser, rank: 7}
      superbike: {name: Superbike, rank: 7}
      aerozep: {name: Aerozep, rank: 9}
      av9: {name: AV-9, rank: 9}
      super_groundcar: {name: Super Groundcar, rank: 9}
      yacht: {name: Yacht, rank: 9}
  attacks:
    move: attack
    defence: evade
    kinds:
      ranged: {name: Ranged, stat: ref}
      thrown: {name: Thrown, stat: dex, skill: athletics}
      melee: {name: Melee weapon, stat: dex, skill: melee_weapon, defended: true, halves_armor: true}
      martial: {name: Martial arts, stat: dex, skill: martial_arts, defended: true, halves_armor: true, by_strength: true, rate: 2}
      brawling: {name: Brawling, stat: dex, skill: brawling, defended: true, by_strength: true, rate: 2}
    unarmed: brawling
    strength: body
    strength_damage: {0: 1d6, 5: 2d6, 7: 3d6, 11: 4d6}
    dodge: ref
    helpless: [unconscious]
  death_saves:
    move: death_save
    stabilize: stabilize
    skills: [first_aid, paramedic]
    dvs: [15, 13, 10]
    wakes_as: unconscious
  luck: {stat: luck}
  initiative: {stat: ref, criticals: true}

moves:
  check:
    name: Skill check
    group: checks
    trigger: When you try something that could go wrong.
    text: Stat + skill + 1d10 must beat the DV. A natural 10 adds another d10 and a natural 1 subtracts one, once only.
    ruling: Assumed from the core game. Each point of Luck that you spend beforehand adds 1.
    roll: check
    outcomes:
      success: You do it.
      failure: You fall short. Matching the DV is not enough.

  recognition:
    name: First meeting
    group: street
    trigger: When you meet someone for the first time, roll 1d10 under their Reputation.
    ruling: A bad name travels as far as a good one, so only its size counts.
    roll: recognition
    target: optional
    outcomes:
      success: You have heard of them, for better or worse.
      failure: The name means nothing to you.

  facedown:
    name: Facedown
    group: street
    trigger: When the GM calls for a contest of nerve before a fight.
    text: Each side rolls COOL + Reputation + 1d10. A name for cowardice counts as negative.
    ruling: Criticals are assumed to apply, as on any check.
    roll: opposed
    stat: cool
    target: optional
    outcomes:
      success:
        text: They lose their nerve, and must choose.
        effects: [{choose: 1, from: theirs, by: target}]
      tie: Nobody blinks. Nothing happens.
      failure:
        text: You lose your nerve. Choose 1.
        effects: [{choose: 1}]
    options:
      back_down: Back down.
      stand:
        text: Stand your ground, at −2 against them until you beat them once.
        effects: [{bonus: -2, lasts: until_beaten, label: fear}]
    lists:
      theirs:
        name: If they lose
        options:
          back_down: Back down.
          stand:
            text: Stand firm, at −2 against the winner until beating them once.
            effects: [{bonus: -2, lasts: until_beaten, to: target, label: fear}]
    texts:
      fear: Lost a facedown

  drive:
    name: Drive
    group: vehicles
    trigger: When you drive in the ordinary way.
    text: No check is needed if REF + control skill is above 9. Otherwise it takes your action and a DV 10 check every turn.
    roll: check
    stat: ref
    skill: drive
    dv: 10
    free_above: 9
    outcomes:
      success: You stay in control.
      failure: &lose_control You lose control. The GM moves the vehicle this turn, and whatever it hits is rammed.

  maneuver:
    name: Manoeuvre
    group: vehicles
    trigger: When you try a stunt at the controls.
    ruling: Assumed to roll REF + control skill, and to lose control on a failure.
    roll: check
    stat: ref
    skill: drive
    dvs:
      swerve: {name: Swerve, dv: 13}
      sharp_turn: {name: Sharp Turn, dv: 13}
      emergency_stop: {name: Emergency Stop, dv: 13}
      bootleg: {name: Bootleg Turn, dv: 17}
      jump: {name: Jump, dv: 17}
      landing: {name: Landing (air), dv: 13}
      aerobatics: {name: Aerobatic Manoeuvre (air), dv: 17}
    outcomes:
      success: You pull it off.
      failure: *lose_control

  weak_point:
    name: Aim at a weak point
    group: vehicles
    trigger: When you aim an attack, at −8, where a vehicle is weakest.
    text: In melee, a moving vehicle is DV 13 and a standing one is hit without a roll.
    roll: check
    stats: [ref, dex]
    modifier: -8
    dv: 13
    outcomes:
      success: A hit. Double the damage that gets past its SP.
      failure: You miss.

  dodge_vehicle:
    name: Dodge a vehicle
    group: vehicles
    trigger: When you are on foot and about to be rammed.
    roll: check
    stat: dex
    skill: evasion
    dv: 13
    outcomes:
      success: You get clear, and may land on the vehicle if you wish.
      failure: You are rammed. You may cling on as it drives away.

  attack:
    name: Attack
    group: fights
    trigger: When you shoot, throw or strike at someone.
    text: A shot is REF + skill + 1d10 (DEX for a throw), and must beat the DV for the weapon's range. In melee, roll DEX + skill + 1d10 and beat their Evade. Aiming at the head is −8 and takes the whole action.
    ruling: Assumed from the core game. The ranges here are only names for its usual DVs. Your weapon's table says which applies.
    roll: check
    target: optional
    dv: 13
    dvs:
      best: {name: Best range, dv: 13}
      fair: {name: Fair range, dv: 15}
      poor: {name: Poor range, dv: 20}
      far: {name: Far off, dv: 25}
      limit: {name: At the limit, dv: 30}
    outcomes:
      success: {text: A hit., effects: [{harm: weapon}]}
      failure: A miss. So is a tie.

  evade:
    name: Evade
    group: fights
    trigger: When someone strikes at you, or shoots while you see it coming and have REF 8 or more.
    text: Your total takes the place of the attack's DV, and a tie is yours. Decide to dodge a shot before it is rolled.
    roll: check
    stat: dex
    skill: evasion
    outcomes:
      success: You get out of the way.
      failure: You are hit.

  death_save:
    name: Death Save
    group: fights
    trigger: When your turn starts and you are below 1 HP.
    text: 1d10 plus your penalty must be under BODY, and a 10 always fails. Neither wounds nor Luck count. The penalty starts at 1 for each injury that says so.
    roll: save
    stat: body
    unmodified: true
    outcomes:
      success: {text: "You hang on, and the penalty grows by 1.", effects: [{death_save: passed}]}
      failure: {text: You die., effects: [{death_save: failed}]}

  stabilize:
    name: Stabilise
    group: fights
    trigger: When you spend an action tending wounds, even your own.
    text: Roll First Aid or Paramedic. The DV is 10 for light wounds, 13 for serious ones and 15 below 1 HP.
    roll: check
    stat: tech
    target: optional
    on_self: true
    outcomes:
      success: {text: "Healing can begin. Someone below 1 HP is back at 1, and out cold for a minute.", effects: [{death_save: stabilized}]}
      failure: They are no better.

tables:
  circumstances:
    name: Circumstances
    ruling: They are assumed to add up, except that poor light and darkness are alternatives.
    columns: [Circumstance, Modifier]
    source: circumstances
  ip-skill:
    name: Raising a skill
    text: Pay for the next level. You cannot skip one, and must spend some time at each.
    ruling: Raising the same skill twice in one session needs the GM's approval.
    columns: [Level, IP]
    source: ladders
    of: skill
  ip-difficult:
    name: Raising a difficult skill (×2)
    columns: [Level, IP]
    source: ladders
    of: difficult
  ip-role:
    name: Raising a role ability
    columns: [Rank, IP]
    source: ladders
    of: role
  ip-awards:
    name: Awarding Improvement Points
    text: >-
      Award IP after each session. If the mission is over, won or lost, everyone gets the Group value. If it is not,
      each player gets the value for their primary or secondary playstyle. Either way, a player whom the GM rates
      higher in any playstyle gets that instead.
    ruling: For an unfinished mission the higher playstyle counts, and Group does not.
    columns: [IP, Group, Warrior, Socializer, Explorer, Roleplayer]
    rows:
      - - 10
        - Tried, but failed the mission.
        - Fought, mostly to little effect.
        - Joined in and backed the others.
        - Kept looking into things, even in vain.
        - Often tried to play in character.
      - - 20
        - Only just met its goals.
        - Fought well and often downed foes.
        - Helped the party bond, say with notes or quotes.
        - Learned something useful by exploring.
        - Stayed in character, often to good effect.
      - - 30
        - Met most goals, with everyone taking part.
        - Fought well throughout and beat the deadliest foes.
        - Gave real support, often, in word and deed.
        - Often advanced their own or the team's goals by searching.
        - Reached a mission goal through roleplay.
      - - 40
        - Met most goals with strong teamwork.
        - Beat a foe in a remarkable way.
        - Lifted the group with something extra, such as a journal.
        - Turned up something exceptional.
        - Gave an unusually good speech or exchange.
      - - 50
        - Met every goal, with some star moments.
        - Beat a whole group in a remarkable way.
        - Helped the whole group with something very clever.
        - Tracked down a key person, place, clue or item.
        - Played an important moment very cleverly.
      - - 60
        - "A great success: every goal, and several star moments."
        - Beat the main foe or a nemesis single-handed.
        - Did much to make the group pull together.
        - Made a find that was crucial to the session.
        - Changed their own fate through roleplay.
      - - 70
        - Every goal and some side goals, with great teamwork.
        - Saved the party from certain defeat.
        - Was key to the teamwork that won the mission.
        - Made a find that was crucial to the whole party.
        - Changed the party's fate through roleplay.
      - - 80
        - "Legendary: every goal and side goal, with superb teamwork."
        - "Did the incredible: one shot, an unbeatable foe, everyone saved."
        - Did something incredible to unite and support the group.
        - Made a truly incredible discovery.
        - Gave a heroic speech or a scene that turned the game.
  reputation:
    name: Reputation
    columns: [When, What to do]
    rows:
      - - First meeting
        - Roll 1d10. Under their Reputation, you have heard of them. A bad name can work against its owner.
      - - Facedown
        - >-
          Both roll COOL + Reputation + 1d10, and a coward's Reputation is subtracted. A tie does nothing. The loser
          backs down, or takes −2 to everything against the winner until beating them once.
  vehicle-dvs:
    name: Manoeuvre DVs
    columns: [Manoeuvre, DV]
    source: dvs
    of: maneuver
  vehicle-rules:
    name: Vehicle rules
    text: The full rules are on page 191 of the core book.
    ruling: One 6d6 roll serves both sides of a ramming. The neck injury is assumed to be Whiplash, and occupants take no 6d6.
    columns: [Topic, Rule]
    rows:
      - - Structure
        - A vehicle has Structural Damage Points (SDP) and cannot dodge. Those inside can still dodge attacks on them.
      - - Actions
        - >-
          Getting in is an action, and so is starting or stopping the engine. Getting out is movement. An interface
          plug connects or disconnects in that same action, and leaves your hands free to do other things.
      - - Driving
        - >-
          With REF + control skill above 9, no check. Otherwise, an action and a DV 10 check each turn. On a failure
          the GM moves the vehicle, and a collision counts as ramming.
      - - Weak points
        - >-
          An aimed attack (−8) doubles the damage that gets past SP. In melee, a standing vehicle is hit without a
          roll and a moving one is DV 13.
      - - Ramming
        - >-
          The vehicle and what it hits take 6d6 each, and everyone involved takes a critical neck injury. The vehicle
          stops, unless the obstacle drops to 0 or is a pedestrian, who may cling on. A pedestrian may try Evasion at
          DV 13 and, on a success, choose to land on the vehicle.
  motor-pool:
    name: Nomad family motor pool
    ruling: Vehicles of lower ranks are assumed to stay available.
    columns: [Rank, Vehicles]
    source: motor_pool

notes:
  wounds:
    name: Damage and wounds
    text: |
      Subtract armour (SP) from damage. If any gets through, that armour drops by 1. A critical injury costs 5 more
      HP, ignoring armour. Below half your HP (rounded up), take −2 to checks. Below 1 HP, take −4 instead and make
      Death Saves.

      *Assumed from the core game.*
  fights:
    name: Fights
    text: |
      Roll REF + 1d10 for initiative, with no wound penalty. The highest goes first, ties roll again, and the order holds
      for the fight. One action makes as many attacks as the weapon's rate of fire, and brawling makes two.

      Body and head each have their own armour. The best piece counts, and all of them wear. Against a melee weapon or
      martial arts, half of it counts, rounded up. Armour-piercing rounds wear off 2. Whatever gets past the head's armour
      is doubled.

      Brawling and martial arts deal 1d6 up to BODY 4, 2d6 up to 6, 3d6 up to 10 and 4d6 beyond. A cyberarm brawls for 2d6
      at least. Two 6s among the damage dice are a critical injury, even if the armour held. Below 1 HP, any damage from an
      attack brings one too, and adds 1 to the Death Save penalty.

      Maximum HP is 10, plus 5 times the mean of BODY and WILL (rounded up). Luck is a pool as large as the stat, and
      refills each session. Before a check, spend any of it for +1 a point.

      *Assumed from the core game. The GM names each critical injury. HP stop at 0 here.*

conditions:
  grappled: {name: Grappled, text: −2 to everything while the hold lasts., modifies: {all: -2}}
  prone: {name: Prone, text: Get up before you move.}
  unconscious: {name: Unconscious, text: You take no actions.}

# The usual classes of weapon and armour, with the figures assumed from the core game.
gear:
  medium_pistol: {name: Medium pistol, damage: 2d6, attack: ranged, skill: handgun, rate: 2}
  heavy_pistol: {name: Heavy pistol, damage: 3d6, attack: ranged, skill: handgun, rate: 2}
  very_heavy_pistol: {name: Very heavy pistol, damage: 4d6, attack: ranged, skill: handgun}
  smg: {name: SMG, damage: 2d6, attack: ranged, skill: handgun}
  shotgun: {name: Shotgun, damage: 5d6, attack: ranged, skill: shoulder_arms}
  assault_rifle: {name: Assault rifle, damage: 5d6, attack: ranged, skill: shoulder_arms}
  knife: {name: Knife, damage: 1d6, attack: melee, rate: 2}
  bat: {name: Bat, damage: 2d6, attack: melee, rate: 2}
  sword: {name: Sword, damage: 3d6, attack: melee, rate: 2}
  leathers: {name: Leathers, armor: 4}
  vest: {name: Ballistic vest, armor: 7}
  jacket: {name: Light armoured jacket, armor: 11}
  helmet: {name: Light helmet, head_armor: 11}

# Invented for this pack, which lists none of the publisher's foes.
bestiary:
  street_tough:
    name: Street tough
    text: Brave in a crowd, and gone once the first friend drops.
    hp: 25
    armor: 4
    stats: {int: 3, ref: 5, dex: 5, tech: 2, cool: 4, will: 3, move: 5, body: 5, emp: 3}
    skills: {handgun: 3, melee_weapon: 4, brawling: 4, evasion: 2}
    items:
      - {name: Cheap pistol, damage: 2d6, attack: ranged, skill: handgun, rate: 2}
      - {name: Length of pipe, damage: 2d6, attack: melee, rate: 2}
  contract_guard:
    name: Contract guard
    text: Takes cover, calls it in, and is not paid enough to die.
    hp: 35
    armor: 9
    head_armor: 7
    stats: {int: 4, ref: 6, dex: 5, tech: 3, cool: 5, will: 4, move: 5, body: 6, emp: 4}
    skills: {handgun: 4, shoulder_arms: 5, brawling: 3, evasion: 3, perception: 4}
    items:
      - {name: Service carbine, damage: 4d6, attack: ranged, skill: shoulder_arms, dv: 15}
      - {name: Sidearm, damage: 3d6, attack: ranged, skill: handgun, rate: 2}
  chromed_enforcer:
    name: Chromed enforcer
    text: Walks through gunfire to make a point in person.
    hp: 50
    armor: 12
    head_armor: 11
    stats: {int: 4, ref: 8, dex: 7, tech: 3, cool: 7, will: 7, move: 6, body: 9, emp: 2}
    skills: {shoulder_arms: 6, melee_weapon: 6, brawling: 6, evasion: 5}
    moves: [facedown]
    items:
      - {name: Sawn-off shotgun, damage: 5d6, attack: ranged, skill: shoulder_arms}
      - {name: Forearm blade, damage: 3d6, attack: melee, rate: 2}

detachable:
  - bestiary
  - conditions
  - gear
  - mechanisms.attacks
  - mechanisms.checks.catalogue
  - mechanisms.death_saves
  - mechanisms.hit_points.maximum
  - mechanisms.initiative
  - mechanisms.luck
  - moves.attack
  - moves.death_save
  - moves.evade
  - moves.stabilize
