machine_written: true
name: Proben gegen eine Schwierigkeit
outcomes:
  failure: {name: Fehlschlag, text: "Die SL sagt, was schiefgeht."}
  success: Erfolg
stats: {strength: Stärke, agility: Geschick, mind: Verstand, presence: Auftreten}
tracks: {hp: Trefferpunkte, xp: Erfahrung}
texts: {down: "Du liegst am Boden, bis dich jemand versorgt."}
mechanisms:
  checks:
    skills: {athletics: Athletik, fighting: Kampf, medicine: Heilkunde, persuasion: Überreden}
    difficulties:
      easy: {name: Leicht}
      tricky: {name: Knifflig}
      hard: {name: Schwer}
      heroic: {name: Heldenhaft}
moves:
  make_a_check:
    name: Eine Probe ablegen
    trigger: Wenn du etwas Schweres versuchst und ein Fehlschlag Folgen hätte.
    outcomes:
      success: Es gelingt dir.
      failure: Es reicht nicht, aber du lernst daraus. Erhalte 1 Erfahrung.
  strike:
    name: Zuschlagen
    trigger: Wenn du einen Treffer landen willst.
    outcomes: {success: Verursache 1W6 Schaden., failure: Der Schlag geht daneben.}
  tend_wounds:
    name: Wunden versorgen
    trigger: Wenn du einen ruhigen Moment hast, um jemanden zu verarzten.
    outcomes: {success: Die Person erhält 1W6 Trefferpunkte zurück., failure: Es muss von selbst heilen.}
  train:
    name: Trainieren
    trigger: Wenn du zwischen den Abenteuern übst.
    text: Gib 5 Erfahrung aus, um ein Attribut um 1 zu steigern.
