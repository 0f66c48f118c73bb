# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  io: {name: Io, colour: "#4fe0f0", stats: {savvy: 2, vigor: -1, moxie: 0, lucidity: 1}}
  kestrel: {name: Kestrel, colour: "#ff9d5c", stats: {savvy: 0, vigor: 2, moxie: 1, lucidity: -1}}
  sable: {name: Sable, colour: "#b99cff", stats: {savvy: 1, vigor: 0, moxie: -1, lucidity: 2}}

opening:
  - {type: clock.create, clock: outbreak, segments: 6, visibility: public,
     name: {en: The outbreak spreads, pl: Zaraza się szerzy, ru: Заражение растёт, de: Der Ausbruch greift um sich}}
  - {type: clock.create, clock: machine, segments: 4, visibility: secret,
     name: {en: Something wakes, pl: Coś się budzi, ru: Что-то просыпается, de: Etwas erwacht}}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, pause: 3,
     title: {en: A habitat gone silent, pl: "Habitat, który zamilkł", ru: Замолчавшая станция, de: Ein verstummtes Habitat}}
  - {type: move, character: io, move: mesh_infiltration, faces: [5, 4], pause: 4}
  - {answer: first, pause: 3.5}
  - {type: clock.tick, clock: outbreak, by: 2, pause: 2}
  - {type: move, character: sable, move: face_the_horrors, faces: [2, 3], pause: 5}
  - {pause: 3.5, answer: {text: {en: Flinches at static, pl: Wzdryga się na każdy szum, ru: Вздрагивает от помех, de: Zuckt bei jedem Rauschen}}}
  - {type: clock.reveal, clock: machine, pause: 2.5}
  - {type: clock.tick, clock: machine, by: 3, pause: 2}
  - {type: story.mark, pause: 3,
     title: {en: Down to the reactor, pl: "W dół, do reaktora", ru: "Вниз, к реактору", de: Hinab zum Reaktor}}
  - {type: move, character: kestrel, move: destroy_the_shell, faces: [3, 3], pause: 4}
  - {answer: first, pause: 3.5}
  - {type: harm, character: kestrel, amount: 2, suffer: false, pause: 3,
     name: {en: Plasma burn, pl: Oparzenie plazmą, ru: Плазменный ожог, de: Plasmaverbrennung}}
  - {type: clock.tick, clock: outbreak, by: 3, pause: 2}
  - {type: move, character: io, move: contain_or_destroy, faces: [6, 5], pause: 4}
  - {answer: first, pause: 3.5}
  - {type: clock.tick, clock: outbreak, by: -4, pause: 2.5}
  - {type: heal, character: kestrel, amount: 2, pause: 4}

reset:
  - {type: bonus.remove, character: sable, each: {bonus: characters.sable.bonuses}}
  - {type: character.set, character: sable, tracks: {stress: 0, trauma: 0}}
  - {type: clock.set, clock: outbreak, filled: 0}
  - {type: clock.set, clock: machine, filled: 0, visibility: secret}
