machine_written: true
name: Firewall
about: Zehn Grundspielzüge, um Eclipse Phase im Stil von Apocalypse World zu spielen.
credit: Eclipse Phase gehört Posthuman Studios, der Entwurf dieser Spielzüge seinem Autor. Dies ist eine inoffizielle Kurzfassung.
outcomes:
  miss: {name: Fehlschlag, text: Die SL macht einen Spielzug.}
  weak: Teilerfolg
  strong: Voller Erfolg
stats:
  savvy: {name: Gespür, text: "Analyse, Hacken und drastische Lösungen."}
  vigor: {name: Kraft, text: Schaden austeilen und überleben.}
  moxie: {name: Schneid, text: Nerven im Angesicht des Undenkbaren.}
  lucidity: {name: Klarheit, text: "Wissen, wer du bist und warum du das tust."}
tracks:
  stress: {name: Stress, text: "Was Angst, Schuld und Schmerz dich kosten."}
  trauma: {name: Trauma, text: "Jedes hat eine Wirkung, die bis zur Behandlung bleibt."}
  xp: {name: EP, text: "Verdient, wenn das Mandat dich deine Moral kostet."}
groups: {basic: Grundspielzüge}
mechanisms:
  injuries: {steps: [Leicht, Mittel, Schwer]}
