machine_written: true
name: Krawędź
about: Cyberpunk in der Tradition von Apocalypse World. Würfle 2W6 plus Attribut und behalte die Schadensuhr im Blick.
credit: Krawędź RPG gehört seinen Autoren. Dies ist eine inoffizielle Kurzfassung der polnischen Regeln.
outcomes:
  miss: {name: Fehlschlag, text: Die SL macht einen Spielzug.}
  weak: Teilerfolg
  strong: Voller Erfolg
stats:
  cool: {name: Ruhe, text: "Besonnen, berechnend, kaum zu erschüttern."}
  wrath: {name: Zorn, text: "Hart, rücksichtslos, geübt in Gewalt."}
  passion: {name: Passion, text: "Charmant, anziehend, mitreißend."}
  insight: {name: Scharfsinn, text: "Wach, klug, gut ausgebildet; Hacken."}
  void: {name: Leere, text: "Unheimlich, psionisch, vom Glück oder Wahn geküsst."}
tracks:
  harm:
    name: Schaden
    states:
      0: {name: Unverletzt, text: Die Uhr ist leer.}
      1: {name: Angekratzt, text: Heilt mit der Zeit.}
      2: {name: Verletzt, text: Heilt mit der Zeit.}
      3: {name: Verwundet, text: Wird von selbst weder besser noch schlimmer.}
      4: {name: Schwer verwundet, text: Wird ohne Stabilisierung schlimmer. Heilt nur mit ärztlicher Hilfe.}
      5: {name: Im Sterben, text: Wird ohne Stabilisierung schlimmer. Heilt nur mit ärztlicher Hilfe.}
      6: {name: Klinisch tot, text: Schnelle Hilfe kann dich noch zurückholen.}
      7: {name: Tot, text: Es gibt kein Zurück.}
  xp: {name: EP, text: Fünf Markierungen ergeben eine Steigerung.}
  hvc: {name: HvC, text: "Mensch gegen Maschine: wie viel an dir noch menschlich ist."}
  vers: {name: VERs, text: Die harte Währung des Hohen Schlosses.}
groups:
  basic: Grundspielzüge
  harm: Schaden und Heilung
  trade: {name: Handelsspielzüge, text: "Für alle, sofern die SL sie nicht einschränkt."}
  special: {name: Besondere Spielzüge, text: Bei der Erschaffung oder als Steigerung erhältlich.}
mechanisms:
  experience:
    advances: {move: Ein neuer Spielzug, stat: +1 auf ein Attribut, crew: Ein Team oder eine Immobilie}
  bonds: Hx
  harm_clock:
    piercing: pb
    debilities: {wstrzasniety: Erschüttert, okaleczony: Verstümmelt, oszpecony: Entstellt, rozbity: Gebrochen}
    scale:
      scuffle: Gerangel
      pinned: festgehalten werden
      dragged: über den Boden geschleift werden
      pebbles: Steinwürfe von Kindern
      fists: ernst gemeinte Fausthiebe
      stones: Steinwürfe von Erwachsenen
      ricochet: Querschläger
      stairs: Treppensturz
      desert: ein Tag Wüstensonne ohne Wasser
      hammer: Hammer
      crossbow: Armbrust
      pistol: Pistole
      smg: Maschinenpistole
      fall_one: Sturz aus dem 1. Stock auf den Rücken
      shotgun: Schrotflinte
      assault_rifle: Sturmgewehr
      sniper_rifle: Scharfschützengewehr
      fall_two: Sturz aus dem 2. Stock auf Geröll
      car: vom Auto angefahren
      grenade: Granate in der eigenen Hand
      autofire: heftiges Dauerfeuer
      fall_three: Sturz aus dem 3. Stock kopfüber
      truck: Lastwagen in voller Fahrt
      explosion: gewaltige Explosion
      axe: Axthieb durch ein gefesseltes Opfer
      train: vom Zug überrollt
      drowning: Ertrinken
  sacrifice: {name: HvC opfern, text: Gib für eine Wirkung etwas Menschlichkeit auf.}
