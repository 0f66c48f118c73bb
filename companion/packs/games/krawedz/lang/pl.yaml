machine_written: true
name: Krawędź
about: Cyberpunk z rodziny Świata Apokalipsy. Rzucasz 2k6 z cechą i pilnujesz zegara obrażeń.
credit: Krawędź RPG należy do swoich autorów. To nieoficjalne streszczenie zasad.
outcomes:
  miss: {name: Porażka, text: MG wykonuje ruch.}
  weak: Częściowy sukces
  strong: Pełny sukces
stats:
  cool: {name: Spokój, text: "Chłodna głowa, kalkulacja, nerwy ze stali."}
  wrath: {name: Gniew, text: "Twardość, brak skrupułów, wprawa w przemocy."}
  passion: {name: Pasja, text: "Czar, uroda, dar porywania innych."}
  insight: {name: Wgląd, text: "Czujne oko, spryt, wiedza, hackowanie."}
  void: {name: Pustka, text: "Psionika, fart, geniusz albo obłęd."}
tracks:
  harm:
    name: Rany
    states:
      0: {name: Bez ran, text: Zegar jest pusty.}
      1: {name: Draśnięcie, text: Z czasem goi się samo.}
      2: {name: Lekkie rany, text: Z czasem goją się same.}
      3: {name: Poważne rany, text: "Same się nie goją, ale też nie pogarszają."}
      4: {name: Ciężkie rany, text: Bez stabilizacji stan się pogarsza. Wyleczy je tylko opieka medyczna.}
      5: {name: Stan krytyczny, text: Bez stabilizacji stan się pogarsza. Pomoże tylko opieka medyczna.}
      6: {name: Śmierć kliniczna, text: Szybka reanimacja może cię jeszcze uratować.}
      7: {name: Śmierć, text: Nie ma powrotu.}
  xp: {name: Doświadczenie, text: Pięć bąbelków daje rozwinięcie.}
  hvc: {name: HvC, text: "Człowieczeństwo kontra maszyna: ile zostało w tobie z człowieka."}
  vers: {name: VERs, text: Twarda waluta Wysokiego Zamku.}
groups:
  basic: Podstawowe ruchy
  harm: Rany i leczenie
  trade: {name: Ruchy transakcji, text: "Dla każdego, o ile MG ich nie ograniczy."}
  special: {name: Dodatkowe ruchy, text: Do zdobycia na starcie albo jako rozwinięcie.}
mechanisms:
  experience:
    advances: {move: Nowy ruch, stat: +1 do cechy, crew: Zespół lub nieruchomość}
  bonds: Hx
  harm_clock:
    piercing: ppanc
    debilities: {wstrzasniety: Wstrząśnięty, okaleczony: Okaleczony, oszpecony: Oszpecony, rozbity: Rozbity}
    scale:
      scuffle: przepychanka
      pinned: obezwładnienie
      dragged: wleczenie po ziemi
      pebbles: kamienie z rąk dzieci
      fists: pięści użyte na serio
      stones: kamienie z rąk dorosłego
      ricochet: rykoszet
      stairs: sturlanie się ze schodów
      desert: dzień pustynnego słońca bez picia
      hammer: młotek
      crossbow: kusza
      pistol: pistolet
      smg: pistolet maszynowy
      fall_one: upadek na plecy z 1. piętra
      shotgun: strzelba
      assault_rifle: karabin szturmowy
      sniper_rifle: karabin snajperski
      fall_two: upadek z 2. piętra na wertepy
      car: uderzenie samochodu
      grenade: granat wybuchający w dłoni
      autofire: nawała ognia z automatów
      fall_three: upadek głową w dół z 3. piętra
      truck: ciężarówka w pełnym pędzie
      explosion: potężna eksplozja
      axe: topór spadający na związaną ofiarę
      train: koła pociągu
      drowning: utonięcie
  sacrifice: {name: Poświęć HvC, text: Oddaj część człowieczeństwa w zamian za efekt.}
