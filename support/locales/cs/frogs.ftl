frogs-title = Žáby
frogs-blurb = Seřaďte žáby na co nejméně skoků.
frogs-help =
    Seřaďte žáby vzestupně tak, aby poslední kámen zůstal volný. Žába po kliknutí skočí na volný kámen, je-li hned vedle ní nebo za jednou žábou.
    1 až 9: Skočit s touto žábou
    H: Rada
    S: Ukázat řešení, nebo ho zastavit
    R: Od začátku
    N: Nová hra
frogs-moves = Tahy
frogs-fewest = Nejméně
frogs-hint = Rada
frogs-solve = Ukázat řešení
frogs-new = Nová hra
frogs-count = Žáby
frogs-won = Seřazeno!
frogs-perfect = Dokonalé!
frogs-won-in = Vaše tahy: { $moves }. Nejmenší možný počet: { $fewest }.
frogs-won-shortest =
    { $moves ->
        [one] Jediný tah, kratší cesta není.
        [few] { $moves } tahy, kratší cesta není.
       *[other] { $moves } tahů, kratší cesta není.
    }
frogs-art-trouble = Použity jsou vestavěné obrázky: { $cause }
frogs-art-missing = chybí { $file }
frogs-art-damaged = soubor { $file } je poškozený, nebo to není obrázek BMP
frogs-art-too-large = obrázek { $file } přesahuje limit { $most } pixelů na stranu
