machine_written: true
name: Testy przeciw trudności
outcomes:
  failure: {name: Porażka, text: "MG mówi, co poszło źle."}
  success: Sukces
stats: {strength: Siła, agility: Zręczność, mind: Umysł, presence: Charyzma}
tracks: {hp: Wytrzymałość, xp: Doświadczenie}
texts: {down: "Leżysz, dopóki ktoś cię nie opatrzy."}
mechanisms:
  checks:
    skills: {athletics: Atletyka, fighting: Walka, medicine: Medycyna, persuasion: Perswazja}
    difficulties:
      easy: {name: Łatwy}
      tricky: {name: Wymagający}
      hard: {name: Trudny}
      heroic: {name: Heroiczny}
moves:
  make_a_check:
    name: Wykonaj test
    trigger: Gdy próbujesz czegoś trudnego, a porażka miałaby znaczenie.
    outcomes:
      success: Dajesz radę.
      failure: Nie wychodzi, ale czegoś się uczysz. Zyskaj 1 doświadczenia.
  strike:
    name: Uderz
    trigger: Gdy próbujesz zadać cios.
    outcomes: {success: Zadaj 1k6 obrażeń., failure: Cios chybia.}
  tend_wounds:
    name: Opatrz rany
    trigger: Gdy masz chwilę spokoju, by kogoś opatrzyć.
    outcomes: {success: Ta osoba odzyskuje 1k6 wytrzymałości., failure: Musi się zagoić samo.}
  train:
    name: Trenuj
    trigger: Gdy ćwiczysz między przygodami.
    text: Wydaj 5 doświadczenia, by podnieść cechę o 1.
