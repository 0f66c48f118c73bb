machine_written: true
name: Ruchy 2k6
outcomes:
  miss: {name: Porażka, text: "MG mówi, co poszło źle. Zaznacz 1 doświadczenia."}
  weak: Częściowy sukces
  strong: Pełny sukces
stats: {bold: Odwaga, sharp: Spryt, smooth: Urok, tough: Krzepa}
tracks: {harm: Obrażenia, xp: Doświadczenie}
mechanisms:
  experience:
    advances: {stat: Podnieś cechę o 1}
moves:
  take_a_risk:
    name: Zaryzykuj
    trigger: Gdy robisz swoje mimo niebezpieczeństwa.
    outcomes:
      strong: Udaje się.
      weak: Udaje się, ale nie za darmo. Wybierz 1.
    options:
      hurt: To boli. Otrzymujesz 1 obrażenie.
      noticed: Zauważa cię ktoś, kto nie powinien.
      lost: Coś zostawiasz za sobą.
  look_closely:
    name: Przyjrzyj się
    trigger: Gdy przystajesz, by zbadać miejsce lub osobę.
    outcomes:
      strong: Zatrzymaj 2. Za każde zatrzymanie zadaj MG jedno z tych pytań.
      weak: Zatrzymaj 1. Wydaj je, by zadać MG jedno z tych pytań.
    options:
      hidden: Co się przede mną ukrywa?
      useful: Co mogę obrócić na swoją korzyść?
      coming: Co się stanie, jeśli nic nie zrobię?
  win_over:
    name: Zjednaj kogoś
    trigger: Gdy dajesz komuś powód, by stanął po twojej stronie.
    outcomes:
      strong: Jest z tobą. Ta pomoc daje +1 do twojego następnego rzutu.
      weak: Najpierw chce przysługi.
    texts: {help: Z pomocą sojusznika}
  come_to_blows:
    name: Stań do walki
    trigger: Gdy rozstrzygasz sprawę siłą.
    outcomes:
      strong: Bierzesz górę.
      weak: Bierzesz górę i otrzymujesz 1 obrażenie.
