# What `companion serve --demo` plays. companion/server/demo.py describes the keys.
cast:
  sigrun:
    name: Sigrun
    colour: "#7fc4e8"
    stats: {edge: 1, heart: 2, iron: 3, shadow: 1, wits: 2}
    tracks: {momentum: 4, bonds: 2}
    fields: &bonds {bonded: "Greyhithe\nHer brother Ulf"}
  tam:
    name: Tam
    colour: "#e8b06a"
    stats: {edge: 3, heart: 1, iron: 1, shadow: 2, wits: 2}
    tracks: {bonds: 1}
    fields: {bonded: The ferrywoman}

opening:
  - {type: asset.add, character: tam, asset: crow, name: "Soot, a crow", kind: companion, most: 2, marked: [0],
     abilities: ["When Soot flies ahead of you, add +1 to Gather Information.", "Soot steals one small, bright thing.",
                 Soot carries word to one of your bonds.]}
  - {type: progress.create, progress: bell, kind: vow, name: Bring the bell home to Greyhithe, rank: dangerous, ticks: 16}
  - {type: progress.create, progress: fells, kind: journey, name: Over the white fells, rank: troublesome, ticks: 12}
  - {type: progress.create, progress: warden, kind: fight, name: The barrow warden, rank: dangerous}
  - {type: progress.set, progress: warden, closed: true}
  - {type: session.start, pause: 1}

scene:
  - {type: story.mark, title: The white fells, pause: 3}
  - {type: move, character: tam, move: undertake_a_journey, progress: fells, faces: [4, 3, 8], pause: 6}
  - {type: move, character: sigrun, move: gather_information, faces: [5, 2, 6], pause: 6}
  - {type: move, character: tam, move: reach_your_destination, progress: fells, faces: [4, 9], pause: 6}
  - {type: move, character: tam, move: ask_the_oracle, terms: {odds: likely}, faces: [77], pause: 6}
  - {type: move, character: tam, move: seek_inspiration, faces: [1], pause: 5}
  - {type: story.mark, title: Something guards the bell, pause: 3}
  - {type: progress.set, progress: warden, closed: false, pause: 1}
  - {type: move, character: sigrun, move: enter_the_fray, stat: heart, faces: [5, 1, 4], pause: 6}
  - {type: move, character: tam, move: clash, stat: edge, progress: warden, faces: [1, 6, 9], pause: 5}
  - {type: move, character: tam, move: pay_the_price, faces: [64], pause: 6}
  - {type: move, character: tam, move: endure_harm, number: 2, faces: [3, 4, 8], pause: 6}
  - {type: move, character: sigrun, move: strike, stat: iron, progress: warden, faces: [2, 6, 7], pause: 5}
  - {type: momentum.burn, character: sigrun, pause: 6}
  - {type: move, character: sigrun, move: end_the_fight, progress: warden, faces: [3, 3], pause: 7}
  - {type: move, character: sigrun, move: seek_inspiration, faces: [8], pause: 5}
  - {type: move, character: sigrun, move: reach_a_milestone, progress: bell, pause: 4}
  - {type: story.mark, title: Greyhithe hears its bell, pause: 3}
  - {type: move, character: tam, move: make_camp, faces: [2, 5, 10], pause: 4}
  - {answer: {options: [focus]}, pause: 2.5}
  - {answer: {options: [recuperate]}, pause: 3}
  - {type: move, character: tam, move: reach_a_milestone, progress: bell, pause: 4}
  - {type: move, character: sigrun, move: fulfill_your_vow, progress: bell, faces: [2, 7], pause: 7}
  - {type: move, character: sigrun, move: forge_a_bond, faces: [6, 4, 5], pause: 4}
  - {answer: {text: The bell-ringer}, pause: 2}
  - {answer: {options: [momentum]}, pause: 4}

reset:
  - {type: character.set, character: sigrun, tracks: {momentum: 4, bonds: 2, xp: 0}, fields: *bonds}
  - {type: character.set, character: tam, tracks: {momentum: 2, health: 5, xp: 0}}
  - {type: track.change, sheet: party, track: supply, by: 5}
  - {type: progress.set, progress: bell, ticks: 16, closed: false}
  - {type: progress.set, progress: fells, ticks: 12, closed: false}
  - {type: progress.set, progress: warden, ticks: 0}
