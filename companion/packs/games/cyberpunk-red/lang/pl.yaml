machine_written: true
name: Cyberpunk RED
about: Ściąga i rzuty do testów, walki, Punktów Doświadczenia, reputacji i pojazdów. Podręcznik główny nadal jest potrzebny.
credit: Cyberpunk RED należy do R. Talsorian Games. To nieoficjalne streszczenie rosyjskiej fanowskiej ściągi.
outcomes: {failure: Porażka, tie: Remis, success: Sukces}
stats:
  int: {name: Inteligencja, short: INT}
  ref: {name: Refleks, short: REF}
  dex: {name: Zwinność, short: ZW}
  tech: {name: Technika, short: TECH}
  cool: {name: Charakter, short: CHA}
  will: {name: Siła Woli, short: SW}
  luck: {name: Szczęście, short: SZ}
  move: {name: Ruch, short: RUCH}
  body: {name: Budowa Ciała, short: BC}
  emp: {name: Empatia, short: EMP}
tracks:
  hp:
    name: PW
    text: Punkty Wytrzymałości.
    states:
      0: {name: Śmiertelne rany, text: −4 do testów. Co turę test przeżywalności.}
      1: {name: Poważne rany, text: −2 do testów.}
      2: {name: Lekkie rany, text: Bez kary.}
      3: {name: Bez ran, text: Bez kary.}
  ip: {name: PD, text: Punkty Doświadczenia.}
  reputation: {name: Reputacja, text: Zła sława ma wartość ujemną.}
groups: {checks: Testy, street: Reputacja, vehicles: Pojazdy, fights: Walka}
mechanisms:
  checks:
    skills:
      drive: Prowadzenie pojazdów
      pilot_air: Pilotowanie
      pilot_sea: Żegluga
      riding: Jeździectwo
      evasion: Unik
      nomad: Moto (Nomada)
    catalogue:
      accounting: Księgowość
      acting: Aktorstwo
      air_vehicle_tech: Naprawa statków powietrznych
      animal_handling: Opieka nad zwierzętami
      archery: Łucznictwo
      athletics: Atletyka
      autofire: Ogień ciągły
      basic_tech: Podstawowe naprawy
      brawling: Bijatyka
      bribery: Przekupstwo
      bureaucracy: Biurokracja
      business: Robienie interesów
      composition: Komponowanie
      conceal_reveal: Ukrycie i znalezienie przedmiotu
      concentration: Koncentracja
      contortionist: Człowiek guma
      conversation: Konwersacja
      criminology: Kryminologia
      cryptography: Kryptografia
      cybertech: Cyberinżynieria
      dance: Taniec
      deduction: Dedukcja
      demolitions: Materiały wybuchowe
      education: Wykształcenie
      electronics: Elektronika i zabezpieczenia
      endurance: Wytrwałość
      first_aid: Pierwsza pomoc
      forgery: Fałszerstwo
      gamble: Hazard
      handgun: Broń krótka
      heavy_weapons: Broń ciężka
      human_perception: Odczytywanie emocji
      interrogation: Przesłuchiwanie
      land_vehicle_tech: Naprawa pojazdów lądowych
      language: Język
      library_search: Przeszukiwanie baz danych
      lip_reading: Czytanie z ruchu warg
      local_expert: Wiedza lokalna
      martial_arts: Sztuki walki
      melee_weapon: Broń biała
      paint: Sztuki piękne
      paramedic: Ratownictwo medyczne
      perception: Percepcja
      personal_grooming: Dbanie o wygląd
      persuasion: Perswazja
      photography: Fotografia i film
      pick_lock: Otwieranie zamków
      pick_pocket: Kradzież kieszonkowa
      play_instrument: Gra na instrumencie
      resist_torture: Odporność na tortury i narkotyki
      science: Nauka
      sea_vehicle_tech: Naprawa jednostek pływających
      shoulder_arms: Broń długa
      stealth: Skradanie się
      streetwise: Znajomość półświatka
      tactics: Taktyka
      tracking: Tropienie
      trading: Handel
      wardrobe: Moda i styl
      weaponstech: Naprawa broni
      wilderness_survival: Sztuka przetrwania
      backup: Wsparcie (Stróż prawa)
      charismatic_impact: Efekt charyzmy (Rocker)
      combat_awareness: Zmysł walki (Solo)
      credibility: Wiarygodność (Media)
      interface: Interfejs (Netrunner)
      maker: Twórca (Technik)
      medicine: Medycyna (Medyk)
      operator: Znajomości (Fixer)
      teamwork: Praca zespołowa (Korpo)
    circumstances:
      night: Noc lub słabe światło
      untried: Pierwszy raz w życiu
      complex: Złożone zadanie
      no_tools: Brak narzędzi
      sleepless: Źle przespana noc
      stress: Stres
      exhausted: Wyczerpanie
      drunk: Alkohol lub narkotyki
      secretly: Działanie po kryjomu
      darkness: Dym lub ciemność
  ladders:
    kinds: {skill: Umiejętność, difficult: Trudna umiejętność (×2), role: Zdolność roli}
  ramming: {injury: Uraz kręgów szyjnych}
  motor_pool:
    vehicles:
      compact_groundcar: Samochód kompaktowy
      gyrocopter: Wiatrakowiec
      jetski: Skuter wodny
      roadbike: Motocykl szosowy
      helicopter: Śmigłowiec
      performance_groundcar: Samochód sportowy
      speedboat: Motorówka
      av4: AV-4
      cabin_cruiser: Łódź kabinowa
      superbike: Ścigacz
      aerozep: Aerozep
      av9: AV-9
      super_groundcar: Supersamochód
      yacht: Jacht
  attacks:
    kinds:
      ranged: Dystansowy
      thrown: Rzucany
      melee: Broń biała
      martial: Sztuki walki
      brawling: Bijatyka
