machine_written: true
name: Firewall
about: Dziesięć podstawowych ruchów do gry w Eclipse Phase w stylu Świata Apokalipsy.
credit: Eclipse Phase należy do Posthuman Studios, a szkic tych ruchów do jego autora. To nieoficjalne streszczenie.
outcomes:
  miss: {name: Porażka, text: MG wykonuje ruch.}
  weak: Częściowy sukces
  strong: Pełny sukces
stats:
  savvy: {name: Spryt, text: "Analiza, hakowanie i drastyczne rozwiązania."}
  vigor: {name: Wigor, text: Zadawanie ran i ich znoszenie.}
  moxie: {name: Hart, text: Nerwy w obliczu niewyobrażalnego.}
  lucidity: {name: Trzeźwość, text: "Świadomość, kim jesteś i po co to robisz."}
tracks:
  stress: {name: Stres, text: "Ślad strachu, winy i bólu."}
  trauma: {name: Trauma, text: "Każda ma skutek, który trwa aż do leczenia."}
  xp: {name: PD, text: "Dostajesz je, gdy mandat każe ci złamać własne zasady."}
groups: {basic: Podstawowe ruchy}
mechanisms:
  injuries: {steps: [Lekka, Średnia, Ciężka]}
moves:
  assess_the_threat:
    name: Oceń zagrożenie
    trigger: Gdy choćby przez chwilę badasz możliwe x-ryzyko, wrogi spisek albo anomalię, nazwij swoją obawę.
    outcomes:
      strong: Zadaj 2 pytania. Odpowiedzi są prawdziwe.
      weak: Zadaj 1 pytanie. MG wybiera do tego zwrot akcji.
      miss: Mylisz się w czymś zasadniczym. Prawda wyjdzie na jaw, gdy zaboli najbardziej.
    lists:
      questions:
        name: Pytania (możesz zadać własne)
        options:
          long_term: Co jest tu najgroźniejsze na dłuższą metę?
          escalate: Co najszybciej pogorszy sprawę, jeśli nic nie zrobimy?
          concealed: Co umknęłoby zwykłemu skanowi?
          compromised: Kto tkwi najgłębiej w kłamstwie, infekcji albo w rękach wroga?
      twists:
        name: Zwroty akcji
        options: {complication: Komplikacja., clock: Zegar się przesuwa., detail: Nowy szczegół.}
    texts:
      truth: Zagrożenie źle oceniono. Ujawnij prawdę, gdy zaboli najbardziej.
  commit_violence:
    name: Użyj przemocy
    trigger: Gdy pięściami, bronią albo groźbą wobec morfa atakujesz kogoś, kto może się bronić.
    outcomes:
      strong: Zadaj obrażenia i wybierz 1 przewagę.
      weak: Zadaj obrażenia. MG wybiera 1 koszt.
      miss: To obraca się przeciw tobie; tracisz broń, wpadasz w potrzask albo ulegasz sile ognia. Czeka cię ostry ruch MG.
    lists:
      edges:
        name: Przewagi
        options:
          no_counter: Przeciwnik nie może oddać.
          lasting: Zostawiasz go oszpeconego albo kalekiego.
          position: Spychasz go w wybrane miejsce.
      costs:
        name: Koszty
        options:
          harm: Ty też obrywasz.
          ground: Tracisz pozycję, amunicję albo inicjatywę.
          collateral: Przy okazji cierpi ktoś lub coś ważnego.
  contain_or_destroy:
    name: Powstrzymaj lub zniszcz
    trigger: Gdy drastycznie rozprawiasz się z palącym x-ryzykiem, np. infekcją, zbuntowanym forkiem lub reliktem TITAN-ów, opisz jak.
    outcomes:
      strong: Zagrożenie na razie mija. Wybierz 1 korzyść.
      weak: Najgorsze zażegnane. Wybierz 2 koszty.
      miss: Pogarszasz sprawę albo pomagasz jej się rozlać. Czeka cię ostry ruch MG.
    lists:
      gains:
        name: Korzyści
        options:
          clean: Niewiele poza tym ucierpiało.
          salvage: Wynosisz dane, próbki albo sprzęt.
          unnoticed: Żadna z wielkich frakcji się nie orientuje.
      costs:
        name: Koszty
        options:
          innocents: Płacą za to postronni albo cenne zasoby.
          evidence: Ślad prowadzi do Firewalla.
          mutates: To żyje dalej, zmienione lub lepiej ukryte. Zegar się przesuwa albo powstaje nowy.
  destroy_the_shell:
    name: Zniszcz powłokę
    trigger: Gdy twoim celem jest sam morf, bardziej niż ego w środku.
    outcomes:
      strong: Morf wypada z walki. Wybierz 1 korzyść.
      weak: Morf jest mocno poturbowany. MG wybiera 1 koszt.
      miss: Odpowiada odruchową obroną, ostatnim ciosem psi albo autodestrukcją.
    lists:
      gains:
        name: Korzyści
        options:
          stack: Rozbijasz jego stos korowy albo zabierasz go w całości.
          backup: Zmuszasz ego do awaryjnej kopii albo krzyku psi.
          intimidate: Ega, które to widzą, czują własną kruchość.
      costs:
        name: Koszty
        options:
          escapes: Ego ucieka do odległej kopii.
          vents: Z wraku sączą się nanity, zarodniki albo szum psi.
          exposed: Wystawiasz się na jego zabezpieczenia albo na oczy świadków.
  face_the_horrors:
    name: Staw czoła grozie
    trigger: "Gdy spotykasz niewyobrażalne: wirusa exsurgent, relikty TITAN-ów, torturowane forki albo skutki własnych czynów."
    outcomes:
      strong: Zachowujesz spokój. Zadaj MG jedno pytanie o to, czym to jest albo czego chce.
      weak: Ledwo się trzymasz. Wybierz 1.
      miss: "To cię dopada: {stress} +1, {trauma} +1. MG mówi, jak aż do leczenia zmienia to twoje zachowanie, więzi lub rzuty."
    options:
      stress: "{stress} +1."
      tic: Zostaje ci drobny tik, fobia albo natrętna myśl.
      freeze: Na moment zastygasz, wahasz się albo uderzasz w zły cel.
    lists:
      question:
        name: Zadaj jedno albo własne
        options: {nature: "Czym to naprawdę jest?", intent: "Czego to chce?"}
    texts:
      trauma: "{trauma}: jaki jest trwały skutek?"
  firewall_mandate:
    name: Mandat Firewalla
    trigger: Gdy przymus, tajne operacje albo ofiary tłumaczysz zapobieganiem zagładzie, powiedz, co ryzykujesz.
    ruling: Premię +1 dostajesz ty i każdy wskazany sojusznik. PD zaznaczasz tylko ty.
    outcomes:
      strong: Ty i sojusznicy macie po +1 do następnego rzutu w imię mandatu. Jeśli wyraźnie łamiesz własne zasady, zaznacz 1 PD.
      weak: Znajdujesz w sobie determinację. Wybierz 1.
      miss: Nikt w to nie wierzy, może nawet ty. MG uderza w twoją reputację, jedność zespołu albo poczytalność.
    options:
      stress: Czujesz wstręt, wstyd albo lęk. {stress} +1.
      bond: Twoja więź z osobą lub frakcją słabnie albo pęka.
    texts:
      mandate: W imię mandatu
      ethics: Czy postać wyraźnie złamała własne zasady?
  mesh_infiltration:
    name: Infiltracja sieci
    trigger: Gdy włamujesz się do systemu, oszukujesz monitoring albo naginasz mesh do swojej woli.
    outcomes:
      strong: Wybierz 2 korzyści.
      weak: Wybierz 1 korzyść. MG wybiera 1 konsekwencję.
      miss: Obrońcy odpowiadają własnymi hakerami, prawem albo uzbrojoną ochroną.
    lists:
      gains:
        name: Korzyści
        options:
          quiet: Nie widać żadnego alarmu.
          access: Możesz wracać, kiedy zechcesz.
          data: Dowolnie zmieniasz, kasujesz lub podrzucasz dane.
          hidden: Wykrywasz tylne furtki, forki albo kod TITAN-ów.
      consequences:
        name: Konsekwencje
        options:
          trace: Zostawiasz ślad.
          lockdown: Część systemu się blokuje.
          ice: Budzi się wrogi LOD.
          time: Kończy się czas.
  operate_under_cover:
    name: Działaj pod przykrywką
    trigger: Gdy pod fałszywą tożsamością jawnie robisz robotę Firewalla, powiedz, za kogo się podajesz.
    ruling: Na 7–9 wybiera MG.
    outcomes:
      strong: Akta, pogawędki i rutynowe skany cię potwierdzają. Możesz zadać MG jedno pytanie o to, jak inni widzą twoją przykrywkę.
      weak: Przykrywka działa, a MG wybiera 1.
      miss: Wpadasz. MG mówi, kto wie i co z tego wynika.
    options:
      suspicion: Ktoś nabiera podejrzeń i zachowuje je dla siebie.
      prove: Musisz zaryzykować, żeby nie wypaść z roli.
  quarantine_breach:
    name: Przerwana kwarantanna
    trigger: "Gdy dławisz ognisko zarazy, zabijając: sterylizujesz, wypalasz albo odpalasz zabezpieczenia habitatu."
    ruling: MG wybiera powiązane zegary, tagiem albo pojedynczo. Każdy przesuwa się o segment.
    outcomes:
      strong: Teren jest czysty. Wybierz 1 korzyść.
      weak: Zaraza opanowana. Wybierz 2 koszty.
      miss: Zaraza wyrywa się i przyspiesza. Każdy powiązany zegar zagrożenia się przesuwa.
    lists:
      gains:
        name: Korzyści
        options:
          spared: Ocalali uciekają albo dane przetrwały.
          sample: Wyciągasz z popiołów ważną próbkę lub poszlakę.
          approved: Pośrednicy Firewalla popierają twoją decyzję.
      costs:
        name: Koszty
        options:
          casualties: Cywile lub agenci giną albo zostają z traumą.
          contaminated: Powietrze lub systemy są skażone i trzeba się ewakuować.
          witnessed: Frakcje widzą, jak daleko się posuwasz. Twoja reputacja rośnie albo spada.
          escapes: Część wymyka się przez szyby, stosy albo forki.
  take_harm:
    name: Przyjmij obrażenia
    trigger: Gdy walka, psi, otoczenie albo exsurgent poważnie cię rani.
    ruling: Stopień poniżej lekkiej to brak rany. Obrażenia, które odezwą się później, to uśpiona rana, którą uruchamia MG.
    outcomes:
      strong: Wytrzymujesz. Rana jest o stopień lżejsza.
      weak: Żyjesz. Wybierz 1.
      miss: "Obrywasz w pełni, a sytuacja od razu się pogarsza. MG ustala, o ile rosną: {stress} i {trauma}."
    options:
      stress: Przyjmujesz całość. {stress} +1.
      lighter: Rana jest o stopień lżejsza, ale tracisz sprzęt, swobodę ruchu albo kontakt z resztą.
      dormant: Na razie działasz dalej. Odezwie się później.