moves:
  act_under_pressure:
    name: Działaj pod presją
    trigger: Gdy robi się gorąco, a ty musisz działać albo wytrzymać.
    outcomes:
      strong: Udaje ci się.
      weak: Tracisz pewność. MG może dać ci gorsze rozwiązanie, kompromis albo wredny dylemat.
  threaten:
    name: Zagroź przemocą
    trigger: Gdy popierasz żądanie groźbą użycia siły.
    outcomes:
      strong: Przeciwnik przyjmuje cios albo ulega.
      weak: Przeciwnik może przyjąć cios, ulec albo poszukać innego wyjścia.
    options:
      take_blow: Przyjąć cios.
      give_in: Spełnić żądanie.
    lists:
      ways_out:
        name: Wybór przeciwnika na 7–9
        options:
          take_blow: Przyjąć cios.
          give_in: Spełnić żądanie.
          step_aside: Usunąć się na bok.
          take_cover: Schować się w bezpiecznym miejscu.
          hand_over: Oddać to, o co zapewne chodzi.
          back_off: Odejść powoli, pokazując dłonie.
          talk: Zacząć mówić, szczerze albo pod dyktando.
  seize_by_force:
    name: Przejmij siłą
    trigger: Gdy walczysz, żeby coś zdobyć albo tego nie oddać.
    ruling: Przy sukcesie wskazany wróg otrzymuje obrażenia twojej broni. MG zwiększa je, gdy ranisz straszliwie, i zadaje obrażenia wroga.
    outcomes: {strong: Wybierz 3., weak: Wybierz 2.}
    options:
      control: Masz to pewnie w garści.
      little_harm: Obrywasz tylko lekko.
      terrible_harm: Ranisz straszliwie.
      frighten: Wróg czuje podziw, lęk albo grozę.
  manipulate:
    name: Uwiedź lub zmanipuluj
    trigger: Gdy urabiasz kogoś wdziękiem albo podstępem, zdradź, o co ci chodzi.
    outcomes:
      strong:
        text: Postać niezależna zgadza się za obietnicę. Nie musisz jej spełnić.
        against_character: Działają obie opcje. Decyzja i tak należy do niej.
      weak:
        text: Postać niezależna zgadza się za obietnicę, ale od razu chce gwarancji.
        against_character: Wybierz 1. Decyzja i tak należy do niej.
    options:
      xp: Postać gracza, która ulegnie, zaznacza doświadczenie.
      pressure: Postać gracza, która odmówi, działa pod presją.
    texts:
      comply: Czy spełniasz tę prośbę?
  read_situation:
    name: Przeczytaj sytuację
    trigger: Gdy rozglądasz się w chwili napięcia.
    outcomes:
      strong: Zadaj MG 3 pytania. Masz +1, kierując się odpowiedziami.
      weak: Zadaj 1 pytanie, z tą samą premią.
    options:
      way: Którędy najlepiej wejść, uciec albo przejść?
      vulnerable: Kogo z wrogów najłatwiej mi dopaść?
      threat: Kto z wrogów jest najgroźniejszy?
      watch_out: Czego mam się strzec?
      position: Na czym naprawdę stoi mój wróg?
      control: Kto tu rządzi?
    texts:
      answers: Zgodnie z odpowiedziami
  read_person:
    name: Przeczytaj osobę
    trigger: Gdy przyglądasz się komuś w trakcie trudnej rozmowy.
    outcomes:
      strong: Zatrzymaj 3. Każde zatrzymanie to w tej rozmowie jedno pytanie do gracza tej postaci.
      weak: Zatrzymaj 1, na jedno pytanie.
    options:
      truth: Czy mówisz szczerze?
      feeling: Co czujesz w głębi duszy?
      intent: Co planujesz?
      wish: Czego ode mnie oczekujesz?
      leverage: Co by cię przekonało, żeby…?
  sneak_in:
    name: Zakradnij się
    trigger: Gdy wchodzisz gdzieś po kryjomu albo z wytrychem.
    outcomes: {strong: Jedno i drugie., weak: Wybierz 1., miss: "Ani jedno, ani drugie."}
    options:
      inside: Jesteś w środku.
      unseen: Pozostajesz w ukryciu.
  steal:
    name: Przywłaszcz sobie coś
    trigger: Gdy sięgasz po cudzą własność.
    outcomes: {strong: Jedno i drugie., weak: Wybierz 1., miss: "Ani jedno, ani drugie."}
    options:
      got_it: Masz to.
      no_trace: Nie ma po tobie śladu.
  open_mind:
    name: Otwórz swój umysł
    trigger: Gdy wpuszczasz osobliwość do swojej głowy.
    text: Przy sukcesie odpowiedz na parę pytań MG. Jeśli nie ma już czego odkrywać, MG ci to powie.
    outcomes:
      strong: Poznajesz nowy, konkretny fakt o tym, co się dzieje.
      weak: Dociera do ciebie coś nowego, ale tylko jako wrażenie.
      miss: Tracisz k6 HvC.
  help:
    name: Pomóż
    trigger: Gdy wspierasz czyjś rzut.
    ruling: Pomoc i przeszkadzanie dotyczą jednego rzutu, właśnie wykonanego lub najbliższego. Każda osoba liczy się raz.
    outcomes:
      strong: Ta osoba ma +1.
      weak: Ta osoba ma +1, ale tobie grozi cios, zemsta albo strata.
  interfere:
    name: Przeszkodź
    trigger: Gdy utrudniasz czyjś rzut.
    outcomes:
      strong: Ta osoba ma −2.
      weak: Ta osoba ma −2, ale tobie grozi cios, zemsta albo strata.
  end_of_session:
    name: Koniec sesji
    trigger: Gdy sesja dobiega końca, wskaż jedną postać, która lepiej cię poznała.
    text: >-
      Dostaje ona +1 Hx z tobą. Możesz poprosić o nowe wyróżnienia cech (jedno od MG, drugie od gracza, którego postać
      znasz najlepiej) i zrobić jeden ruch feedbacku.
    ruling: Podręcznik nie opisuje ruchu feedbacku, więc ustalcie go przy stole.
    texts:
      highlights: Czy chcesz zmienić wyróżnione cechy?
  suffer_harm:
    name: Ruch obrażeń
    trigger: Gdy obrywasz, dodaj do rzutu rany, które przeszły przez pancerz. Im wyżej, tym gorzej.
    ruling: Pomoc i premie nie działają. MG może darować ten rzut albo zażądać go przy 0 ran. ±1 zmienia tylko ten cios.
    outcomes:
      strong: MG może wskazać 1 poważny skutek.
      weak: MG może wskazać 1 kłopot.
      miss: MG może wskazać 1 kłopot. Wtedy dostajesz o 1 ranę mniej.
    lists:
      serious:
        name: Poważne skutki
        options:
          out: "Wypadasz z akcji: omdlenie, pułapka, zamroczenie albo panika."
          worse: "Cios sięgnął głębiej, niż się zdawało: +1 rana."
          two: Dwa kłopoty.
      setbacks:
        name: Kłopoty
        options:
          footing: Potykasz się.
          drop: Coś upuszczasz.
          lose_track: Ktoś znika ci z pola widzenia albo musisz przerwać czynność.
          overlook: Umyka ci coś ważnego.
  stabilize:
    name: Ustabilizuj
    trigger: Gdy ekipa nie ma auga, a MG pozwala ci ratować ciężko ranną osobę, odejmij od rzutu jej rany.
    ruling: Wyniki wzorowane są na działaniu pod presją. Aug nie musi rzucać. Nowe rany kończą stabilizację.
    outcomes:
      strong: Stan pacjenta jest stabilny.
      weak: MG podaje cenę i mówi, czy się udało.
    texts:
      holds: Podaj cenę. Czy stan pacjenta jest stabilny?
  bribe:
    name: Przekup
    trigger: Gdy wręczasz komuś 1 VERs i oczekujesz czegoś w zamian.
    text: Bez rzutu. Liczy się jak 10+ przy uwodzeniu lub manipulacji.
  visit_market:
    name: Odwiedź giełdę
    trigger: Gdy przeczesujesz giełdę za czymś, czego może nie być w sprzedaży.
    outcomes: {strong: Jest do kupienia., weak: MG wybiera 1.}
    options:
      dearer: Cena rośnie o 1 VERs.
      contacts: Da się załatwić, ale przez znajomego znajomego.
      sold: Właśnie poszło. Może kupiec się z tym rozstanie.
      substitute: Tego nie ma, ale jest coś innego.
  spread_the_word:
    name: Rozpuść wici
    trigger: Gdy wykładasz do 3 VERs, żeby ulica coś ci znalazła, w granicach rozsądku.
    ruling: VERsy przepadają bez względu na wynik.
    number: Wydane VERsy
    outcomes:
      strong: Dostajesz to i nie masz żadnych długów.
      weak: Dostajesz to albo coś zbliżonego.
      miss: Dostajesz to, ale masz u kogoś ogromny dług.
  link:
    name: Sprzęg
    trigger: Gdy łączysz się z osobliwością przez wyznawców albo inkluzję.
    text: >-
      Ten ruch mogą dać wyznawcy guru albo inkluzja architekta. Bez ulepszeń efekt jest płytki, miejscowy i znika,
      gdy przestajesz go podtrzymywać.
    ruling: Najpierw wybiera się ulepszenia, bo stabilny sprzęg nie ma efektów ubocznych.
    outcomes:
      strong: Wybierz 1 zastosowanie, 2 ulepszenia i 1 efekt uboczny.
      weak: Wybierz 1 zastosowanie, 1 ulepszenie i 2 efekty uboczne.
      miss: Wszystkie 3 efekty uboczne. Najpierw cierpi psychika twoja albo wyznawców.
    lists:
      uses:
        name: Zastosowania
        options:
          reach: Dotrzyj do osoby lub rzeczy połączonej z osobliwością.
          shield: Odetnij od niej osobę lub rzecz i osłoń ją.
          contain: Zamknij szczelnie kawałek osobliwości.
          plant: Zapisz w niej informacje.
          window: Uchyl do niej okno.
      improvements:
        name: Ulepszenia
        options:
          lasting: Trwa jakiś czas bez ciebie.
          deep: Sięga głęboko.
          wide: Sięga szeroko.
          stable: "Jest stabilny: bez efektów ubocznych."
      side_effects:
        name: Efekty uboczne
        options:
          hvc: Tracisz k6 HvC.
          hvc_again: Tracisz kolejne k6 HvC.
          pressure: Musisz działać pod presją.
  counsel:
    name: Doradztwo
    trigger: Gdy pytasz doradcę, co najlepiej zrobić, MG odpowiada w jego imieniu.
    text: >-
      Masz +1 do każdego rzutu zgodnego z radą. Jeśli jej posłuchasz, a mimo to się nie uda, zaznacz doświadczenie.
      Ten ruch mogą dać wyznawcy guru, spin-doktor gova albo zespół korpa.
    texts:
      advice: Zgodnie z radą
  dirty_work:
    name: Brudna robota / To tylko biznes
    trigger: W przestojach, między sesjami i na starcie pierwszej z nich wskaż projekty, najwyżej po jednym na operację.
    text: >-
      Zaczynasz z 2 operacjami, a każdy nowy projekt dodaje jedną. Odłożony projekt nie daje ani zysku, ani katastrofy.
      Projekty opisano w playbookach fixera i korpa.
    ruling: To MG wskazuje projekt, który się sypie.
    outcomes:
      strong: Każdy wskazany projekt daje zysk.
      weak: Pojedynczy projekt daje zysk. Z kilku jeden to katastrofa, reszta się opłaca.
      miss: Każdy okazuje się katastrofą.
  transporter:
    name: Transporter
    trigger: Gdy siedzisz za sterami własnego pojazdu.
    text: |
      - Dodajesz jego **moc**, gdy działasz pod presją, przejmujesz siłą, grozisz, pomagasz albo przeszkadzasz.
      - Dodajesz jego **wygląd**, gdy uwodzisz albo manipulujesz.
      - Kto ci przeszkadza, dodaje jego **słabość**.

      Za zgodą MG bierzesz ten ruch w miejsce jednego z opcjonalnych ruchów swojej roli.