moves:
  check:
    name: Test umiejętności
    trigger: Gdy próbujesz czegoś, co może się nie udać.
    text: Cecha + umiejętność + 1k10 musi przebić PT. Naturalna 10 dodaje kolejną k10, a naturalna 1 ją odejmuje, tylko raz.
    ruling: Przyjęte za grą podstawową. Każdy wydany wcześniej punkt Szczęścia dodaje 1.
    outcomes:
      success: Udaje się.
      failure: Nie udaje się. Wyrównanie PT nie wystarcza.
  recognition:
    name: Pierwsze spotkanie
    trigger: Gdy widzisz kogoś po raz pierwszy, wyrzuć na 1k10 mniej niż jego Reputacja.
    ruling: Zła sława niesie się tak samo jak dobra, więc liczy się tylko jej wielkość.
    outcomes:
      success: Znasz tę osobę ze słyszenia, z dobrej lub złej strony.
      failure: To imię nic ci nie mówi.
  facedown:
    name: Konfrontacja
    trigger: Gdy przed walką MG zarządza próbę nerwów.
    text: Każda strona rzuca CHA + Reputacja + 1k10. Sława tchórza liczy się na minus.
    ruling: Rzuty krytyczne działają jak w każdym teście.
    outcomes:
      success: Przeciwnikowi puszczają nerwy i musi wybrać.
      tie: Nikt nie mruga. Nic się nie dzieje.
      failure: Puszczają ci nerwy. Wybierz 1.
    options:
      back_down: Wycofać się.
      stand: Zostać, z −2 przeciw tej osobie, dopóki raz jej nie pokonasz.
    lists:
      theirs:
        name: Gdy przegra przeciwnik
        options:
          back_down: Wycofać się.
          stand: Zostać, z −2 przeciw zwycięzcy aż do pierwszego rewanżu.
    texts:
      fear: Przegrana konfrontacja
  drive:
    name: Jazda
    trigger: Gdy zwyczajnie prowadzisz pojazd.
    text: Jeśli REF + umiejętność prowadzenia przekracza 9, nie rzucasz. Inaczej co turę zużywasz akcję na test o PT 10.
    outcomes:
      success: Panujesz nad pojazdem.
      failure: &lose_control Tracisz panowanie. W tej turze pojazdem rusza MG, a każde zderzenie to taranowanie.
  maneuver:
    name: Manewr
    trigger: Gdy ryzykujesz popis za sterami.
    ruling: Przyjęto rzut na REF + umiejętność prowadzenia i utratę panowania przy porażce.
    dvs:
      swerve: Gwałtowny unik
      sharp_turn: Ostry zakręt
      emergency_stop: Awaryjne hamowanie
      bootleg: Nawrót w poślizgu
      jump: Skok
      landing: Lądowanie (lot)
      aerobatics: Akrobacja (lot)
    outcomes:
      success: Manewr wychodzi.
      failure: *lose_control
  weak_point:
    name: Atak w słaby punkt
    trigger: Gdy celujesz, z karą −8, w czułe miejsce pojazdu.
    text: W zwarciu jadący pojazd ma PT 13, a stojący trafiasz bez rzutu.
    outcomes:
      success: Trafienie. Podwój obrażenia, które przeszły przez OB.
      failure: Pudło.
  dodge_vehicle:
    name: Unik przed pojazdem
    trigger: Gdy jesteś pieszo i ktoś zaraz cię staranuje.
    outcomes:
      success: Uskakujesz i, jeśli chcesz, lądujesz na pojeździe.
      failure: Pojazd cię taranuje. Możesz się go uczepić.
  attack:
    name: Atak
    trigger: Gdy do kogoś strzelasz, czymś w niego rzucasz albo go uderzasz.
    text: "Strzał to REF + umiejętność + 1k10 (rzut: ZW) i musi przebić PT zależne od broni i odległości. W zwarciu rzuć ZW + umiejętność + 1k10 i przebij Unik celu. Celowanie w głowę to −8 i cała akcja."
    ruling: Przyjęte za grą podstawową. Zasięgi to tylko nazwy typowych PT. O właściwym decyduje tabela twojej broni.
    dvs:
      best: Idealny zasięg
      fair: Dobry zasięg
      poor: Słaby zasięg
      far: Daleko
      limit: Na granicy zasięgu
    outcomes:
      success: Trafienie.
      failure: Pudło. Remis to też pudło.
  evade:
    name: Unik
    trigger: Gdy ktoś cię uderza albo strzela, a ty to widzisz i masz REF co najmniej 8.
    text: Twój wynik zastępuje PT ataku, a remis jest po twojej stronie. O uniku przed strzałem decydujesz przed rzutem.
    outcomes:
      success: Schodzisz z linii ataku.
      failure: Obrywasz.
  death_save:
    name: Test przeżywalności
    trigger: Gdy zaczyna się twoja tura, a masz mniej niż 1 PW.
    text: 1k10 plus twoja kara musi dać mniej niż BC, a 10 to zawsze porażka. Rany ani Szczęście się nie liczą. Na początku kara wynosi 1 za każdą ranę krytyczną, która tak mówi.
    outcomes:
      success: Trzymasz się, a kara rośnie o 1.
      failure: Umierasz.
  stabilize:
    name: Stabilizacja
    trigger: Gdy poświęcasz akcję na opatrzenie ran, choćby własnych.
    text: Rzuć na Pierwszą pomoc lub Ratownictwo medyczne. PT to 10 przy lekkich ranach, 13 przy poważnych i 15 poniżej 1 PW.
    outcomes:
      success: Można zacząć leczenie. Kto miał mniej niż 1 PW, wraca do 1 i przez minutę jest nieprzytomny.
      failure: Bez poprawy.