moves:
  act_under_pressure:
    name: Unter Druck handeln
    trigger: Wenn es brenzlig wird und du handeln oder standhalten musst.
    outcomes:
      strong: Du schaffst es.
      weak: Du zauderst. Die SL kann dir einen schlechteren Weg, einen Handel oder eine üble Wahl anbieten.
  threaten:
    name: Mit Gewalt drohen
    trigger: Wenn du einer Forderung mit einer Drohung Nachdruck gibst.
    outcomes:
      strong: Dein Gegenüber steckt den Treffer ein oder gibt nach.
      weak: Dein Gegenüber kann einstecken, nachgeben oder einen Ausweg suchen.
    options:
      take_blow: Den Treffer einstecken.
      give_in: Der Forderung nachgeben.
    lists:
      ways_out:
        name: Seine Wahl bei 7–9
        options:
          take_blow: Den Treffer einstecken.
          give_in: Der Forderung nachgeben.
          step_aside: Den Weg freimachen.
          take_cover: In sichere Deckung gehen.
          hand_over: Herausgeben, was wohl verlangt wird.
          back_off: Langsam zurückweichen, die Hände sichtbar.
          talk: Reden, ehrlich oder nach dem Mund.
  seize_by_force:
    name: Mit Gewalt nehmen
    trigger: Wenn du kämpfst, um etwas zu erobern oder zu behalten.
    ruling: Bei einem Erfolg nimmt ein benannter Feind den Schaden deiner Waffe. Die SL erhöht ihn bei furchtbarem Schaden und teilt den des Feindes aus.
    outcomes: {strong: Wähle 3., weak: Wähle 2.}
    options:
      control: Du hast es fest in der Hand.
      little_harm: Du kommst glimpflich davon.
      terrible_harm: Du richtest furchtbaren Schaden an.
      frighten: Dein Feind ist beeindruckt, verunsichert oder entsetzt.
  manipulate:
    name: Verführen oder manipulieren
    trigger: Wenn du jemanden mit Charme oder List bearbeitest, nenne dein Ziel.
    outcomes:
      strong:
        text: Ein NSC tut es für ein Versprechen. Ob du es hältst, liegt bei dir.
        against_character: Beides gilt. Die Entscheidung bleibt beim Gegenüber.
      weak:
        text: Ein NSC tut es für ein Versprechen, will aber sofort eine Sicherheit.
        against_character: Wähle 1. Die Entscheidung bleibt beim Gegenüber.
    options:
      xp: Ein Spielercharakter, der einwilligt, markiert EP.
      pressure: Ein Spielercharakter, der ablehnt, handelt unter Druck.
    texts:
      comply: Tust du, worum man dich bittet?
  read_situation:
    name: Die Lage einschätzen
    trigger: Wenn du dir in einem heiklen Moment ein Bild machst.
    outcomes:
      strong: Stelle der SL 3 Fragen. Du hast +1, wenn du nach den Antworten handelst.
      weak: Stelle 1 Frage, mit demselben +1.
    options:
      way: Wie komme ich am besten hinein, hinaus oder hindurch?
      vulnerable: Welchen Feind kann ich am leichtesten treffen?
      threat: Welcher Feind ist am gefährlichsten?
      watch_out: Wovor muss ich mich hüten?
      position: Wie steht mein Feind wirklich da?
      control: Wer hat hier das Sagen?
    texts:
      answers: Nach den Antworten handeln
  read_person:
    name: Jemanden durchschauen
    trigger: Wenn du jemanden in einem angespannten Gespräch studierst.
    outcomes:
      strong: 3 Reserve. Jeder Punkt ist im Gespräch eine Frage an die Person, die die Figur spielt.
      weak: 1 Reserve, für eine Frage.
    options:
      truth: Bist du ehrlich?
      feeling: Was fühlst du wirklich?
      intent: Was hast du vor?
      wish: Was willst du von mir?
      leverage: Was brächte dich dazu, …?
  sneak_in:
    name: Einschleichen
    trigger: Wenn du irgendwo einbrichst oder hineinschlüpfst.
    outcomes: {strong: Beides., weak: Wähle 1., miss: Keines von beiden.}
    options:
      inside: Du kommst hinein.
      unseen: Niemand bemerkt dich.
  steal:
    name: Etwas stehlen
    trigger: Wenn du dich an fremdem Eigentum bedienst.
    outcomes: {strong: Beides., weak: Wähle 1., miss: Keines von beiden.}
    options:
      got_it: Du bekommst es.
      no_trace: Du hinterlässt keine Spur.
  open_mind:
    name: Den Geist öffnen
    trigger: Wenn du die Singularität in deinen Kopf lässt.
    text: Beantworte bei einem Erfolg ein, zwei Fragen der SL. Gibt es nichts mehr zu erfahren, sagt sie es dir.
    outcomes:
      strong: Du erfährst etwas Neues und Konkretes über die Lage.
      weak: Dich erreicht etwas Neues, aber nur als Eindruck.
      miss: Verliere W6 HvC.
  help:
    name: Helfen
    trigger: Wenn du jemanden bei einem Wurf unterstützt.
    ruling: Helfen und Stören gelten für einen Wurf, den letzten oder den nächsten. Jede Person zählt einmal.
    outcomes:
      strong: Der Wurf erhält +1.
      weak: Der Wurf erhält +1, aber dir drohen Gefahr, Vergeltung oder Kosten.
  interfere:
    name: Stören
    trigger: Wenn du jemandem bei einem Wurf in die Quere kommst.
    outcomes:
      strong: Der Wurf erhält −2.
      weak: Der Wurf erhält −2, aber dir drohen Gefahr, Vergeltung oder Kosten.
  end_of_session:
    name: Ende der Sitzung
    trigger: Wenn die Sitzung endet, nenne einen Charakter, der dich nun besser kennt.
    text: >-
      Er erhält +1 Hx mit dir. Du darfst die SL und die Person, mit der dein Hx am höchsten ist, um neu hervorgehobene
      Attribute bitten, und einen Feedback-Spielzug machen.
    ruling: Das Buch beschreibt den Feedback-Spielzug nicht; er bleibt der Runde überlassen.
    texts:
      highlights: Willst du neue hervorgehobene Attribute?
  suffer_harm:
    name: Schaden erleiden
    trigger: Wenn du verletzt wirst, würfle mit dem Schaden, der durch die Panzerung kam. Hoch ist schlecht.
    ruling: Hilfe und Boni gelten nicht. Die SL kann den Wurf erlassen oder bei 0 Schaden verlangen. Das ±1 ändert nur diesen Treffer.
    outcomes:
      strong: Die SL darf 1 schwere Folge wählen.
      weak: Die SL darf 1 Rückschlag wählen.
      miss: Die SL darf 1 Rückschlag wählen. Dann erleidest du 1 Schaden weniger.
    lists:
      serious:
        name: Schwere Folgen
        options:
          out: "Du fällst aus: bewusstlos, eingeklemmt, benommen oder in Panik."
          worse: "Die Wunde ist tiefer als gedacht: +1 Schaden."
          two: Zwei Rückschläge.
      setbacks:
        name: Rückschläge
        options:
          footing: Du strauchelst.
          drop: Du lässt etwas fallen.
          lose_track: Du verlierst jemanden aus den Augen oder brichst dein Tun ab.
          overlook: Dir entgeht etwas Wichtiges.
  stabilize:
    name: Stabilisieren
    trigger: Wenn kein Aug dabei ist und die SL dich Schwerverletzte versorgen lässt, ziehe deren Schaden vom Wurf ab.
    ruling: Die Ergebnisse lehnen sich an Unter Druck handeln an. Ein Aug würfelt nicht. Neuer Schaden beendet die Stabilisierung.
    outcomes:
      strong: Der Zustand ist stabil.
      weak: Die SL nennt einen Preis und sagt, ob es hält.
    texts:
      holds: Nenne den Preis. Ist der Zustand stabil?
  bribe:
    name: Bestechen
    trigger: Wenn du jemandem 1 VERs gibst und dafür etwas erwartest.
    text: Kein Wurf. Es zählt als 10+ beim Verführen oder Manipulieren.
  visit_market:
    name: Einen Markt besuchen
    trigger: Wenn du einen Markt nach etwas absuchst, das es vielleicht nicht zu kaufen gibt.
    outcomes: {strong: Es ist zu haben., weak: Die SL wählt 1.}
    options:
      dearer: Es kostet 1 VERs mehr.
      contacts: Es ist zu kriegen, aber nur über drei Ecken.
      sold: Eben verkauft. Vielleicht gibt der Käufer es wieder her.
      substitute: Nicht da, aber man bietet dir etwas anderes an.
  spread_the_word:
    name: Sich umhören lassen
    trigger: Wenn du bis zu 3 VERs zahlst, damit die Straße dir etwas besorgt, das sich so besorgen lässt.
    ruling: Die VERs sind in jedem Fall weg.
    number: Gezahlte VERs
    outcomes:
      strong: Du bekommst es und schuldest nichts weiter.
      weak: Du bekommst es oder etwas sehr Ähnliches.
      miss: Du bekommst es und stehst tief in jemandes Schuld.
  link:
    name: Kopplung
    trigger: Wenn du über deine Anhänger oder deine Inklusion die Singularität erreichst.
    text: >-
      Die Anhänger eines Gurus oder die Inklusion eines Architekten können diesen Spielzug verleihen. Ohne Verbesserung
      bleibt die Wirkung flach und örtlich und hält nur, solange du sie aufrechterhältst.
    ruling: Verbesserungen werden zuerst gewählt, denn eine stabile Kopplung hat keine Nebenwirkungen.
    outcomes:
      strong: Wähle 1 Anwendung, 2 Verbesserungen und 1 Nebenwirkung.
      weak: Wähle 1 Anwendung, 1 Verbesserung und 2 Nebenwirkungen.
      miss: Alle 3 Nebenwirkungen. Zuerst trifft es deinen Geist oder den deiner Anhänger.
    lists:
      uses:
        name: Anwendungen
        options:
          reach: Erreiche jemanden oder etwas, das mit der Singularität verbunden ist.
          shield: Trenne jemanden oder etwas von ihr und schirme es ab.
          contain: Versiegle ein Stück der Singularität.
          plant: Lege Informationen in ihr ab.
          window: Öffne ein Fenster zu ihr.
      improvements:
        name: Verbesserungen
        options:
          lasting: Sie hält eine Weile ohne dich.
          deep: Sie reicht tief.
          wide: Sie reicht weit.
          stable: "Sie ist stabil: keine Nebenwirkungen."
      side_effects:
        name: Nebenwirkungen
        options:
          hvc: Verliere W6 HvC.
          hvc_again: Verliere weitere W6 HvC.
          pressure: Du musst unter Druck handeln.
  counsel:
    name: Beratung
    trigger: Wenn du deinen Berater nach dem besten Vorgehen fragst, antwortet die SL für ihn.
    text: >-
      Du hast +1 auf jeden Wurf, der dem Rat folgt. Folgst du ihm und scheiterst trotzdem, markiere EP.
      Die Anhänger eines Gurus, der Spindoktor eines Govs oder das Team eines Corps können diesen Spielzug verleihen.
    texts:
      advice: Dem Rat folgen
  dirty_work:
    name: Drecksarbeit / Rein geschäftlich
    trigger: Wähle in Ruhephasen, zwischen Sitzungen und zu Beginn der ersten Projekte, höchstens eines je Operation.
    text: >-
      Du beginnst mit 2 Operationen, und jedes neue Projekt bringt eine weitere. Ein ruhendes Projekt bringt weder Gewinn
      noch Katastrophe. Die Projekte stehen in den Spielbüchern von Fixer und Corp.
    ruling: Die SL wählt, welches Projekt schiefgeht.
    outcomes:
      strong: Jedes gewählte Projekt bringt Gewinn.
      weak: Ein einzelnes Projekt bringt Gewinn. Von mehreren wird eines zur Katastrophe, der Rest lohnt sich.
      miss: Jedes wird zur Katastrophe.
  transporter:
    name: Transporter
    trigger: Solange du dein eigenes Fahrzeug steuerst.
    text: |
      - Addiere seine **Leistung**, wenn du unter Druck handelst, mit Gewalt nimmst, drohst, hilfst oder störst.
      - Addiere sein **Aussehen**, wenn du verführst oder manipulierst.
      - Wer dich stört, addiert seine **Schwäche**.

      Mit Erlaubnis der SL nimmst du dies statt eines Wahlspielzugs deiner Rolle.
