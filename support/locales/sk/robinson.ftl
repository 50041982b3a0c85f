robinson-name = Robinson
robinson-rules = Skáčte z ostrova na ostrov až k Robinsonke. Keď Robinson stúpi do mora alebo sa s ním ostrov potopí, zožerú ho žraloky.
robinson-level = Úroveň { $number }/{ $count }: { $name }
robinson-level-1 = Lagúna
robinson-level-2 = Z kameňa na kameň
robinson-level-3 = Atol
robinson-level-4 = Dva prielivy
robinson-level-5 = Skratka
robinson-level-6 = Morský had
robinson-level-7 = Rozbitý útes
robinson-level-8 = Žraločia zátoka
robinson-score = { $time } · { $hops ->
    [one] { $hops } skok
    [few] { $hops } skoky
   *[other] { $hops } skokov
}
robinson-attempt = { $number }. pokus

robinson-paused = Pozastavené
robinson-won = Robinson je pri Robinsonke!
robinson-completed = To bola posledná úroveň. Spolu: { $score }
robinson-lost = Zožrali ho žraloky!
robinson-drowned = Robinson stúpil do mora.
robinson-went-under = Ostrov sa s ním potopil.

robinson-hop = Skok
robinson-restart = Od začiatku
robinson-resume = Pokračovať
robinson-next-level = Ďalšia úroveň
robinson-play-again = Hrať znova
robinson-try-again = Skúsiť znova
robinson-proceed = Pokračovať, skúsiť znova alebo prejsť na ďalšiu úroveň

robinson-legend-people = Robinson a Robinsonka
robinson-legend-firm = Pevná zem, ktorá sa nikdy nepotopí
robinson-legend-island = Klesajúci ostrov; aj posledný odtieň ho ešte unesie
robinson-legend-shoal = More; čím je svetlejšie, tým skôr sa vynorí ostrov
robinson-legend-deep = Hlbina, kde sa nič nevynorí

robinson-map = { $file }, riadok { $line }, stĺpec { $column }: { $fault }
robinson-map-header = mapa sa začína štyrmi číslami M N VYS SIR: počtom riadkov a stĺpcov a výškou a šírkou políčka, napríklad 7 13 3 6
robinson-map-size = { $name } je { $found }; musí byť od 1 do { $most }
robinson-map-symbol = „{ $found }“ nie je druh políčka; napíšte + ! * . alebo číslicu od 1 do 9 a potom riadok a stĺpec
robinson-map-number = „{ $found }“ nie je riadok ani stĺpec; napíšte celé číslo
robinson-map-incomplete = tomuto políčku chýba riadok alebo stĺpec; napíšte všetky tri údaje, napríklad * 2 5
robinson-map-row = riadok { $found } leží mimo hracej plochy, ktorej riadky sa počítajú od 1 do { $most }
robinson-map-column = stĺpec { $found } leží mimo hracej plochy, ktorej stĺpce sa počítajú od 1 do { $most }
robinson-map-conflict = riadok { $earlier } už toto políčko určuje inak; nechajte len jeden zápis
robinson-map-second = znak { $symbol } už je na riadku { $earlier }; nechajte len jeden
robinson-map-no-start = mapa sa končí a nemá štart; pridajte Robinsonov ostrov ako + RIADOK STĹPEC
robinson-map-no-goal = mapa sa končí a nemá cieľ; pridajte ostrov Robinsonky ako ! RIADOK STĹPEC
robinson-map-no-route = k tomuto cieľu nevedie žiadna cesta; odoberte niektoré z políčok „.“, ktoré ho oddeľujú