tables:
  circumstances:
    name: Okoliczności
    ruling: Kary się sumują, ale ze słabego światła i ciemności liczy się tylko jedno.
    columns: [Okoliczność, Modyfikator]
  ip-skill:
    name: Rozwój umiejętności
    text: Płacisz za następny poziom. Żadnego nie przeskoczysz, a na każdym trzeba spędzić trochę czasu.
    ruling: Drugie podniesienie tej samej umiejętności w jednej sesji wymaga zgody MG.
    columns: [Poziom, PD]
  ip-difficult: {name: Rozwój trudnej umiejętności (×2), columns: [Poziom, PD]}
  ip-role: {name: Rozwój zdolności roli, columns: [Ranga, PD]}
  ip-awards:
    name: Przyznawanie Punktów Doświadczenia
    text: >-
      PD przyznaje się po każdej sesji. Jeśli misja się skończyła, dobrze czy źle, wszyscy dostają wartość Grupy. Jeśli nie,
      każdy dostaje wartość swojego głównego lub drugiego stylu gry. W obu wypadkach gracz, którego MG oceni wyżej
      w dowolnym stylu, dostaje tę ocenę.
    ruling: Przy nieukończonej misji liczy się wyższy ze stylów, a Grupa wcale.
    columns: [PD, Grupa, Wojownik, Dusza towarzystwa, Odkrywca, Aktor]
    rows:
      - [10, "Starała się, ale misja przepadła.", "Walczył, zwykle bez skutku.", "Włączał się i wspierał innych.", "Wciąż coś badał, choćby na próżno.", "Często próbował grać rolę."]
      - [20, "Ledwo osiągnęła cele.", "Walczył sprawnie i często kładł wrogów.", "Zżywał drużynę, np. notatkami lub cytatami.", "Odkrył coś przydatnego.", "Trzymał się roli, często z pożytkiem."]
      - [30, "Większość celów, z udziałem wszystkich.", "Stale walczył dobrze i pokonał najgroźniejszych.", "Często i realnie wspierał słowem i czynem.", "Poszukiwaniami często przybliżał cele swoje lub drużyny.", "Odgrywaniem osiągnął cel misji."]
      - [40, "Większość celów i dobra współpraca.", "Pokonał wroga w niezwykły sposób.", "Porwał grupę czymś ekstra, np. dziennikiem.", "Znalazł coś wyjątkowego.", "Błysnął przemową lub dialogiem."]
      - [50, "Wszystkie cele i chwile chwały.", "Pokonał cały oddział w niezwykły sposób.", "Pomógł wszystkim świetnym pomysłem.", "Wytropił kluczową osobę, miejsce, ślad lub rzecz.", "Bardzo sprytnie rozegrał ważny moment."]
      - [60, "Wielki sukces: wszystkie cele i wiele chwil chwały.", "Sam pokonał głównego wroga lub nemezis.", "W dużej mierze dzięki niemu grupa się zgrała.", "Jego odkrycie przesądziło o sesji.", "Odgrywaniem odmienił swój los."]
      - [70, "Wszystkie cele, część pobocznych i świetna współpraca.", "Ocalił drużynę od pewnej klęski.", "Był filarem współpracy, która dała zwycięstwo.", "Jego odkrycie było kluczowe dla całej drużyny.", "Odgrywaniem odmienił los drużyny."]
      - [80, "Legenda: wszystkie cele, także poboczne, i wzorowa współpraca.", "Dokonał cudu: jeden strzał, niepokonany wróg, wszyscy ocaleni.", "Niesamowitym czynem zjednoczył i wsparł grupę.", "Dokonał zdumiewającego odkrycia.", "Bohaterską mową lub sceną odwrócił bieg gry."]
  reputation:
    name: Reputacja
    columns: [Kiedy, Co zrobić]
    rows:
      - [Pierwsze spotkanie, "Rzuć 1k10. Wynik niższy od czyjejś Reputacji znaczy, że znasz tę osobę ze słyszenia. Zła sława potrafi szkodzić."]
      - [Konfrontacja, "Obie strony rzucają CHA + Reputacja + 1k10; Reputację tchórza się odejmuje. Remis nic nie zmienia. Przegrany wycofuje się albo ma −2 do wszystkiego przeciw zwycięzcy, dopóki raz go nie pokona."]
  vehicle-dvs: {name: PT manewrów, columns: [Manewr, PT]}
  vehicle-rules:
    name: Zasady pojazdów
    text: Pełne zasady są na s. 191 podręcznika głównego.
    ruling: Przy taranowaniu jeden rzut 6k6 służy obu stronom. Uraz szyi to uraz kręgów szyjnych, a jadący nie dostają 6k6.
    columns: [Temat, Zasada]
    rows:
      - [Konstrukcja, "Pojazd ma punkty konstrukcji i nie robi uników. Jadący wciąż mogą unikać ataków wymierzonych w nich."]
      - [Akcje, "Wsiadanie to akcja, uruchomienie lub zgaszenie silnika też. Wysiadanie to ruch. Wtyczkę interfejsu wpinasz i wypinasz w tej samej akcji, a ręce masz wolne."]
      - [Jazda, "Gdy REF + umiejętność przekracza 9, bez testu. Inaczej co turę akcja i test o PT 10. Przy porażce pojazdem rusza MG, a zderzenie to taranowanie."]
      - [Słabe punkty, "Atak celowany (−8) podwaja obrażenia, które przeszły przez OB. W zwarciu stojący pojazd trafiasz bez rzutu, a jadący ma PT 13."]
      - [Taranowanie, "Pojazd i przeszkoda dostają po 6k6, a wszyscy uczestnicy krytyczny uraz szyi. Pojazd staje, chyba że przeszkoda spadła do 0 albo jest pieszym, który może się go uczepić. Pieszy może testować Unik o PT 13 i przy sukcesie wylądować na pojeździe."]
  motor-pool:
    name: Tabor rodziny Nomady
    ruling: Przyjęto, że pojazdy niższych rang pozostają dostępne.
    columns: [Ranga, Pojazdy]
