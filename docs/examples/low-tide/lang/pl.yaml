machine_written: true
name: Odpływ
about: Poławiacze ścigają się z wracającym morzem w zatopionym mieście.
outcomes:
  miss: {name: Pod wodą, text: Morze coś zabiera.}
  weak: Po szyję
  strong: Suchą stopą
  perfect: W czepku
stats:
  lungs: Płuca
  hands: Ręce
  salt: {name: Sól, text: Jak dobrze znasz morze.}
tracks: {air: Powietrze, loot: Łup}
edges: {advantage: Z prądem, disadvantage: Pod prąd}
playbooks:
  pilot: {name: Pilot, text: Znasz te ulice sprzed potopu i po nim.}
moves:
  dive:
    name: Zanurkuj
    trigger: Gdy schodzisz pod wodę po coś cennego.
    outcomes:
      perfect: "{loot} +3. Rzuć na Znaleziska."
      strong: "{loot} +1."
      weak: "{loot} +1. Wybierz 1."
      miss: Wracasz z niczym. {air} −k3.
    options:
      gasp: "{air} −1."
      late: Przypływ cię dogania.
  jury_rig:
    name: Skleć
    trigger: Gdy naprawiasz coś tym, co wyrzuciło morze.
    outcomes: {strong: Działa., weak: Zadziała raz.}
  read_the_water:
    name: Czytaj wodę
    trigger: Gdy obserwujesz prąd, zanim ktoś wejdzie do wody.
    outcomes: {strong: Zatrzymaj 2., weak: Zatrzymaj 1.}
    options: {shortcut: Znajdź skrót., pocket: Znajdź poduszkę powietrzną.}
tables:
  finds:
    name: Znaleziska
    columns: [k6, Wyławiasz]
    rows:
      - [1-3, Puszkę bez etykiety.]
      - [4-5, Klucz do drzwi nad linią wody.]
      - [6, Radio. Jest włączone.]
fields: {boat: Łódź, debt: Twój dług}
conditions: {chilled: Wychłodzenie, winded: Zadyszka}
gear: {fins: Płetwy, flare: Rakietnica}
bestiary:
  eel:
    name: Węgorz z klatki schodowej
    text: Ma trzecie piętro i chce czwartego.
    items: [{name: Ugryzienie}]
gm_moves:
  rise: {name: Podnieś wodę, text: "Drogi, którą przyszli, już nie ma."}
