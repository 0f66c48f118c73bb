machine_written: true
name: Kości wyzwania
outcomes:
  miss: {name: Porażka, text: Sprawy przybierają zły obrót.}
  weak: Częściowy sukces
  strong: Pełny sukces
stats: {might: Siła, speed: Szybkość, mind: Umysł, spirit: Duch}
tracks: {health: Zdrowie, momentum: Impet, xp: Doświadczenie}
progress:
  ranks: {small: Mały, large: Duży, huge: Ogromny}
  kinds: {goal: Cel}
moves:
  take_a_chance:
    name: Spróbuj szczęścia
    trigger: Gdy działasz, nie wiedząc, jak to się skończy.
    outcomes:
      strong: Idzie po twojej myśli. Zyskaj 1 impetu.
      weak: Idzie po twojej myśli, ale nie za darmo. Wybierz 1.
    options: {hurt: Tracisz 1 zdrowia., slowed: Tracisz 1 impetu.}
  pursue_a_goal:
    name: Dąż do celu
    trigger: Gdy mierzysz się z tym, co dzieli cię od celu.
    outcomes:
      strong: Zaznacz postęp i zyskaj 1 impetu.
      weak: Zaznacz postęp. Pojawia się nowa przeszkoda.
  see_it_through:
    name: Doprowadź do końca
    trigger: Gdy cel jest w zasięgu ręki i po niego sięgasz.
    outcomes:
      strong: Dokonane. Zyskaj 1, 2 lub 3 doświadczenia za mały, duży lub ogromny cel.
      weak: Dokonane, choć coś zostaje niedomknięte. Zyskaj 1 doświadczenia.
      miss: Cel na razie ci się wymyka. Tracisz 2 impetu.
  recover:
    name: Odzyskaj siły
    trigger: Gdy znajdujesz bezpieczne miejsce na odpoczynek.
    outcomes: {strong: Odzyskaj 2 zdrowia., weak: Odzyskaj 1 zdrowia.}
