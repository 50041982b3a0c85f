window-studio-title = Korytnačí ateliér
window-studio-blurb = Píšte program a korytnačka ho hneď kreslí.
window-studio-help =
    Vľavo píšte príkazy a korytnačka ich vpravo nakreslí. Začína v strede, otočená nahor, a rozumie po slovensky, česky aj anglicky.
    dopredu 100, vzad 100: Prejsť toľko krokov
    vľavo 90, vpravo 90: Otočiť sa o toľko stupňov
    opakuj 4 … koniec: Vykonať príkazy medzi nimi štyrikrát; počítadlo počíta kolá
    perohore, perodole, domov: Nekresliť, zasa kresliť, vrátiť sa na začiatok
    farba červená, hrúbka 3: Zmeniť pero
    viem štvorec :strana … koniec: Naučiť korytnačku nový príkaz
    ak :strana > 5 … inak … koniec: Rozhodnúť sa; „ukonči“ predčasne opustí príkaz
    náhodne 10: Číslo od 0 do 9
    F5, F10, Ctrl+Enter: Spustiť pomaly, urobiť krok, preskočiť na koniec
    Esc: Opustiť editor, aby klávesy ovládali pohľad
window-studio-file = korytnačka
window-studio-hint = opakuj 4 dopredu 100 vľavo 90 koniec
window-studio-run = Spustiť pomaly
window-studio-finish = Na koniec
window-studio-examples = Ukážky
window-studio-roll = Iné náhodné čísla
window-studio-lines = Nakreslených čiar: { $count }
window-studio-problem = Riadok { $line }: { $message }
window-studio-too-long = Tento program je na úpravy tu pridlhý.
window-studio-mend-first = V programe je chyba. Opravte ju a potom exportujte.
