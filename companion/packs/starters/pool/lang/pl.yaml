machine_written: true
name: Pula k6
outcomes:
  miss: {name: Porażka, text: "MG mówi, co poszło źle."}
  weak: Częściowy sukces
  strong: Pełny sukces
  critical: Krytyczny sukces
stats: {force: Siła, grace: Zwinność, wits: Spryt, nerve: Opanowanie}
tracks: {stress: Stres, xp: Doświadczenie}
texts: {breaks: To już za wiele. Wypadasz z tej sceny.}
mechanisms:
  harm_slots:
    levels: [{name: Stłuczenia}, {name: Rany}, {name: Ciężkie rany}]
    beyond: Wypadasz z akcji.
  experience:
    advances: {stat: Podnieś cechę o 1}
moves:
  take_action:
    name: Działaj
    trigger: Gdy próbujesz czegoś, co może się źle skończyć.
    terms:
      effort: {name: Dodatkowy wysiłek, text: "Zaznacz 2 stresu, by dostać 1 kość więcej."}
      stakes: {name: Wszystko na szali, text: Porażka będzie cię drogo kosztować. Zaznacz 1 doświadczenia.}
    outcomes:
      critical: Udaje się ponad oczekiwania.
      strong: Udaje się.
      weak: Udaje się, a MG wybiera 1.
    options:
      hurt: Otrzymujesz ranę poziomu 1.
      rattled: Zaznaczasz 1 stresu.
      trouble: Nadciągają nowe kłopoty.
  find_an_opening:
    name: Wypatrz okazję
    trigger: Gdy obserwujesz i czekasz na właściwą chwilę.
    outcomes:
      critical: W następnym rzucie masz 2 kości więcej.
      strong: W następnym rzucie masz 1 kość więcej.
      weak: Dostrzegasz okazję, ale za późno.
    texts: {opening: Okazja}
  unwind:
    name: Odetchnij
    trigger: Gdy robisz sobie spokojny wieczór.
    outcomes:
      critical: Usuń cały stres, a każda rana spada o poziom.
      strong: Usuń 3 stresu, a każda rana spada o poziom.
      weak: Usuń 2 stresu.
      miss: Spokój nie trwa długo.