tables:
  wound-scale:
    name: Wundskala
    text: Für alles ohne eigenen Schadenswert. Ziehe die Panzerung ab, außer der Schaden ist panzerbrechend (pb).
    columns: [Schaden, Beispiele]
  harm-clock:
    name: Schadensuhr
    text: Markiere ein Segment je Punkt Schaden.
    ruling: Genau 6:00 heilt noch, genau 9:00 wird nicht schlimmer. Die Marken 10:00 und 11:00 folgen Apocalypse World.
    columns: [Uhr, Zustand, Was geschieht]
  debilities:
    name: Gebrechen
    text: Brächte ein Treffer deine Uhr über 9:00, darfst du stattdessen ein bleibendes Gebrechen nehmen. Die Uhr hält bei 9:00.
    ruling: >-
      Eine Uhr, die schon über 9:00 steht, bleibt, wo sie war. Jedes Gebrechen gibt es einmal, und eines je Treffer, auch
      bei einem tödlichen. Kein Attribut fällt unter −3.
    columns: [Gebrechen, Wirkung]
  npc-harm:
    name: Schaden an NSC
    text: Würfle bei jeder Verletzung eines NSC einen W6 auf sofortigen Tod.
    ruling: Der sofortige Tod richtet sich nach dem Treffer, die Beschreibung nach der Summe.
    columns: [Schaden, So sieht es aus, Sofort tot bei W6]
    rows:
      - [1, "Fleischwunden, Schmerz, Gehirnerschütterung; bei Wehleidigen Angst."]
      - [2, "Brüche, Qualen, Schock oder Ohnmacht. Oft tödlich, selten sofort."]
      - [3, "Jeder Zweite stirbt auf der Stelle, die anderen bald an schweren Wunden."]
      - [4, "Fast immer sofort tot. Wer Pech hat, stirbt langsam."]
      - [5+, "Tot, und vom Körper bleibt wenig.", immer]
  group-harm:
    name: Schaden an Gruppen
    columns: [Schaden, So sieht es aus]
    rows:
      - [1, "Einige Verletzte, ein oder zwei schwer. Keine Toten."]
      - [2, "Viele Verletzte, mehrere schwer. Ein paar Tote."]
      - [3, "Die meisten sind verletzt, viele schwer. Mehrere Tote."]
      - [4, "Die meisten sind schwer verletzt. Viele Tote."]
      - [5+, "Die meisten sterben. Eine Handvoll überlebt."]
  vehicle-harm:
    name: Schaden an Fahrzeugen
    text: Die SL entscheidet, ob Schaden zu den Insassen durchschlägt, sie verschont oder sie direkt trifft.
    ruling: Schaden an Insassen richtet sich nach dem Treffer, die Beschreibung nach der Summe.
    columns: [Schaden, So sieht es aus, Kann Insassen treffen]
    rows:
      - [1, "Oberflächlich: Löcher, Scherben, Rauch."]
      - [2, "Lecks, Platten, stotternder Motor, schwache Lenkung, Bremsen oder Beschleunigung. Unterwegs reparierbar."]
      - [3, "Überall ernste Defekte. Noch unterwegs reparierbar."]
      - [4, "Liegengeblieben. Etwas für die Werkstatt oder zum Ausschlachten."]
      - [5+, "Ein Wrack. Aufprall oder Explosion schaden den Insassen zusätzlich.", voll]