tables:
  injuries:
    name: Rany
    ruling: Szkic podaje tylko trzy stopnie. Każdy cios zostaje jako nazwana rana aż do wyleczenia.
    columns: [Obrażenia, Rana, O stopień lżej]
    rows: [[1, Lekka, Brak rany], [2, Średnia, Lekka], [3, Ciężka, Średnia]]
  tracks:
    name: Tory
    ruling: Szkic nie podaje długości, więc je przyjęto. O pełnym torze dowiaduje się MG i decyduje, co dalej.
    columns: [Tor, Pola, Skąd się bierze]
    rows:
      - ["{stress}", 6, "Staw czoła grozie, Mandat Firewalla, Przyjmij obrażenia"]
      - ["{trauma}", 3, Porażka w Staw czoła grozie lub Przyjmij obrażenia]
      - ["{xp}", 5, "10+ w Mandacie Firewalla, gdy łamiesz własne zasady"]
notes:
  rolling:
    name: Rzuty
    text: |
      Rzuć 2k6 i dodaj cechę. **10+** to pełny sukces, **7–9** częściowy, **6 lub mniej** to porażka.
      **+1 do następnego rzutu** działa tylko raz.

      *Przyjęto:* kości oraz cechy od −3 do +3.
  clocks:
    name: Zegary zagrożeń
    text: |
      *Rozstrzygnięcie:* zegary zagrożeń należą do MG, a tagi pokazują, które są powiązane. Przesunięcie to jeden segment.
      Reputację zapisuje się słowami, bez toru.
