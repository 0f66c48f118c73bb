machine_written: true
name: Cyberpunk RED
about: Übersicht und Würfelhilfe für Proben, Kämpfe, Steigerungspunkte, Ruf und Fahrzeuge. Das Grundregelwerk brauchst du weiterhin.
credit: Cyberpunk RED gehört R. Talsorian Games. Dies ist eine inoffizielle Kurzfassung einer russischen Fan-Übersicht.
outcomes: {failure: Fehlschlag, tie: Gleichstand, success: Erfolg}
stats:
  int: {name: Intelligenz, short: INT}
  ref: {name: Reflexe, short: REF}
  dex: {name: Geschick, short: GES}
  tech: {name: Technik, short: TECH}
  cool: {name: Coolness, short: COOL}
  will: {name: Willenskraft, short: WILL}
  luck: {name: Glück, short: GLÜ}
  move: {name: Bewegung, short: BEW}
  body: {name: Körper, short: KÖR}
  emp: {name: Empathie, short: EMP}
tracks:
  hp:
    name: TP
    text: Trefferpunkte.
    states:
      0: {name: Tödlich verwundet, text: −4 auf Proben. In jedem Zug ein Todesrettungswurf.}
      1: {name: Schwer verwundet, text: −2 auf Proben.}
      2: {name: Leicht verwundet, text: Kein Abzug.}
      3: {name: Unverletzt, text: Kein Abzug.}
  ip: {name: SP, text: Steigerungspunkte.}
  reputation: {name: Ruf, text: Ein schlechter Ruf ist negativ.}
groups: {checks: Proben, street: Ruf, vehicles: Fahrzeuge, fights: Kampf}
mechanisms:
  checks:
    skills:
      drive: Landfahrzeug steuern
      pilot_air: Luftfahrzeug steuern
      pilot_sea: Wasserfahrzeug steuern
      riding: Reiten
      evasion: Ausweichen
      nomad: Moto (Nomade)
    catalogue:
      accounting: Buchhaltung
      acting: Schauspiel
      air_vehicle_tech: Luftfahrzeugtechnik
      animal_handling: Tierführung
      archery: Bogenschießen
      athletics: Athletik
      autofire: Dauerfeuer
      basic_tech: Grundlagentechnik
      brawling: Raufen
      bribery: Bestechung
      bureaucracy: Bürokratie
      business: Geschäftssinn
      composition: Komposition
      conceal_reveal: Verstecken und Entdecken
      concentration: Konzentration
      contortionist: Entfesseln
      conversation: Konversation
      criminology: Kriminologie
      cryptography: Kryptografie
      cybertech: Cybertechnik
      dance: Tanzen
      deduction: Kombinieren
      demolitions: Sprengstoffe
      education: Bildung
      electronics: Elektronik und Sicherheitstechnik
      endurance: Ausdauer
      first_aid: Erste Hilfe
      forgery: Fälschen
      gamble: Glücksspiel
      handgun: Faustfeuerwaffen
      heavy_weapons: Schwere Waffen
      human_perception: Menschenkenntnis
      interrogation: Verhören
      land_vehicle_tech: Landfahrzeugtechnik
      language: Sprache
      library_search: Recherche
      lip_reading: Lippenlesen
      local_expert: Ortskenntnis
      martial_arts: Kampfkunst
      melee_weapon: Nahkampfwaffen
      paint: Bildende Kunst
      paramedic: Notfallmedizin
      perception: Wahrnehmung
      personal_grooming: Körperpflege
      persuasion: Überzeugen
      photography: Foto und Film
      pick_lock: Schlösser knacken
      pick_pocket: Taschendiebstahl
      play_instrument: Musizieren
      resist_torture: Folter und Drogen widerstehen
      science: Wissenschaft
      sea_vehicle_tech: Wasserfahrzeugtechnik
      shoulder_arms: Gewehre
      stealth: Heimlichkeit
      streetwise: Gassenwissen
      tactics: Taktik
      tracking: Spurenlesen
      trading: Handeln
      wardrobe: Mode und Stil
      weaponstech: Waffentechnik
      wilderness_survival: Überleben in der Wildnis
      backup: Verstärkung (Gesetzeshüter)
      charismatic_impact: Charisma (Rockerboy)
      combat_awareness: Kampfsinn (Solo)
      credibility: Glaubwürdigkeit (Media)
      interface: Interface (Netrunner)
      maker: Tüftler (Tech)
      medicine: Medizin (Medtech)
      operator: Vermittler (Fixer)
      teamwork: Teamwork (Exec)
    circumstances:
      night: Nacht oder schwaches Licht
      untried: Noch nie gemacht
      complex: Komplexe Aufgabe
      no_tools: Kein Werkzeug
      sleepless: Schlecht geschlafen
      stress: Unter Stress
      exhausted: Erschöpft
      drunk: Betrunken oder auf Drogen
      secretly: Heimlich handeln
      darkness: Rauch oder Dunkelheit
  ladders:
    kinds: {skill: Fertigkeit, difficult: Schwierige Fertigkeit (×2), role: Rollenfähigkeit}
  ramming: {injury: Schleudertrauma}
  motor_pool:
    vehicles:
      compact_groundcar: Kompaktwagen
      gyrocopter: Tragschrauber
      jetski: Jetski
      roadbike: Straßenmotorrad
      helicopter: Hubschrauber
      performance_groundcar: Sportwagen
      speedboat: Schnellboot
      av4: AV-4
      cabin_cruiser: Kajütboot
      superbike: Superbike
      aerozep: Aerozep
      av9: AV-9
      super_groundcar: Supersportwagen
      yacht: Jacht
  attacks:
    kinds:
      ranged: Fernkampf
      thrown: Wurf
      melee: Nahkampfwaffe
      martial: Kampfkunst
      brawling: Raufen