notes:
  wounds:
    name: Obrażenia i rany
    text: |
      Od obrażeń odejmij pancerz (OB). Jeśli coś przejdzie, pancerz spada o 1. Rana krytyczna zabiera jeszcze 5 PW, z pominięciem
      pancerza. Poniżej połowy PW (zaokrąglonej w górę) masz −2 do testów. Poniżej 1 PW masz zamiast tego −4 i testy przeżywalności.

      *Przyjęte za grą podstawową.*
  fights:
    name: Walka
    text: |
      Inicjatywa to REF + 1k10, bez kary za rany. Zaczyna najwyższy wynik, remisy się przerzuca, a kolejność obowiązuje do
      końca walki. Jedna akcja to tyle ataków, ile wynosi szybkostrzelność broni, a w bijatyce dwa.

      Tułów i głowa mają osobny pancerz. Liczy się najlepszy element, a zużywają się wszystkie. Przeciw broni białej i sztukom
      walki liczy się połowa, zaokrąglona w górę. Amunicja przeciwpancerna ściera 2. Co przejdzie przez pancerz głowy, liczy
      się podwójnie.

      Bijatyka i sztuki walki zadają 1k6 przy BC do 4, 2k6 do 6, 3k6 do 10 i 4k6 powyżej. Cyberręka zadaje w bijatyce co
      najmniej 2k6. Dwie szóstki na kościach obrażeń to rana krytyczna, nawet gdy pancerz wytrzymał. Poniżej 1 PW każde
      obrażenia od ataku też ją zadają i zwiększają o 1 karę do testu przeżywalności.

      Maksimum PW to 10 plus pięciokrotność średniej z BC i SW (zaokrąglonej w górę). Szczęście to pula równa tej cesze,
      odnawiana co sesję. Przed testem możesz wydać z niej dowolnie dużo, po +1 za punkt.

      *Przyjęte za grą podstawową. Każdą ranę krytyczną nazywa MG. PW zatrzymują się tu na 0.*