gear:
  shock_baton: Pałka elektryczna
  sidearm: Pistolet
  rail_rifle: Karabin szynowy
  armored_suit: Opancerzony skafander
  repair_spray: Spray naprawczy
bestiary:
  habitat_security:
    name: Ochrona habitatu
    text: Trzyma się procedury, którą napisano na mniejsze kłopoty.
    items:
      - Pałki elektryczne
      - Pistolety
  infected_technician:
    name: Zarażony technik
    text: Wciąż robi obchód i wciąż pamięta twoje imię.
    items:
      - Palnik
  war_machine:
    name: Przebudzona machina wojenna
    text: Ma rozkazy z wojny, która skończyła się dziesięć lat temu.
    items:
      - Bateria promienników
gm_moves:
  spread: {name: Niech się szerzy, text: "Zarażony zostaje kolejny system, pokład albo umysł."}
  cover: {name: Spal przykrywkę, text: "Ktoś dowiaduje się, dla kogo pracują."}
  body: {name: Obróć ciało przeciw nim, text: "Morf zawodzi, zostaje zhakowany albo nigdy nie był do końca ich."}
  cut_off: {name: Odetnij ich, text: "Gaśnie sieć, kopia zapasowa albo droga do domu."}
  price: {name: Postaw na drodze niewinnych, text: Czyste rozwiązanie kosztuje teraz życie.}
  hurt: {name: Niech zaboli, text: "Tyle, ile zapowiadało niebezpieczeństwo."}
  tick: {name: Rozwiń zagrożenie, text: "Przesuń jego zegar i pokaż, co się zmieniło."}