moves:
  check:
    name: Fertigkeitsprobe
    trigger: Wenn du etwas versuchst, das schiefgehen kann.
    text: Attribut + Fertigkeit + 1W10 muss den SW übertreffen. Eine natürliche 10 addiert einen weiteren W10, eine 1 zieht einen ab, nur einmal.
    ruling: Aus dem Grundspiel übernommen. Jeder vorher eingesetzte Punkt Glück gibt +1.
    outcomes:
      success: Du schaffst es.
      failure: Es reicht nicht. Den SW nur zu erreichen genügt nicht.
  recognition:
    name: Erste Begegnung
    trigger: Wenn du jemanden zum ersten Mal triffst, würfle mit 1W10 unter dessen Ruf.
    ruling: Ein schlechter Ruf reicht so weit wie ein guter, also zählt nur seine Höhe.
    outcomes:
      success: Du hast von der Person gehört, im Guten oder im Schlechten.
      failure: Der Name sagt dir nichts.
  facedown:
    name: Blickduell
    trigger: Wenn die SL vor einem Kampf eine Nervenprobe ansetzt.
    text: Jede Seite würfelt COOL + Ruf + 1W10. Ein Ruf als Feigling zählt negativ.
    ruling: Kritische Würfe gelten wie bei jeder Probe.
    outcomes:
      success: Dein Gegenüber verliert die Nerven und muss wählen.
      tie: Niemand blinzelt. Nichts geschieht.
      failure: Du verlierst die Nerven. Wähle 1.
    options:
      back_down: Zurückweichen.
      stand: Bleiben, mit −2 gegen dein Gegenüber, bis du es einmal besiegst.
    lists:
      theirs:
        name: Wenn das Gegenüber verliert
        options:
          back_down: Zurückweichen.
          stand: Bleiben, mit −2 gegen den Sieger bis zur ersten Revanche.
    texts:
      fear: Blickduell verloren
  drive:
    name: Fahren
    trigger: Wenn du ganz gewöhnlich fährst.
    text: Liegt REF + Steuerfertigkeit über 9, entfällt die Probe. Sonst kostet es in jedem Zug deine Aktion und eine Probe gegen SW 10.
    outcomes:
      success: Du behältst die Kontrolle.
      failure: &lose_control Du verlierst die Kontrolle. Die SL bewegt das Fahrzeug in diesem Zug, und was es trifft, wird gerammt.
  maneuver:
    name: Manöver
    trigger: Wenn du am Steuer ein Kunststück wagst.
    ruling: Angenommen wird ein Wurf auf REF + Steuerfertigkeit, und Kontrollverlust bei einem Fehlschlag.
    dvs:
      swerve: Schlenker
      sharp_turn: Scharfe Kurve
      emergency_stop: Notbremsung
      bootleg: Schleuderwende
      jump: Sprung
      landing: Landung (Luft)
      aerobatics: Kunstflug (Luft)
    outcomes:
      success: Das Manöver gelingt.
      failure: *lose_control
  weak_point:
    name: Auf eine Schwachstelle zielen
    trigger: Wenn du mit −8 dorthin zielst, wo ein Fahrzeug am schwächsten ist.
    text: Im Nahkampf hat ein fahrendes Fahrzeug SW 13; ein stehendes triffst du ohne Wurf.
    outcomes:
      success: Treffer. Verdopple den Schaden, der durch die Panzerung kommt.
      failure: Daneben.
  dodge_vehicle:
    name: Einem Fahrzeug ausweichen
    trigger: Wenn du zu Fuß bist und gleich gerammt wirst.
    outcomes:
      success: Du entkommst und darfst auf dem Fahrzeug landen.
      failure: Du wirst gerammt. Du darfst dich am Fahrzeug festklammern.
  attack:
    name: Angriff
    trigger: Wenn du auf jemanden schießt, wirfst oder einschlägst.
    text: "Ein Schuss ist REF + Fertigkeit + 1W10 (ein Wurf: GES) und muss den SW für Waffe und Entfernung übertreffen. Im Nahkampf würfelst du GES + Fertigkeit + 1W10 gegen das Ausweichen des Ziels. Auf den Kopf zu zielen gibt −8 und kostet die ganze Aktion."
    ruling: Aus dem Grundspiel übernommen. Die Entfernungen sind nur Namen für die üblichen SW. Welcher gilt, steht in der Tabelle deiner Waffe.
    dvs:
      best: Beste Entfernung
      fair: Gute Entfernung
      poor: Schlechte Entfernung
      far: Weit weg
      limit: Am Limit
    outcomes:
      success: Ein Treffer.
      failure: Daneben. Auch bei Gleichstand.
  evade:
    name: Ausweichen
    trigger: Wenn jemand nach dir schlägt oder auf dich schießt, während du es kommen siehst und REF 8 oder mehr hast.
    text: Dein Ergebnis ersetzt den SW des Angriffs, und ein Gleichstand geht an dich. Ob du einem Schuss ausweichst, entscheidest du vor dem Wurf.
    outcomes:
      success: Du entgehst dem Angriff.
      failure: Du wirst getroffen.
  death_save:
    name: Todesrettungswurf
    trigger: Wenn dein Zug beginnt und du unter 1 TP bist.
    text: 1W10 plus dein Abzug muss unter KÖR bleiben, und eine 10 misslingt immer. Weder Wunden noch Glück zählen. Der Abzug beginnt bei 1 je Verletzung, die das vorsieht.
    outcomes:
      success: Du hältst durch, und der Abzug steigt um 1.
      failure: Du stirbst.
  stabilize:
    name: Stabilisieren
    trigger: Wenn du eine Aktion lang Wunden versorgst, auch deine eigenen.
    text: Würfle Erste Hilfe oder Notfallmedizin. Der SW ist 10 bei leichten Wunden, 13 bei schweren und 15 unter 1 TP.
    outcomes:
      success: Die Heilung kann beginnen. Wer unter 1 TP war, hat wieder 1 und ist eine Minute bewusstlos.
      failure: Es hilft nicht.