notes:
  rolling:
    name: Würfeln
    text: |
      Würfle 2W6 plus ein Attribut (−3 bis +3). **10+** ist ein voller Erfolg, **7–9** ein Teilerfolg, **6 oder weniger**
      ein Fehlschlag. Jeder Wurf ändert etwas Wichtiges in der Geschichte.

      *Auslegung:* Sagt ein Spielzug nichts zum Fehlschlag, macht die SL einen Spielzug.
  commands:
    name: Anweisungen in Spielzügen
    text: |
      - **Würfle**: 2W6. **Würfle + Attribut**: addiere es.
      - **Würfle neu**: noch einmal, einmal je Spielzug.
      - **Verliere**: Du musst HvC abgeben, meist W6.
      - **Opfere**: Du darfst für eine Wirkung HvC abgeben, meist W6.
      - **Wähle X**: Nimm X verschiedene Optionen.
      - **Gib X für Y aus**: Tausche X Reserve gegen Y Optionen, auch mehrmals dieselbe.
  experience:
    name: Erfahrung
    text: |
      Markiere EP, wenn du auf eines deiner zwei hervorgehobenen Attribute würfelst, wenn ein Hx umspringt und wenn ein
      Spielzug es sagt. Tausche 5 Markierungen gegen eine Steigerung: Spielzug, Attribut, Team oder Immobilie.

      *Auslegung:* Markierungen, die vor der fälligen Steigerung dazukommen, bleiben erhalten.
  hx:
    name: Hx
    text: |
      Hx sagt, wie gut du jemanden kennst, von −3 bis +3; umgekehrt kann der Wert anders sein. Bei +4 oder −4 springt er auf
      +1 oder −1, und du markierst EP. Du erhältst +1 Hx mit einem Spielercharakter für jedes Segment Schaden, das er dir
      zufügt, und für jedes, das du bei ihm heilst.

      *Auslegung:* Die Punkte kommen einzeln hinzu, sobald der Treffer sitzt. Ein späteres Gebrechen oder ±1 ändert sie nicht.
  hvc:
    name: HvC und VERs
    text: |
      HvC beginnt bei 100. Implantate und die Singularität zehren daran.
      Mit VERs zahlt man Bestechungen, seltene Dienste und Augmentierungen; für Kleinkram reichen Credits.

      *Auslegung:* HvC bleibt zwischen 0 und 100. VERs beginnen bei 0, und niemand gibt aus, was er nicht hat.
  time:
    name: Wunden und Zeit
    text: |
      *Auslegung:* Lässt die SL Zeit vergehen, sinken 1 oder 2 Schaden um eins, und unstabilisierte 4 oder 5 steigen um eins.
      Bei 12:00 entscheidet die SL zwischen Wiederbelebung (auf 11:00) und Tod.
  structure:
    name: Geschnitten wie ein Film
    text: |
      Ein **Bild** zeigt ein Detail. Eine **Einstellung** zeigt Handlung und enthält die meisten Spielzüge. Eine **Szene**
      spielt deren Folgen aus. Eine **Sequenz** verbindet Szenen. Ein **Akt** schließt einen Strang ab, oft in einer Sitzung.
