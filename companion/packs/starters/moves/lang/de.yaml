machine_written: true
name: Spielzüge mit 2W6
outcomes:
  miss: {name: Fehlschlag, text: "Die SL sagt, was schiefgeht. Markiere 1 Erfahrung."}
  weak: Teilerfolg
  strong: Voller Erfolg
stats: {bold: Mut, sharp: Scharfsinn, smooth: Charme, tough: Kraft}
tracks: {harm: Schaden, xp: Erfahrung}
mechanisms:
  experience:
    advances: {stat: Ein Attribut um 1 steigern}
moves:
  take_a_risk:
    name: Etwas riskieren
    trigger: Wenn du trotz der Gefahr weitermachst.
    outcomes:
      strong: Du schaffst es.
      weak: Du schaffst es, aber nicht umsonst. Wähle 1.
    options:
      hurt: Es tut weh. Nimm 1 Schaden.
      noticed: Die falsche Person bemerkt es.
      lost: Du lässt etwas zurück.
  look_closely:
    name: Genau hinsehen
    trigger: Wenn du innehältst, um einen Ort oder eine Person zu mustern.
    outcomes:
      strong: Halte 2. Stelle der SL für jeden Punkt eine dieser Fragen.
      weak: Halte 1. Stelle der SL dafür eine dieser Fragen.
    options:
      hidden: Was wird vor mir verborgen?
      useful: Was könnte ich mir zunutze machen?
      coming: Was geschieht, wenn ich nichts tue?
  win_over:
    name: Jemanden gewinnen
    trigger: Wenn du jemandem einen Grund gibst, zu dir zu halten.
    outcomes:
      strong: Die Person hält zu dir. Ihre Hilfe gibt +1 auf deinen nächsten Wurf.
      weak: Sie will erst einen Gefallen.
    texts: {help: Mit ihrer Hilfe}
  come_to_blows:
    name: Handgreiflich werden
    trigger: Wenn du die Sache mit Gewalt regelst.
    outcomes:
      strong: Du behältst die Oberhand.
      weak: Du behältst die Oberhand und nimmst 1 Schaden.
