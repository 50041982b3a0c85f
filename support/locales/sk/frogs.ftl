frogs-title = Žaby
frogs-blurb = Zoraďte žaby na čo najmenej skokov.
frogs-help =
    Zoraďte žaby vzostupne tak, aby posledný kameň zostal voľný. Žaba po kliknutí skočí na voľný kameň, ak je hneď vedľa nej alebo za jednou žabou.
    1 až 9: Skočiť s touto žabou
    H: Rada
    S: Ukázať riešenie alebo ho zastaviť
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
frogs-art-missing = chýba { $file }
frogs-art-damaged = súbor { $file } je poškodený alebo to nie je obrázok BMP
frogs-art-too-large = obrázok { $file } presahuje limit { $most } pixelov na stranu