tables:
  wound-scale:
    name: Skala ran
    text: Dla wszystkiego, co nie ma własnej wartości obrażeń. Odejmij pancerz, chyba że rany są przeciwpancerne (ppanc).
    columns: [Rany, Przykłady]
  harm-clock:
    name: Zegar obrażeń
    text: Każda rana to jeden segment.
    ruling: Równo 6:00 jeszcze się goi, a równo 9:00 się nie pogarsza. Podziałka 10:00 i 11:00 pochodzi ze Świata Apokalipsy.
    columns: [Zegar, Stan, Co się dzieje]
  debilities:
    name: Ułomności
    text: Gdy cios miałby przesunąć zegar za 9:00, możesz w zamian wziąć trwałą ułomność. Zegar staje na 9:00.
    ruling: >-
      Zegar, który już minął 9:00, zostaje tam, gdzie był. Każdą ułomność bierze się raz, po jednej na cios, także
      śmiertelny. Cecha nie spada poniżej −3.
    columns: [Ułomność, Skutek]
  npc-harm:
    name: Rany postaci niezależnych
    text: Przy każdym zranieniu rzut k6 rozstrzyga o nagłej śmierci.
    ruling: O nagłej śmierci decyduje pojedynczy cios, a o opisie suma ran.
    columns: [Rany, Jak to wygląda, Nagła śmierć na k6]
    rows:
      - [1, "Płytkie skaleczenia, ból, wstrząs; u bojaźliwych także strach."]
      - [2, "Złamania, męka, szok albo omdlenie. Często śmierć, rzadko od razu."]
      - [3, "Co druga ofiara ginie na miejscu; reszta, strasznie poraniona, niedługo potem."]
      - [4, "Prawie zawsze śmierć na miejscu. Pechowcy konają w męczarniach."]
      - [5+, "Z ciała niewiele zostaje.", zawsze]
  group-harm:
    name: Rany grup
    columns: [Rany, Jak to wygląda]
    rows:
      - [1, "Obrywa kilka osób, najwyżej dwie ciężko. Nikt nie ginie."]
      - [2, "Obrywa wiele osób, kilka ciężko. Parę ginie."]
      - [3, "Obrywa większość, wiele osób ciężko. Kilka ginie."]
      - [4, "Większość obrywa ciężko. Wiele osób ginie."]
      - [5+, "Większość ginie. Przeżywa garstka."]
  vehicle-harm:
    name: Rany pojazdów
    text: MG rozstrzyga, czy rany przebijają się do ludzi w środku, omijają ich, czy godzą w nich wprost.
    ruling: O ranach pasażerów decyduje pojedynczy cios, a o opisie suma ran.
    columns: [Rany, Jak to wygląda, Może dosięgnąć pasażerów]
    rows:
      - [1, "Drobiazgi: przestrzeliny, wybite szyby, dym."]
      - [2, "Wycieki, kapcie, dławiący się silnik, słabe sterowanie, hamulce lub zryw. Do naprawy w terenie."]
      - [3, "Sypie się niemal wszystko. Wciąż do naprawy w terenie."]
      - [4, "Nie pojedzie. Do warsztatu albo na części."]
      - [5+, "Wrak. Kraksa lub wybuch dokłada ran ludziom w środku.", całość]
