window-life-title = Hra života
window-life-blurb = Nakreslite bunky, nechajte ich žiť a sledujte, čo z nich bude.
window-life-help =
    V každej generácii prežije bunka s 2 alebo 3 živými susedmi a s 3 sa zrodí nová. Kreslite ťahaním alebo vyberte vzor: kliknutie ho otvorí a jeho plus ho pridá na dosku.
    Enter: Spustiť alebo pozastaviť
    Medzerník, Backspace: O generáciu vpred alebo späť; Shift+medzerník o krok podľa rýchlosti
    +, −: Rýchlejšie, pomalšie
    G, Ctrl+R: Prejsť na generáciu alebo späť na začiatok
    D, E, S, M: Kresliť, mazať, vyberať, posúvať pohľad
    Ctrl+C, Ctrl+X, Ctrl+V: Kopírovať, vystrihnúť a vložiť ako RLE
    R, X, Y: Otočiť alebo prevrátiť výber či vkladaný vzor; šípky ho posunú
    Ctrl+A, Esc: Vybrať všetko alebo nič
    Delete, Shift+Delete: Zmazať výber alebo všetko ostatné
    Ctrl+5, Ctrl+N: Náhodne vyplniť, začať odznova
    K, C: Ukázať kurzor pre šípky a prepnúť jeho bunku
    T, L, B, P: Sledovanie vzoru, mriežka, farby, bočný panel
    O, U, N, I: Vzory, pravidlo, súpis, popis
window-life-file = vzor
window-life-run = Spustiť
window-life-reset = Späť na začiatok
window-life-step-back = Krok späť
window-life-timeline = Časová os
window-life-go = Prejsť na generáciu
window-life-go-hint = Generácia: 1000, 2^40 alebo +50
window-life-going = prechod na { $generation }…
window-life-auto-pause = Zastaviť po ustálení
window-life-auto-pause-tip = Zastaví, len čo vzor vymrie, znehybnie, opakuje sa alebo sa ustáli. Loď letí ďalej.
window-life-begin = Nakreslite bunky alebo vyberte vzor a stlačte Spustiť.

window-life-draw = Kresliť
window-life-erase = Mazať
window-life-select = Vybrať a presunúť
window-life-pan = Posúvať pohľad
window-life-paste = Vložiť
window-life-fill = Náhodne vyplniť
window-life-new = Nový vzor
window-life-follow = Sledovať vzor
window-life-lines = Mriežka
window-life-colours = Zrodenia a úmrtia farebne
window-life-panel = Bočný panel
window-life-rotate = Otočiť
window-life-flip-across = Prevrátiť vodorovne
window-life-flip-down = Prevrátiť zvislo
window-life-copy = Kopírovať
window-life-cut = Vystrihnúť
window-life-delete = Zmazať
window-life-deselect = Zrušiť výber
window-life-copied = Skopírované ako RLE
window-life-too-large-to-copy = To je na RLE príliš veľké. Vyberte menej alebo to uložte ako .mc.
window-life-cannot-paste = V schránke nie je vzor: { $cause }
window-life-click-to-place = Umiestnite kliknutím
window-life-drop-them = Pokračovať bez nich
window-life-use-rule = Prepnúť

window-life-patterns = Vzory
window-life-search = Hľadať vzor (anglicky)
window-life-none-found = Žiadny vstavaný vzor nezodpovedá. Iný môžete otvoriť alebo vložiť.
window-life-open-or-add = Kliknutie ho otvorí. Plus alebo potiahnutie ho pridá na dosku.
window-life-place = Pridať na dosku: { $name }

window-life-rule = Pravidlo
window-life-rule-text = Pravidlo, napríklad B36/S23
window-life-named-rules = Známe pravidlá
window-life-born = Zrodí sa s toľkými susedmi
window-life-survives = Prežije s toľkými
window-life-no-counts = Toto pravidlo hľadí aj na polohu susedov, nielen na ich počet.
window-life-board = Doska
window-life-size = Veľkosť, napríklad 80x50
window-life-bad-size = Napíšte šírku a výšku, napríklad 80x50
window-life-density = Náhodná výplň

window-life-census = Súpis
window-life-what-is-left = Čo zostalo?
window-life-census-empty = Na doske nič nie je.
window-life-census-running = Po zastavení uvidíte, aké objekty na doske sú.
window-life-census-counting = Počítajú sa objekty…
window-life-still = stály tvar
window-life-oscillator = oscilátor, perióda { $period }
window-life-spaceship = loď, perióda { $period }
window-life-unclassified = nezaradené
window-life-unsettled = bez periódy alebo priveľké

window-life-notes = Popis
window-life-name = Názov
window-life-author = Objaviteľ
window-life-comments = Poznámky

window-life-frames = snímok
window-life-every = krok
window-life-write = Zapísať
window-life-filming = Zapisuje sa { $name }: { $percent } %
window-life-still-filming = Predchádzajúci GIF sa ešte zapisuje. Počkajte naň alebo ho zrušte.
