# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  jin:
    name: Jin
    colour: "#1ef2e0"
    armor: 7
    stats: {int: 5, ref: 8, dex: 7, tech: 4, cool: 6, will: 6, luck: 6, move: 6, body: 6, emp: 5}
    skills: {handgun: 6, evasion: 5, drive: 4}
  rook:
    name: Rook
    colour: "#fcee0a"
    armor: 7
    stats: {int: 4, ref: 6, dex: 7, tech: 3, cool: 7, will: 7, luck: 4, move: 5, body: 8, emp: 4}
    skills: {melee_weapon: 6, evasion: 4}
  nova:
    name: Nova
    colour: "#c77dff"
    stats: {int: 8, ref: 5, dex: 5, tech: 8, cool: 5, will: 5, luck: 7, move: 5, body: 4, emp: 6}
    skills: {perception: 5, first_aid: 4}

opening:
  - {type: item.add, character: jin, item: heavy_pistol, gear: heavy_pistol}
  - {type: item.add, character: rook, item: sword, gear: sword}
  - {type: npc.create, npc: tough, foe: street_tough, visibility: public}
  - {type: item.add, character: tough, item: smg, gear: smg}
  - {type: clock.create, clock: backup, segments: 6, visibility: public,
     name: {en: Backup arrives, pl: Nadciągają posiłki, ru: Прибывает подкрепление, de: Verstärkung rückt an}}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, pause: 3,
     title: {en: The night market, pl: Nocny targ, ru: Ночной рынок, de: Der Nachtmarkt}}
  - {type: move, character: nova, move: check, stat: int, skill: perception, dv: 17, faces: [10, 4], pause: 6}
  - {type: clock.tick, clock: backup, by: 2, pause: 2}
  - {type: turns.start, among: [jin, tough, rook], faces: [7, 8, 4], pause: 5}
  - {type: attack, character: jin, item: heavy_pistol, target: tough, faces: [6, 5, 5, 4], pause: 6}
  - {type: turns.next, pause: 1.5}
  - {type: attack, character: tough, item: smg, target: rook, faces: [9, 6, 6], pause: 6}
  - {type: clock.tick, clock: backup, by: 2, pause: 2}
  - {type: turns.next, pause: 1.5}
  - {type: attack, character: rook, item: sword, target: tough, faces: [7, 3, 5, 4, 3], pause: 7}
  - {type: turns.end, pause: 3}
  - {type: story.mark, pause: 3,
     title: {en: Out along the flyover, pl: Ucieczka estakadą, ru: Уходим по эстакаде, de: Flucht über die Hochstraße}}
  - {type: move, character: jin, move: maneuver, difficulty: jump, faces: [1, 3], pause: 6}
  - {type: clock.tick, clock: backup, by: 2, pause: 3}
  - {type: move, character: jin, move: maneuver, difficulty: bootleg, faces: [8], pause: 5}
  - {type: heal, character: rook, amount: 10, pause: 4}

reset:
  - {type: injury.set, character: rook, step: 0, each: {injury: characters.rook.injuries}}
  - {type: character.set, character: rook, armor: 7}
  - {type: npc.set, npc: tough, hp: 25, armor: 4}
  - {type: clock.set, clock: backup, filled: 0}