conditions:
  grappled: {name: W chwycie, text: "−2 do wszystkiego, dopóki trwa chwyt."}
  prone: {name: Na ziemi, text: "Zanim się ruszysz, musisz wstać."}
  unconscious: {name: Bez przytomności, text: Nie wykonujesz akcji.}
gear:
  medium_pistol: Średni pistolet
  heavy_pistol: Ciężki pistolet
  very_heavy_pistol: Bardzo ciężki pistolet
  smg: Pistolet maszynowy
  shotgun: Strzelba
  assault_rifle: Karabin szturmowy
  knife: Nóż
  bat: Kij
  sword: Miecz
  leathers: Skórzana kurtka
  vest: Kamizelka kuloodporna
  jacket: Lekka kurtka pancerna
  helmet: Lekki hełm

bestiary:
  street_tough:
    name: Uliczny zbir
    text: Odważny w tłumie. Znika, gdy pada pierwszy kumpel.
    items:
      - Tani pistolet
      - Kawał rury
  contract_guard:
    name: Ochroniarz z agencji
    text: Chowa się za osłoną, melduje i zarabia za mało, żeby umierać.
    items:
      - Służbowy karabinek
      - Broń boczna
  chromed_enforcer:
    name: Chromowany egzekutor
    text: Idzie przez ostrzał, żeby wyłożyć sprawę osobiście.
    items:
      - Obrzyn
      - Ostrze w przedramieniu