notes:
  rolling:
    name: Testy
    text: |
      Rzuć 2k6 i dodaj cechę (od −3 do +3). **10+** to pełny sukces, **7–9** częściowy, **6 lub mniej** to porażka.
      Każdy rzut zmienia w opowieści coś ważnego.

      *Rozstrzygnięcie:* gdy ruch nie opisuje porażki, ruch wykonuje MG.
  commands:
    name: Komendy
    text: |
      - **Rzuć**: 2k6. **Rzuć+cecha**: dodaj tę cechę.
      - **Przerzuć**: rzuć ponownie, raz na ruch.
      - **Tracisz**: musisz oddać HvC, zwykle k6.
      - **Poświęć**: możesz oddać HvC, zwykle k6, za jakiś efekt.
      - **Wybierz X**: wskaż X różnych opcji.
      - **Wydaj X za Y**: wymień X zatrzymań na Y opcji; mogą się powtarzać.
  experience:
    name: Rozwój postaci
    text: |
      Doświadczenie dostajesz za rzut na wyróżnioną cechę (masz dwie), za reset Hx oraz wtedy, gdy mówi o tym ruch.
      Pięć bąbelków wymieniasz na rozwinięcie: ruch, wyższą cechę, zespół albo nieruchomość.

      *Rozstrzygnięcie:* bąbelki zdobyte przed wzięciem rozwinięcia nie przepadają.
  hx:
    name: Hx
    text: |
      Hx mówi, na ile kogoś znasz, od −3 do +3; w drugą stronę może być inne. Przy +4 lub −4 wraca do +1 lub −1,
      a ty zaznaczasz doświadczenie. Zyskujesz +1 Hx z postacią gracza za każdą ranę, którą ci zada, i za każdą,
      którą jej wyleczysz.

      *Rozstrzygnięcie:* punkty dodaje się po jednym, w chwili ciosu. Późniejsza ułomność ani ±1 ich nie zmienia.
  hvc:
    name: HvC i VERs
    text: |
      HvC wynosi na początku 100. Uszczuplają je wszczepy i kontakt z osobliwością.
      VERsami płaci się za łapówki, rzadkie usługi i augmentacje; na drobiazgi wystarczą kredyty.

      *Rozstrzygnięcie:* HvC mieści się między 0 a 100. VERsów masz na start 0 i nie wydasz więcej, niż masz.
  time:
    name: Rany a czas
    text: |
      *Rozstrzygnięcie:* gdy MG ogłasza upływ czasu, 1 lub 2 rany maleją o jedną, a nieustabilizowane 4 lub 5 rosną
      o jedną. Na 12:00 MG wybiera między reanimacją (do 11:00) a śmiercią.
  structure:
    name: Jak w filmie
    text: |
      **Kadr** pokazuje detal. **Ujęcie** pokazuje działanie i mieści większość ruchów. **Scena** rozgrywa ich skutki.
      **Sekwencja** łączy sceny. **Akt** domyka wątek, często w ciągu jednej sesji.