gear:
  fists: Fäuste
  hammer: Hammer
  crossbow: Armbrust
  pistol: Pistole
  smg: Maschinenpistole
  shotgun: Schrotflinte
  assault_rifle: Sturmgewehr
  sniper_rifle: Scharfschützengewehr
  grenade: Granate
  vest: Leichte Schutzweste
  body_armor: Körperpanzer
bestiary:
  collector:
    name: Geldeintreiber
    text: Genau einmal höflich.
    items:
      - Pistole
  block_gang:
    name: Blockgang
    text: Kennt jedes Treppenhaus und kassiert für jedes.
    items:
      - Rohre und Messer
  response_team:
    name: Eingreiftrupp eines Konzerns
    text: Sichert zuerst das Eigentum und zählt die Toten später.
    items:
      - Sturmgewehre
gm_moves:
  debt: {name: Fordere eine Schuld ein, text: "Jemand, dem sie etwas schulden, will es jetzt."}
  hurt: {name: Lass es wehtun, text: "Füge den Schaden zu, den die Szene versprochen hat."}
  corner: {name: Versperre den Ausweg, text: "Lass zwei Möglichkeiten, und beide kosten etwas."}
  break: {name: Ruiniere ihre Ausrüstung, text: "Sie klemmt, ist leer oder wechselt den Besitzer."}
  noticed: {name: Lass sie auffallen, text: "Ein Konzern, eine Gang oder eine Kamera wird aufmerksam."}
  wedge: {name: Treib einen Keil, text: "Gib einem von ihnen einen Grund, die anderen hängen zu lassen."}
  tick: {name: Treib eine Bedrohung voran, text: Rücke ihre Uhr vor und zeig ihnen ein Anzeichen.}
