# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  wren: {name: Wren, colour: "#e8b04a", stats: {prowl: 2, finesse: 2, tinker: 2, survey: 1}, tracks: {stress: 2}}
  tallow: {name: Tallow, colour: "#e2705f", stats: {skirmish: 2, wreck: 1, prowl: 1, command: 2, hunt: 1}, tracks: {stress: 5}}
  isaude: {name: Isaude, colour: "#8fb8d8", stats: {sway: 2, consort: 2, study: 1, attune: 2}, tracks: {stress: 1}}

opening:
  - {type: sheet.set, sheet: crew, fields: {name: The Wet Matches}, tracks: {heat: 6, rep: 4, turf: 1}}
  - {type: clock.create, clock: vault, name: The assayer's strongroom, segments: 8, visibility: public}
  - {type: clock.create, clock: alarm, name: The house wakes, segments: 4, visibility: public}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, title: The assayer's house, pause: 3}
  - {type: move, character: isaude, move: engagement, terms: {plan: stealth, approach: weak_spot}, faces: [2, 5], pause: 6}

  - {type: move, character: wren, move: action, stat: prowl, group: [tallow], clock: vault, faces: [6, 3], pause: 5}
  - {type: move, character: tallow, move: action, stat: prowl, faces: [2], pause: 4}
  - {answer: first, pause: 5}

  - {type: move, character: isaude, move: action, stat: sway, terms: {effect: limited, extra_die: bargain}, clock: vault,
     faces: [4, 1, 3], pause: 6}
  - {type: clock.tick, clock: alarm, by: 2, pause: 3}

  - {type: story.mark, title: The night porter, pause: 3}
  - {type: move, character: tallow, move: action, stat: skirmish, terms: {position: desperate, extra_die: push},
     faces: [3, 1, 2], pause: 6}
  - {type: harm, character: tallow, amount: 3, name: Cracked ribs, pause: 4}
  - {type: move, character: tallow, move: lessen_harm, terms: {resist: reduced}, pause: 4}
  - {type: move, character: tallow, move: resist, stat: prowess, faces: [2, 3, 1], pause: 6}
  - {answer: {options: [reckless]}, pause: 4}
  - {type: clock.tick, clock: alarm, by: 1, pause: 3}

  - {type: move, character: isaude, move: assist, target: wren, pause: 4}
  - {type: move, character: wren, move: action, stat: tinker, clock: vault, faces: [6, 2, 6],
     terms: {position: desperate, push_effect: "yes"}, pause: 8}

  - {type: story.mark, title: Counting the take, pause: 3}
  - {type: move, character: wren, move: payoff, number: 1, terms: {haul: small}, pause: 5}
  - {type: move, character: wren, move: take_heat, terms: {exposure: loud}, pause: 5}
  - {type: move, character: wren, move: entanglement, faces: [5], pause: 5}
  - {answer: {options: [unquiet_dead]}, pause: 5}
  - {type: move, character: tallow, move: recover, number: 2, faces: [6, 4], pause: 4}
  - {type: move, character: tallow, move: spend_coin, pause: 6}

reset:
  - {type: heal, character: tallow, amount: 1}
  - {type: condition.set, character: tallow, condition: reckless, on: false}
  - {type: character.set, character: tallow, tracks: {stress: 5, trauma: 0, healing: 0, activities: 2, prowess_xp: 0}}
  - {type: character.set, character: wren, tracks: {stress: 2, insight_xp: 0}}
  - {type: character.set, character: isaude, tracks: {stress: 1}}
  - {type: sheet.set, sheet: crew, tracks: {heat: 6, wanted: 0, rep: 4, coin: 2}}
  - {type: clock.set, clock: vault, filled: 0}
  - {type: clock.set, clock: alarm, filled: 0}
