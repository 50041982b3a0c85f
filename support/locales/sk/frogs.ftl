frogs-title = Žaby
frogs-blurb = Zoraďte žaby na čo najmenej skokov.
frogs-help =
    Zoraďte žaby vzostupne tak, aby posledný kameň zostal voľný. Žaba po kliknutí skočí na voľný kameň, ak je hneď vedľa nej alebo za jednou žabou.
    1 až 9: Skočiť s touto žabou
    H: Rada
    S: Ukázať riešenie alebo ho zastaviť
    Ctrl+Z, Ctrl+Y: Späť, znova
    R: Od začiatku
    N: Nová hra
frogs-moves = Ťahy
frogs-fewest = Najmenej
frogs-hint = Rada
frogs-solve = Ukázať riešenie
frogs-new = Nová hra
frogs-count = Žaby
frogs-won = Zoradené!
frogs-perfect = Dokonalé!
frogs-won-in = Vaše ťahy: { $moves }. Najmenší možný počet: { $fewest }.
frogs-won-shortest =
    { $moves ->
        [one] Jediný ťah, kratšia cesta nie je.
        [few] { $moves } ťahy, kratšia cesta nie je.
       *[other] { $moves } ťahov, kratšia cesta nie je.
    }
frogs-art-trouble = Použité sú vstavané obrázky: { $cause }
