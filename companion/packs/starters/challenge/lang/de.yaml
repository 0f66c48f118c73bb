machine_written: true
name: Herausforderungswürfel
outcomes:
  miss: {name: Fehlschlag, text: Die Dinge wenden sich zum Schlechten.}
  weak: Teilerfolg
  strong: Voller Erfolg
stats: {might: Kraft, speed: Tempo, mind: Verstand, spirit: Wille}
tracks: {health: Gesundheit, momentum: Schwung, xp: Erfahrung}
progress:
  ranks: {small: Klein, large: Groß, huge: Gewaltig}
  kinds: {goal: Vorhaben}
moves:
  take_a_chance:
    name: Es darauf ankommen lassen
    trigger: Wenn du handelst, ohne zu wissen, wie es ausgeht.
    outcomes:
      strong: Es läuft, wie du willst. Erhalte 1 Schwung.
      weak: Es läuft, wie du willst, aber nicht umsonst. Wähle 1.
    options: {hurt: Verliere 1 Gesundheit., slowed: Verliere 1 Schwung.}
  pursue_a_goal:
    name: Ein Vorhaben verfolgen
    trigger: Wenn du angehst, was deinem Vorhaben im Weg steht.
    outcomes:
      strong: Markiere Fortschritt und erhalte 1 Schwung.
      weak: Markiere Fortschritt. Ein neues Hindernis taucht auf.
  see_it_through:
    name: Es zu Ende bringen
    trigger: Wenn das Ziel zum Greifen nah ist und du zupackst.
    outcomes:
      strong: Geschafft. Erhalte 1, 2 oder 3 Erfahrung für ein kleines, großes oder gewaltiges Vorhaben.
      weak: Geschafft, doch etwas bleibt offen. Erhalte 1 Erfahrung.
      miss: Es entgleitet dir fürs Erste. Verliere 2 Schwung.
  recover:
    name: Sich erholen
    trigger: Wenn du einen sicheren Ort zum Ausruhen findest.
    outcomes: {strong: Erhalte 2 Gesundheit zurück., weak: Erhalte 1 Gesundheit zurück.}
