window-maze-title = Bludiště
window-maze-blurb = Postavte bludiště a sledujte hledání nejkratší cesty.
window-maze-help =
    Tažením kreslíte zdi, kliknutím zeď odstraníte a start S i cíl C lze přetáhnout. Nejkratší cesta se hned přizpůsobí.
    D, E, M: Kreslit, mazat, posouvat pohled; Shift první dvě prohodí
    K, šipky: Ukázat kurzor a posunout ho
    X, S, C: Dát pod kurzor zeď, start nebo cíl
    Mezerník, F10, R: Sledovat hledání, udělat jeho krok, ukončit ho
    N, Ctrl+N: Vytvořit náhodné bludiště, nebo prázdné
window-maze-file = bludiště
window-maze-steps = Nejkratší cesta
window-maze-no-way = není
window-maze-searched = Prohledaná pole
window-maze-distance = Vzdálenost
window-maze-watch = Ukázat hledání
window-maze-stop = Skrýt hledání
window-maze-show-path = Ukazovat cestu
window-maze-moves = Kroky
window-maze-diagonal = I šikmo
window-maze-straight = Jen rovně
window-maze-tool = Nástroj
window-maze-draw = Kreslit zdi
window-maze-erase = Mazat zdi
window-maze-pan = Posouvat pohled
window-maze-new = Nové bludiště
window-maze-size = Velikost
window-maze-columns = Sloupce
window-maze-rows = Řádky
window-maze-generate = Náhodné
window-maze-empty = Prázdné
window-maze-place = { $file }, řádek { $line }, sloupec { $column }: { $fault }
window-maze-missing = bludiště zde končí a chybí v něm { $marker }; doplňte ho na volné pole
window-maze-repeated = jedno { $marker } už je na řádku { $line }; ponechte jen jedno
window-maze-unknown = „{ $found }“ do bludiště nepatří; zeď je X nebo #, volné pole mezera, start S a cíl C
window-maze-too-large = Okno zvládne bludiště nejvýše o { $most } polích. Větší vyřešíte příkazem „hravo maze SOUBOR“.
