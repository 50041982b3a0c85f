window-greeting = Čo si zahráme?
window-tagline = Klasické programy z českých a slovenských skúšok z programovania, na hranie aj na poučenie.
window-home = Všetky programy
window-language = Jazyk
window-light = Svetlé farby
window-dark = Tmavé farby
window-help = Pomocník
window-close = Zavrieť
window-cancel = Zrušiť
window-undo = Späť
window-redo = Znova
window-restart = Od začiatku
window-pause = Pozastaviť
window-play-again = Hrať znova
window-speed = Rýchlosť
window-step = Krok
window-new = Nový
window-fewer = { $name }: menej
window-more = { $name }: viac
window-canvas = Kresliaca plocha
window-zoom-in = Priblížiť
window-zoom-out = Oddialiť
window-fit = Ukázať všetko
window-zoom-to-draw = Ak chcete kresliť, priblížte pohľad
window-open = Otvoriť
window-open-file = Otvoriť súbor
window-save = Uložiť
window-save-as = Uložiť ako
window-saved = Súbor { $name } je uložený
window-opening = Otvára sa { $name }…
window-saving = Ukladá sa { $name }…
window-working = Okamih…
window-export = Exportovať
window-export-as = Exportovať ako
window-edited = { $name } (upravené)
window-not-saved = neuložené
window-unsaved = Uložiť prácu?
window-unsaved-file = Ak zmeny v súbore { $name } neuložíte, prídete o ne.
window-unsaved-work = Vaša práca zatiaľ nie je v žiadnom súbore. Ak ju neuložíte, prídete o ňu.
window-discard = Neukladať
window-path = Názov súboru alebo cesta
window-folder-up = O priečinok vyššie
window-folder-empty = Žiadne také súbory tu nie sú
window-no-file = Súbor { $name } neexistuje.
window-exists = Súbor { $name } už existuje. Nahradiť ho?
window-replace = Nahradiť
window-system-dialog = Systémový dialóg
window-system-gave-none = Systémový dialóg nevrátil žiadny súbor. Vyberte ho tu alebo napíšte cestu.
window-drop = Pustením súbor otvoríte
window-drop-where = Otvorte program, do ktorého { $name } patrí, a pustite súbor tam.
window-view-keys =
    Koliesko, { $closer }, { $out }: Priblížiť a oddialiť
    Pravé tlačidlo, šípky: Posunúť pohľad
    F: Ukázať všetko
window-undo-keys = Ctrl+Z, Ctrl+Y: Späť, znova
window-open-keys = Ctrl+O: Otvoriť súbor
window-save-keys = Ctrl+S, Ctrl+Shift+S: Uložiť, uložiť ako
window-export-keys = Ctrl+E: Exportovať obrázok
window-common-keys =
    Tab, Enter: Prejsť na ďalší prvok a použiť ho
    Alt+Home: Všetky programy
    Ctrl+Q: Skončiť
window-use-export = Obrázok vytvoríte tlačidlom Exportovať. Ak chcete uložiť samotnú prácu, použite príponu .{ $ending }.
window-encoding = V akom kódovaní je súbor?
window-encoding-question = { $name }, { $cause }. Zvoľte iné kódovanie; vo Windowse je obvyklé { $usual }.
window-picture-ending = Názov obrázka musí mať jednu z prípon: .{ $endings }
window-export-first = Pred ukončením export dokončite alebo zrušte.