tables:
  circumstances:
    name: Umstände
    ruling: Die Abzüge addieren sich; von schwachem Licht und Dunkelheit zählt aber nur eines.
    columns: [Umstand, Modifikator]
  ip-skill:
    name: Fertigkeit steigern
    text: Bezahle die nächste Stufe. Du darfst keine überspringen und musst auf jeder etwas Zeit verbringen.
    ruling: Dieselbe Fertigkeit zweimal in einer Sitzung zu steigern braucht die Zustimmung der SL.
    columns: [Stufe, SP]
  ip-difficult: {name: Schwierige Fertigkeit (×2) steigern, columns: [Stufe, SP]}
  ip-role: {name: Rollenfähigkeit steigern, columns: [Rang, SP]}
  ip-awards:
    name: Steigerungspunkte vergeben
    text: >-
      SP gibt es nach jeder Sitzung. Ist die Mission vorbei, ob gewonnen oder verloren, erhalten alle den Gruppenwert. Sonst
      erhält jede Person den Wert ihres ersten oder zweiten Spielstils. Wen die SL in irgendeinem Stil höher einstuft,
      erhält in beiden Fällen diesen Wert.
    ruling: Bei einer offenen Mission zählt der höhere Spielstil und der Gruppenwert nicht.
    columns: [SP, Gruppe, Kämpfer, Teamspieler, Entdecker, Rollenspieler]
    rows:
      - [10, "Bemüht, aber gescheitert.", "Kämpfte, meist ohne Wirkung.", "Machte mit und stützte die anderen.", "Forschte oft nach, auch vergeblich.", "Versuchte oft, die Rolle zu spielen."]
      - [20, "Ziele knapp erreicht.", "Kämpfte gut und fällte oft Gegner.", "Stärkte die Runde, etwa mit Notizen oder Zitaten.", "Fand etwas Nützliches heraus.", "Blieb in der Rolle, oft mit Erfolg."]
      - [30, "Die meisten Ziele, und alle waren beteiligt.", "Kämpfte stets gut und schlug die Gefährlichsten.", "Half oft und spürbar mit Wort und Tat.", "Brachte durch Suchen oft eigene oder gemeinsame Ziele voran.", "Erreichte ein Missionsziel durch Rollenspiel."]
      - [40, "Die meisten Ziele, mit starker Teamarbeit.", "Besiegte einen Gegner auf besondere Art.", "Beflügelte die Gruppe mit einem Extra, etwa einem Tagebuch.", "Entdeckte etwas Außergewöhnliches.", "Glänzte mit einer Rede oder einem Dialog."]
      - [50, "Alle Ziele, mit Glanzmomenten.", "Besiegte einen ganzen Trupp auf besondere Art.", "Half allen mit einem sehr klugen Einfall.", "Spürte Person, Ort, Hinweis oder Ding von Gewicht auf.", "Spielte einen wichtigen Moment sehr klug."]
      - [60, "Großer Erfolg: alle Ziele und mehrere Glanzmomente.", "Schlug den Haupt- oder Erzfeind allein.", "Trug viel dazu bei, dass die Gruppe zusammenfand.", "Machte einen Fund, der die Sitzung entschied.", "Wendete das eigene Schicksal durch Rollenspiel."]
      - [70, "Alle Ziele und einige Nebenziele, mit großer Teamarbeit.", "Bewahrte die Gruppe vor der sicheren Niederlage.", "Trug die Teamarbeit, die den Sieg brachte.", "Machte einen Fund, der für alle entscheidend war.", "Wendete das Schicksal der Gruppe durch Rollenspiel."]
      - [80, "Legendär: alle Ziele und Nebenziele, mit perfekter Teamarbeit.", "Tat Unglaubliches: ein Schuss, ein unbesiegbarer Feind, alle gerettet.", "Einte und stützte die Gruppe auf unglaubliche Weise.", "Machte eine unglaubliche Entdeckung.", "Drehte das Spiel mit einer Heldenrede oder Szene."]
  reputation:
    name: Ruf
    columns: [Wann, Was zu tun ist]
    rows:
      - [Erste Begegnung, "Würfle 1W10. Unter dem Ruf der Person hast du von ihr gehört. Ein schlechter Ruf kann ihr schaden."]
      - [Blickduell, "Beide würfeln COOL + Ruf + 1W10; der Ruf eines Feiglings wird abgezogen. Gleichstand bewirkt nichts. Wer verliert, weicht zurück oder hat −2 auf alles gegen den Sieger, bis er ihn einmal besiegt."]
  vehicle-dvs: {name: SW der Manöver, columns: [Manöver, SW]}
  vehicle-rules:
    name: Fahrzeugregeln
    text: Die vollständigen Regeln stehen auf Seite 191 des Grundregelwerks.
    ruling: Beim Rammen gilt ein Wurf mit 6W6 für beide Seiten. Die Halsverletzung gilt als Schleudertrauma, und Insassen erleiden keine 6W6.
    columns: [Thema, Regel]
    rows:
      - [Struktur, "Ein Fahrzeug hat Strukturpunkte und kann nicht ausweichen. Insassen können Angriffen auf sich weiterhin ausweichen."]
      - [Aktionen, "Einsteigen ist eine Aktion, den Motor starten oder abstellen ebenso. Aussteigen ist Bewegung. Ein Interfacestecker wird in derselben Aktion verbunden oder gelöst und lässt die Hände frei."]
      - [Fahren, "Mit REF + Steuerfertigkeit über 9 keine Probe. Sonst in jedem Zug eine Aktion und eine Probe gegen SW 10. Bei einem Fehlschlag bewegt die SL das Fahrzeug, und ein Aufprall gilt als Rammen."]
      - [Schwachstellen, "Ein gezielter Angriff (−8) verdoppelt den Schaden, der durch die Panzerung kommt. Im Nahkampf triffst du ein stehendes Fahrzeug ohne Wurf, ein fahrendes hat SW 13."]
      - [Rammen, "Fahrzeug und Hindernis erleiden je 6W6, alle Beteiligten eine kritische Halsverletzung. Das Fahrzeug hält an, außer das Hindernis fällt auf 0 oder ist ein Fußgänger, der sich festklammern darf. Ein Fußgänger darf gegen SW 13 ausweichen und bei Erfolg auf dem Fahrzeug landen."]
  motor-pool:
    name: Fuhrpark der Nomadenfamilie
    ruling: Fahrzeuge niedrigerer Ränge bleiben verfügbar.
    columns: [Rang, Fahrzeuge]