gear:
  fists: Pięści
  hammer: Młotek
  crossbow: Kusza
  pistol: Pistolet
  smg: Pistolet maszynowy
  shotgun: Strzelba
  assault_rifle: Karabin szturmowy
  sniper_rifle: Karabin snajperski
  grenade: Granat
  vest: Lekka kamizelka
  body_armor: Ciężki pancerz
bestiary:
  collector:
    name: Windykator
    text: Uprzejmy dokładnie raz.
    items:
      - Pistolet
  block_gang:
    name: Osiedlowy gang
    text: Zna każdą klatkę schodową i za każdą pobiera opłatę.
    items:
      - Rury i noże
  response_team:
    name: Korporacyjna grupa szturmowa
    text: Najpierw zabezpiecza mienie, ciała liczy później.
    items:
      - Karabiny szturmowe
gm_moves:
  debt: {name: Upomnij się o dług, text: "Ktoś, komu są coś winni, chce to dostać teraz."}
  hurt: {name: Niech zaboli, text: "Zadaj obrażenia, które zapowiadała scena."}
  corner: {name: Odetnij drogę, text: Zostaw dwa wyjścia i niech oba kosztują.}
  break: {name: Zepsuj im sprzęt, text: "Zacina się, kończy albo zmienia właściciela."}
  noticed: {name: Niech ktoś ich zauważy, text: "Interesuje się nimi korporacja, gang albo kamera."}
  wedge: {name: Wbij klin, text: "Daj komuś z nich powód, by zawiódł resztę."}
  tick: {name: Rozwiń zagrożenie, text: Przesuń jego zegar i pokaż im tego oznakę.}