moves:
  assess_the_threat:
    name: Die Bedrohung einschätzen
    trigger: Wenn du ein mögliches X-Risiko, ein feindliches Komplott oder eine Anomalie untersuchst, nenne deine Befürchtung.
    outcomes:
      strong: Stelle 2 Fragen. Die Antworten sind wahr.
      weak: Stelle 1 Frage. Die SL wählt dazu eine Wendung.
      miss: Du irrst dich in etwas Wesentlichem. Die Wahrheit kommt heraus, wenn es am meisten wehtut.
    lists:
      questions:
        name: Fragen, oder stelle eigene
        options:
          long_term: Welche Gefahr wiegt hier auf lange Sicht am schwersten?
          escalate: Was macht es am schnellsten schlimmer, wenn wir nichts tun?
          concealed: Was entginge einem gewöhnlichen Scan?
          compromised: Wer steckt am tiefsten in Lügen, Infektion oder Feindeshand?
      twists:
        name: Wendungen
        options: {complication: Eine Komplikation., clock: Eine Uhr rückt vor., detail: Ein neues Detail.}
    texts:
      truth: Die Bedrohung wurde falsch eingeschätzt. Enthülle eine Wahrheit, wenn es am meisten wehtut.
  commit_violence:
    name: Gewalt anwenden
    trigger: Wenn du mit Fäusten, Waffen oder Drohungen gegen den Morph auf jemanden losgehst, der sich wehren kann.
    outcomes:
      strong: Verursache Schaden und wähle 1 Vorteil.
      weak: Verursache Schaden. Die SL wählt 1 Nachteil.
      miss: Es geht nach hinten los; du bist entwaffnet, in der Falle oder unterlegen. Ein harter Spielzug folgt.
    lists:
      edges:
        name: Vorteile
        options:
          no_counter: Dein Gegner kann nicht zurückschlagen.
          lasting: Du lässt ihn gezeichnet oder verkrüppelt zurück.
          position: Du drängst ihn an eine Stelle deiner Wahl.
      costs:
        name: Nachteile
        options:
          harm: Auch du wirst verletzt.
          ground: Es kostet dich Boden, Munition oder die Oberhand.
          collateral: Es trifft auch jemanden oder etwas Wichtiges.
  contain_or_destroy:
    name: Eindämmen oder vernichten
    trigger: Wenn du drastisch gegen ein akutes X-Risiko vorgehst, etwa eine Infektion, einen abtrünnigen Fork oder ein TITAN-Relikt, sag wie.
    outcomes:
      strong: Die Bedrohung ist vorerst erledigt. Wähle 1 Vorteil.
      weak: Das Schlimmste ist abgewendet. Wähle 2 Nachteile.
      miss: Du machst es schlimmer oder hilfst ihm, sich auszubreiten. Ein harter Spielzug folgt.
    lists:
      gains:
        name: Vorteile
        options:
          clean: Sonst geht kaum etwas zu Bruch.
          salvage: Du sicherst Daten, Proben oder Bergungsgut.
          unnoticed: Keine der großen Fraktionen bekommt es mit.
      costs:
        name: Nachteile
        options:
          innocents: Unbeteiligte oder wertvolle Mittel büßen dafür.
          evidence: Die Spur führt zu Firewall.
          mutates: Es lebt weiter, verändert oder besser versteckt. Eine Uhr rückt vor oder beginnt.
  destroy_the_shell:
    name: Die Hülle zerstören
    trigger: Wenn dein Ziel der Morph selbst ist, mehr als das Ego darin.
    outcomes:
      strong: Der Morph ist außer Gefecht. Wähle 1 Vorteil.
      weak: Der Morph ist übel zugerichtet. Die SL wählt 1 Nachteil.
      miss: Er schlägt mit Abwehrreflexen, einem letzten Psi-Stoß oder Selbstzerstörung zurück.
    lists:
      gains:
        name: Vorteile
        options:
          stack: Du zertrümmerst seinen kortikalen Stack oder nimmst ihn heil mit.
          backup: Du treibst das Ego zu einem Not-Backup oder einem Psi-Schrei.
          intimidate: Egos, die zusehen, spüren, wie zerbrechlich sie sind.
      costs:
        name: Nachteile
        options:
          escapes: Das Ego entkommt in ein fernes Backup.
          vents: Aus dem Wrack dringen Naniten, Sporen oder Psi-Rauschen.
          exposed: Du bist seinen Gegenmaßnahmen oder Zeugen ausgesetzt.
  face_the_horrors:
    name: Dem Grauen begegnen
    trigger: "Wenn du dem Undenkbaren begegnest: dem Exsurgent-Virus, TITAN-Relikten, gefolterten Forks oder deinen eigenen Taten."
    outcomes:
      strong: Du bleibst gefasst. Stelle der SL eine Frage dazu, was es wirklich ist oder will.
      weak: Du hältst gerade so durch. Wähle 1.
      miss: Es setzt dir zu. Markiere 1 {stress} und 1 {trauma}. Die SL sagt, was das bis zur Behandlung mit deinem Verhalten, deinen Bindungen oder Würfen macht.
    options:
      stress: Markiere 1 {stress}.
      tic: Dir bleibt ein kleiner Tick, eine Phobie oder ein bohrender Gedanke.
      freeze: Für einen Moment erstarrst du, zögerst oder triffst den Falschen.
    lists:
      question:
        name: Stelle eine, oder eine eigene
        options: {nature: "Was ist es wirklich?", intent: "Was will es?"}
    texts:
      trauma: "{trauma}: Was ist die bleibende Wirkung?"
  firewall_mandate:
    name: Firewalls Mandat
    trigger: Wenn du Zwang, verdeckte Einsätze oder Opfer damit rechtfertigst, die Auslöschung zu verhindern, nenne, was du riskierst.
    ruling: Das +1 erhältst du und jeder Verbündete, den du nennst. Die EP markierst nur du.
    outcomes:
      strong: Du und deine Verbündeten habt je +1 auf den nächsten Wurf im Sinne des Mandats. Verrätst du damit klar deine Moral, markiere 1 EP.
      weak: Du findest die Entschlossenheit. Wähle 1.
      miss: Niemand glaubt es, vielleicht nicht einmal du. Die SL greift dein Ansehen, euren Zusammenhalt oder deinen Verstand an.
    options:
      stress: Es ekelt, beschämt oder ängstigt dich. Markiere 1 {stress}.
      bond: Deine Bindung zu einer Person oder Fraktion leidet oder reißt.
    texts:
      mandate: Im Sinne des Mandats
      ethics: War das ein klarer Verrat an der eigenen Moral?
  mesh_infiltration:
    name: Mesh-Infiltration
    trigger: Wenn du in ein System einbrichst, seine Überwachung täuschst oder dir das Mesh gefügig machst.
    outcomes:
      strong: Wähle 2 Vorteile.
      weak: Wähle 1 Vorteil. Die SL wählt 1 Folge.
      miss: Die Verteidiger schlagen zurück, mit eigenen Hackern, dem Gesetz oder Bewaffneten.
    lists:
      gains:
        name: Vorteile
        options:
          quiet: Kein Alarm scheint loszugehen.
          access: Du kannst jederzeit wiederkommen.
          data: Du kannst Daten ändern, löschen oder unterschieben.
          hidden: Du entdeckst Hintertüren, Forks oder TITAN-Code.
      consequences:
        name: Folgen
        options:
          trace: Du hinterlässt eine Spur.
          lockdown: Ein Teil des Systems riegelt sich ab.
          ice: Feindliches ICE erwacht.
          time: Die Zeit wird knapp.
  operate_under_cover:
    name: Verdeckt operieren
    trigger: Wenn du unter falscher Identität vor aller Augen für Firewall arbeitest, sag, als wer du auftrittst.
    ruling: Bei 7–9 wählt die SL.
    outcomes:
      strong: Akten, Plaudereien und Routinescans bestätigen dich. Du darfst der SL eine Frage dazu stellen, wie deine Tarnung wirkt.
      weak: Die Tarnung hält, und die SL wählt 1.
      miss: Du fliegst auf. Die SL sagt, wer es weiß und was daraus folgt.
    options:
      suspicion: Jemand wird stutzig und behält es für sich.
      prove: Du musst etwas riskieren, um in der Rolle zu bleiben.
  quarantine_breach:
    name: Quarantänebruch
    trigger: "Wenn du einen Ausbruch mit tödlichen Mitteln eindämmst: Du sterilisierst, brennst aus oder löst die Notsysteme eines Habitats aus."
    ruling: Die SL wählt die zugehörigen Uhren, nach Schlagwort oder einzeln. Jede rückt ein Segment vor.
    outcomes:
      strong: Der Ort ist sauber. Wähle 1 Vorteil.
      weak: Es ist eingedämmt. Wähle 2 Nachteile.
      miss: Es bricht aus und wird schneller. Jede zugehörige Bedrohungsuhr rückt vor.
    lists:
      gains:
        name: Vorteile
        options:
          spared: Überlebende kommen heraus, oder die Daten sind gerettet.
          sample: Du ziehst eine wichtige Probe oder Spur aus der Asche.
          approved: Firewalls Proxys stehen hinter deiner Entscheidung.
      costs:
        name: Nachteile
        options:
          casualties: Zivilisten oder Agenten sterben oder bleiben gezeichnet.
          contaminated: Luft oder Systeme sind verseucht, und alle müssen fort.
          witnessed: Fraktionen sehen, wie weit du gehst. Dein Ruf steigt oder fällt.
          escapes: Ein Teil entwischt durch Schächte, Stacks oder Forks.
  take_harm:
    name: Schaden erleiden
    trigger: Wenn ein Kampf, Psi, eine Gefahr oder ein Exsurgent dich ernsthaft verletzt.
    ruling: Eine Stufe unter leicht ist keine Verletzung. Schaden, der später ausbricht, ist eine ruhende Verletzung, die die SL auslöst.
    outcomes:
      strong: Du stehst es durch. Der Schaden ist eine Stufe leichter.
      weak: Du überlebst. Wähle 1.
      miss: Es trifft dich voll, und die Lage wird sofort schlimmer. Die SL bestimmt, was an {stress} oder {trauma} dazukommt.
    options:
      stress: Nimm alles hin und markiere 1 {stress}.
      lighter: Es ist eine Stufe leichter, aber du verlierst Ausrüstung, sitzt fest oder wirst abgeschnitten.
      dormant: Vorerst machst du weiter. Es bricht später aus.