notes:
  wounds:
    name: Schaden und Wunden
    text: |
      Ziehe die Panzerung vom Schaden ab. Kommt etwas durch, sinkt sie um 1. Eine kritische Verletzung kostet 5 weitere TP,
      ungeachtet der Panzerung. Unter der Hälfte deiner TP (aufgerundet) hast du −2 auf Proben. Unter 1 TP hast du
      stattdessen −4 und machst Todesrettungswürfe.

      *Aus dem Grundspiel übernommen.*
  fights:
    name: Kampf
    text: |
      Die Initiative ist REF + 1W10, ohne Wundabzug. Das höchste Ergebnis beginnt, Gleichstände würfeln erneut, und die
      Reihenfolge gilt für den ganzen Kampf. Eine Aktion erlaubt so viele Angriffe wie die Feuerrate der Waffe, beim Raufen zwei.

      Körper und Kopf haben eigene Panzerung. Das beste Stück zählt, und alle nutzen sich ab. Gegen Nahkampfwaffen und
      Kampfkunst zählt die Hälfte, aufgerundet. Panzerbrechende Munition trägt 2 ab. Was durch die Kopfpanzerung dringt, wird
      verdoppelt.

      Raufen und Kampfkunst verursachen 1W6 bis KÖR 4, 2W6 bis 6, 3W6 bis 10 und darüber 4W6. Ein Cyberarm rauft mit mindestens
      2W6. Zwei Sechsen unter den Schadenswürfeln sind eine kritische Verletzung, auch wenn die Panzerung hielt. Unter 1 TP
      bringt jeder Schaden durch einen Angriff ebenfalls eine und erhöht den Abzug auf den Todesrettungswurf um 1.

      Das TP-Maximum ist 10 plus das Fünffache des (aufgerundeten) Mittels aus KÖR und WILL. Glück ist ein Vorrat in Höhe des
      Attributs, der sich jede Sitzung auffüllt. Gib vor einer Probe beliebig viel davon aus, für +1 je Punkt.

      *Aus dem Grundspiel übernommen. Die SL benennt jede kritische Verletzung. TP enden hier bei 0.*
