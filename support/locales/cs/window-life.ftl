window-life-title = Hra života
window-life-blurb = Nakreslete buňky, nechte je žít a sledujte, co z nich bude.
window-life-help =
    V každé generaci přežije buňka se 2 nebo 3 živými sousedy a se 3 se zrodí nová. Kreslete tažením, nebo vyberte vzor: kliknutí ho otevře a jeho plus ho přidá na desku.
    Enter: Spustit nebo pozastavit
    Mezerník, Backspace: O generaci vpřed, nebo zpět; Shift+mezerník o krok podle rychlosti
    +, −: Rychleji, pomaleji
    G, Ctrl+R: Přejít na generaci, nebo zpět na začátek
    D, E, S, M: Kreslit, mazat, vybírat, posouvat pohled
    Ctrl+C, Ctrl+X, Ctrl+V: Kopírovat, vyjmout a vložit jako RLE
    R, X, Y: Otočit nebo převrátit výběr či vkládaný vzor; šipky ho posunou
    Ctrl+A, Esc: Vybrat vše, nebo nic
    Delete, Shift+Delete: Smazat výběr, nebo vše ostatní
    Ctrl+5, Ctrl+N: Náhodně vyplnit, začít znovu
    K, C: Ukázat kurzor pro šipky a přepnout jeho buňku
    T, L, B, P: Sledování vzoru, mřížka, barvy, boční panel
    O, U, N, I: Vzory, pravidlo, soupis, popis
window-life-file = vzor
window-life-run = Spustit
window-life-reset = Zpět na začátek
window-life-step-back = Krok zpět
window-life-timeline = Časová osa
window-life-go = Přejít na generaci
window-life-go-hint = Generace: 1000, 2^40 nebo +50
window-life-going = přechod na { $generation }…
window-life-auto-pause = Zastavit po ustálení
window-life-auto-pause-tip = Zastaví, jakmile vzor vymře, znehybní, opakuje se nebo se ustálí. Loď letí dál.
window-life-begin = Nakreslete buňky nebo vyberte vzor a stiskněte Spustit.

window-life-draw = Kreslit
window-life-erase = Mazat
window-life-select = Vybrat a přesunout
window-life-pan = Posouvat pohled
window-life-paste = Vložit
window-life-fill = Náhodně vyplnit
window-life-new = Nový vzor
window-life-follow = Sledovat vzor
window-life-lines = Mřížka
window-life-colours = Zrození a úmrtí barevně
window-life-panel = Boční panel
window-life-rotate = Otočit
window-life-flip-across = Převrátit vodorovně
window-life-flip-down = Převrátit svisle
window-life-copy = Kopírovat
window-life-cut = Vyjmout
window-life-delete = Smazat
window-life-deselect = Zrušit výběr
window-life-copied = Zkopírováno jako RLE
window-life-too-large-to-copy = To je na RLE příliš velké. Vyberte méně, nebo to uložte jako .mc.
window-life-cannot-paste = Ve schránce není vzor: { $cause }
window-life-click-to-place = Umístěte kliknutím
window-life-drop-them = Pokračovat bez nich
window-life-use-rule = Přepnout

window-life-patterns = Vzory
window-life-search = Hledat vzor (anglicky)
window-life-none-found = Žádný vestavěný vzor neodpovídá. Jiný můžete otevřít nebo vložit.
window-life-open-or-add = Kliknutí ho otevře. Plus nebo přetažení ho přidá na desku.
window-life-place = Přidat na desku: { $name }

window-life-rule = Pravidlo
window-life-rule-text = Pravidlo, třeba B36/S23
window-life-named-rules = Známá pravidla
window-life-born = Zrodí se s tolika sousedy
window-life-survives = Přežije s tolika
window-life-no-counts = Toto pravidlo hledí i na polohu sousedů, nejen na jejich počet.
window-life-board = Deska
window-life-size = Velikost, třeba 80x50
window-life-bad-size = Napište šířku a výšku, třeba 80x50
window-life-density = Náhodná výplň

window-life-census = Soupis
window-life-what-is-left = Co zbylo?
window-life-census-empty = Na desce nic není.
window-life-census-running = Po zastavení uvidíte, jaké objekty na desce jsou.
window-life-census-counting = Počítají se objekty…
window-life-still = stálý tvar
window-life-oscillator = oscilátor, perioda { $period }
window-life-spaceship = loď, perioda { $period }
window-life-unclassified = nezařazeno
window-life-unsettled = bez periody, nebo moc velké

window-life-notes = Popis
window-life-name = Název
window-life-author = Objevitel
window-life-comments = Poznámky

window-life-frames = snímků
window-life-every = krok
window-life-write = Zapsat
window-life-filming = Zapisuje se { $name }: { $percent } %
window-life-still-filming = Předchozí GIF se ještě zapisuje. Počkejte na něj, nebo ho zrušte.
