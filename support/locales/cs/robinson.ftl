robinson-name = Robinson
robinson-rules = Skákejte z ostrova na ostrov až k Robinsonce. Když Robinson šlápne do moře nebo se s ním ostrov potopí, sežerou ho žraloci.
robinson-level = Úroveň { $number }/{ $count }: { $name }
robinson-level-1 = Laguna
robinson-level-2 = Z kamene na kámen
robinson-level-3 = Atol
robinson-level-4 = Dva průlivy
robinson-level-5 = Zkratka
robinson-level-6 = Mořský had
robinson-level-7 = Rozbitý útes
robinson-level-8 = Žraločí zátoka
robinson-score = { $time } · { $hops ->
    [one] { $hops } skok
    [few] { $hops } skoky
   *[other] { $hops } skoků
}
robinson-attempt = { $number }. pokus

robinson-paused = Pozastaveno
robinson-won = Robinson je u Robinsonky!
robinson-completed = To byla poslední úroveň. Celkem: { $score }
robinson-lost = Sežrali ho žraloci!
robinson-drowned = Robinson šlápl do moře.
robinson-went-under = Ostrov se s ním potopil.

robinson-hop = Skok
robinson-restart = Od začátku
robinson-resume = Pokračovat
robinson-next-level = Další úroveň
robinson-play-again = Hrát znovu
robinson-try-again = Zkusit znovu
robinson-proceed = Pokračovat, zkusit znovu nebo přejít na další úroveň

robinson-legend-people = Robinson a Robinsonka
robinson-legend-firm = Pevná zem, která se nikdy nepotopí
robinson-legend-island = Klesající ostrov; i poslední odstín ho ještě unese
robinson-legend-shoal = Moře; čím je světlejší, tím dřív se vynoří ostrov
robinson-legend-deep = Hlubina, kde se nic nevynoří

robinson-map = { $file }, řádek { $line }, sloupec { $column }: { $fault }
robinson-map-header = mapa začíná čtyřmi čísly M N VYS SIR: počtem řádků a sloupců a výškou a šířkou políčka, například 7 13 3 6
robinson-map-size = { $name } je { $found }; musí být od 1 do { $most }
robinson-map-symbol = „{ $found }“ není druh políčka; napište + ! * . nebo číslici od 1 do 9 a potom řádek a sloupec
robinson-map-number = „{ $found }“ není řádek ani sloupec; napište celé číslo
robinson-map-incomplete = tomuto políčku chybí řádek nebo sloupec; napište všechny tři údaje, například * 2 5
robinson-map-row = řádek { $found } leží mimo hrací plochu, jejíž řádky se počítají od 1 do { $most }
robinson-map-column = sloupec { $found } leží mimo hrací plochu, jejíž sloupce se počítají od 1 do { $most }
robinson-map-conflict = řádek { $earlier } už toto políčko určuje jinak; ponechte jen jeden zápis
robinson-map-second = znak { $symbol } už je na řádku { $earlier }; ponechte jen jeden
robinson-map-no-start = mapa končí a nemá start; přidejte Robinsonův ostrov jako + ŘÁDEK SLOUPEC
robinson-map-no-goal = mapa končí a nemá cíl; přidejte ostrov Robinsonky jako ! ŘÁDEK SLOUPEC
robinson-map-no-route = k tomuto cíli nevede žádná cesta; odeberte některé z políček „.“, která ho oddělují