conditions:
  grappled: {name: Im Haltegriff, text: "−2 auf alles, solange der Griff hält."}
  prone: {name: Am Boden, text: "Steh auf, bevor du dich bewegst."}
  unconscious: {name: Bewusstlos, text: Du handelst nicht.}
gear:
  medium_pistol: Mittlere Pistole
  heavy_pistol: Schwere Pistole
  very_heavy_pistol: Sehr schwere Pistole
  smg: Maschinenpistole
  shotgun: Schrotflinte
  assault_rifle: Sturmgewehr
  knife: Messer
  bat: Schläger
  sword: Schwert
  leathers: Lederkluft
  vest: Schutzweste
  jacket: Leichte Panzerjacke
  helmet: Leichter Helm

bestiary:
  street_tough:
    name: Straßenschläger
    text: Mutig in der Meute und weg, sobald der erste Kumpel fällt.
    items:
      - Billige Pistole
      - Stück Rohr
  contract_guard:
    name: Mietwache
    text: Geht in Deckung, macht Meldung und verdient zu wenig, um zu sterben.
    items:
      - Dienstkarabiner
      - Dienstpistole
  chromed_enforcer:
    name: Verchromter Vollstrecker
    text: Geht durch den Kugelhagel, um die Sache persönlich zu klären.
    items:
      - Abgesägte Flinte
      - Unterarmklinge