tables:
  injuries:
    name: Verletzungen
    ruling: Der Entwurf nennt nur die drei Stufen. Jeder Treffer bleibt als benannte Verletzung, bis er geheilt ist.
    columns: [Schaden, Verletzung, Eine Stufe leichter]
    rows: [[1, Leicht, Keine Verletzung], [2, Mittel, Leicht], [3, Schwer, Mittel]]
  tracks:
    name: Leisten
    ruling: Der Entwurf nennt keine Längen; diese sind angenommen. Eine volle Leiste wird der SL gemeldet, die über die Folgen entscheidet.
    columns: [Leiste, Kästchen, Markiert durch]
    rows:
      - ["{stress}", 6, "Dem Grauen begegnen, Firewalls Mandat, Schaden erleiden"]
      - ["{trauma}", 3, Fehlschlag bei Dem Grauen begegnen oder Schaden erleiden]
      - ["{xp}", 5, "10+ bei Firewalls Mandat, wenn du deine Moral verrätst"]
notes:
  rolling:
    name: Würfeln
    text: |
      Würfle 2W6 plus ein Attribut. **10+** ist ein voller Erfolg, **7–9** ein Teilerfolg, **6 oder weniger** ein Fehlschlag.
      **+1 auf den nächsten Wurf** gilt ein einziges Mal.

      *Angenommen:* die Würfel und Attribute von −3 bis +3.
  clocks:
    name: Bedrohungsuhren
    text: |
      *Auslegung:* Bedrohungsuhren gehören der SL, die zusammengehörige mit Schlagwörtern versieht. Vorrücken heißt ein Segment.
      Der Ruf wird in Worten festgehalten, ohne Leiste.
gear:
  shock_baton: Schockstab
  sidearm: Handfeuerwaffe
  rail_rifle: Railgewehr
  armored_suit: Gepanzerter Raumanzug
  repair_spray: Reparaturspray
bestiary:
  habitat_security:
    name: Habitat-Sicherheit
    text: Folgt dem Protokoll, das für kleinere Probleme geschrieben wurde.
    items:
      - Schockstäbe
      - Handfeuerwaffen
  infected_technician:
    name: Infizierter Techniker
    text: Macht noch seine Runde und kennt noch deinen Namen.
    items:
      - Schneidbrenner
  war_machine:
    name: Erwachte Kriegsmaschine
    text: Hat Befehle aus einem Krieg, der vor zehn Jahren endete.
    items:
      - Strahlerbatterie
gm_moves:
  spread: {name: Lass es sich ausbreiten, text: "Ein weiteres System, Deck oder Bewusstsein ist betroffen."}
  cover: {name: Lass eine Tarnung auffliegen, text: "Jemand erfährt, für wen sie arbeiten."}
  body: {name: Wende den Körper gegen sie, text: "Der Morph versagt, wird gehackt oder war nie ganz ihrer."}
  cut_off: {name: Schneide sie ab, text: "Das Mesh, das Backup oder der Heimweg fällt aus."}
  price: {name: Stell Unschuldige in den Weg, text: Die saubere Lösung kostet jetzt Leben.}
  hurt: {name: Lass es wehtun, text: "So viel, wie die Gefahr angekündigt hat."}
  tick: {name: Treib eine Bedrohung voran, text: "Rücke ihre Uhr vor und zeig, was sich verändert hat."}
