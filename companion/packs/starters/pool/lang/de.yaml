machine_written: true
name: Ein W6-Pool
outcomes:
  miss: {name: Fehlschlag, text: "Die SL sagt, was schiefgeht."}
  weak: Teilerfolg
  strong: Voller Erfolg
  critical: Kritischer Erfolg
stats: {force: Kraft, grace: Geschick, wits: Verstand, nerve: Nerven}
tracks: {stress: Stress, xp: Erfahrung}
texts: {breaks: Es ist alles zu viel. Du fällst für diese Szene aus.}
mechanisms:
  harm_slots:
    levels: [{name: Angeschlagen}, {name: Verwundet}, {name: Schwer verwundet}]
    beyond: Du bist außer Gefecht.
  experience:
    advances: {stat: Ein Attribut um 1 steigern}
moves:
  take_action:
    name: Handeln
    trigger: Wenn du etwas versuchst, das übel ausgehen kann.
    terms:
      effort: {name: Kraftakt, text: Markiere 2 Stress für 1 weiteren Würfel.}
      stakes: {name: Alles auf dem Spiel, text: Ein Fehlschlag kommt dich teuer zu stehen. Markiere 1 Erfahrung.}
    outcomes:
      critical: Es klappt besser als erhofft.
      strong: Es klappt.
      weak: Es klappt, und die SL wählt 1.
    options:
      hurt: Du nimmst Schaden der Stufe 1.
      rattled: Du markierst 1 Stress.
      trouble: Neuer Ärger ist unterwegs.
  find_an_opening:
    name: Eine Gelegenheit abpassen
    trigger: Wenn du beobachtest und auf den rechten Moment wartest.
    outcomes:
      critical: Dein nächster Wurf hat 2 Würfel mehr.
      strong: Dein nächster Wurf hat 1 Würfel mehr.
      weak: Du siehst die Gelegenheit, aber zu spät.
    texts: {opening: Eine Gelegenheit}
  unwind:
    name: Durchatmen
    trigger: Wenn du dir einen ruhigen Abend gönnst.
    outcomes:
      critical: Streiche allen Stress, und jeder Schaden sinkt um eine Stufe.
      strong: Streiche 3 Stress, und jeder Schaden sinkt um eine Stufe.
      weak: Streiche 2 Stress.
      miss: Der Abend bleibt nicht ruhig.
