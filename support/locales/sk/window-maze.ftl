window-maze-title = Bludisko
window-maze-blurb = Postavte bludisko a sledujte hľadanie najkratšej cesty.
window-maze-help =
    Ťahaním kreslíte steny, kliknutím stenu odstránite a štart S aj cieľ C sa dajú presunúť. Najkratšia cesta sa hneď prispôsobí.
    D, E, M: Kresliť, mazať, posúvať pohľad; Shift prvé dve vymení
    K, šípky: Ukázať kurzor a posunúť ho
    X, S, C: Dať pod kurzor stenu, štart alebo cieľ
    Medzerník, F10, R: Sledovať hľadanie, urobiť jeho krok, ukončiť ho
    N, Ctrl+N: Vytvoriť náhodné bludisko alebo prázdne
window-maze-file = bludisko
window-maze-steps = Najkratšia cesta
window-maze-no-way = nie je
window-maze-searched = Prehľadané polia
window-maze-distance = Vzdialenosť
window-maze-watch = Ukázať hľadanie
window-maze-stop = Skryť hľadanie
window-maze-show-path = Ukazovať cestu
window-maze-moves = Kroky
window-maze-diagonal = Aj šikmo
window-maze-straight = Len rovno
window-maze-tool = Nástroj
window-maze-draw = Kresliť steny
window-maze-erase = Mazať steny
window-maze-pan = Posúvať pohľad
window-maze-new = Nové bludisko
window-maze-size = Veľkosť
window-maze-columns = Stĺpce
window-maze-rows = Riadky
window-maze-generate = Náhodné
window-maze-empty = Prázdne
window-maze-place = { $file }, riadok { $line }, stĺpec { $column }: { $fault }
window-maze-missing = bludisko sa tu končí a chýba v ňom { $marker }; doplňte ho na voľné pole
window-maze-repeated = jedno { $marker } už je na riadku { $line }; nechajte len jedno
window-maze-unknown = „{ $found }“ do bludiska nepatrí; stena je X alebo #, voľné pole medzera, štart S a cieľ C
window-maze-too-large = Okno zvládne bludisko najviac s { $most } poľami. Väčšie vyriešite príkazom „hravo maze SÚBOR“.
