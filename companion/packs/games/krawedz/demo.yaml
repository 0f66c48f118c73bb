# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  mara: {name: Mara, colour: "#ff5d73", armor: 1, stats: {cool: 2, wrath: 1, passion: -1, insight: 1}}
  vex: {name: Vex, colour: "#35c9e8", armor: 1, stats: {wrath: 2, cool: 1, void: -1, passion: 1}}
  juno: {name: Juno, colour: "#ffc145", armor: 0, stats: {insight: 2, void: 1, cool: 1, wrath: -1}}

opening:
  - {type: clock.create, clock: vault, segments: 4, visibility: public,
     name: {en: Crack the vault, pl: Otworzyć skarbiec, ru: Вскрыть хранилище, de: Den Tresor knacken}}
  - {type: clock.create, clock: alarm, segments: 6, visibility: public,
     name: {en: Alarm, pl: Alarm, ru: Тревога, de: Alarm}}
  - {type: clock.create, clock: hunter, segments: 8, visibility: secret,
     name: {en: The hunter closes in, pl: Łowca jest coraz bliżej, ru: Охотник всё ближе, de: Der Jäger rückt näher}}
  - {type: bond.set, character: mara, target: vex, value: 2}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, pause: 3,
     title: {en: "The docks, after midnight", pl: Doki po północy, ru: Доки после полуночи, de: Die Docks nach Mitternacht}}
  - {type: move, character: mara, move: sneak_in, faces: [4, 2], pause: 4}
  - {answer: first, pause: 3.5}
  - {type: clock.tick, clock: alarm, by: 2, pause: 2}
  - {type: move, character: juno, move: act_under_pressure, faces: [6, 5], pause: 4.5}
  - {type: clock.tick, clock: vault, by: 3, pause: 2}
  - {type: move, character: vex, move: act_under_pressure, faces: [1, 3], pause: 4.5}
  - {type: harm, character: vex, amount: 3, suffer: false, pause: 3}
  - {type: clock.tick, clock: alarm, by: 3, pause: 2}
  - {type: roll, character: vex, formula: 1d12+2d8+1d4+3, pause: 5,
     label: {en: Grenade damage, pl: Obrażenia od granatu, ru: Урон от гранаты, de: Granatenschaden}}
  - {type: clock.tick, clock: vault, by: 1, pause: 2}
  - {type: story.mark, pause: 3,
     title: {en: Out through the roof, pl: Ucieczka przez dach, ru: Уходим через крышу, de: Flucht über das Dach}}
  - {type: clock.reveal, clock: hunter, pause: 2.5}
  - {type: move, character: vex, move: seize_by_force, faces: [5, 4], pause: 4}
  - {answer: first, pause: 3.5}
  - {type: harm, character: mara, amount: 2, ap: true, suffer: false, pause: 3}
  - {type: clock.tick, clock: hunter, by: 5, pause: 2}
  - {type: clock.tick, clock: alarm, by: 1, pause: 2}
  - {type: roll, character: juno, formula: 2d20kh+2, pause: 5,
     label: {en: Leap to the next roof, pl: Skok na sąsiedni dach, ru: Прыжок на соседнюю крышу, de: Sprung aufs nächste Dach}}
  - {type: heal, character: vex, amount: 2, pause: 2.5}
  - {type: heal, character: mara, amount: 2, pause: 4}

reset:
  - {type: clock.set, clock: vault, filled: 0}
  - {type: clock.set, clock: alarm, filled: 0}
  - {type: clock.set, clock: hunter, filled: 0, visibility: secret}
