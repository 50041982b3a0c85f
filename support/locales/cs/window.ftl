window-greeting = Co si zahrajeme?
window-tagline = Klasické programy z českých a slovenských zkoušek z programování, pro hraní i pro poučení.
window-home = Všechny programy
window-language = Jazyk
window-light = Světlé barvy
window-dark = Tmavé barvy
window-help = Nápověda
window-close = Zavřít
window-cancel = Zrušit
window-undo = Zpět
window-redo = Znovu
window-restart = Od začátku
window-pause = Pozastavit
window-play-again = Hrát znovu
window-speed = Rychlost
window-step = Krok
window-new = Nový
window-fewer = { $name }: méně
window-more = { $name }: více
window-canvas = Kreslicí plocha
window-zoom-in = Přiblížit
window-zoom-out = Oddálit
window-fit = Ukázat vše
window-zoom-to-draw = Chcete-li kreslit, přibližte pohled
window-open = Otevřít
window-open-file = Otevřít soubor
window-save = Uložit
window-save-as = Uložit jako
window-saved = Soubor { $name } je uložen
window-opening = Otevírá se { $name }…
window-saving = Ukládá se { $name }…
window-working = Okamžik…
window-export = Exportovat
window-export-as = Exportovat jako
window-edited = { $name } (upraveno)
window-not-saved = neuloženo
window-unsaved = Uložit práci?
window-unsaved-file = Pokud změny v souboru { $name } neuložíte, přijdete o ně.
window-unsaved-work = Vaše práce zatím není v žádném souboru. Pokud ji neuložíte, přijdete o ni.
window-discard = Neukládat
window-path = Název souboru nebo cesta
window-folder-up = O složku výš
window-folder-empty = Žádné takové soubory tu nejsou
window-no-file = Soubor { $name } neexistuje.
window-exists = Soubor { $name } už existuje. Nahradit ho?
window-replace = Nahradit
window-system-dialog = Systémový dialog
window-system-gave-none = Systémový dialog nevrátil žádný soubor. Vyberte ho zde, nebo napište cestu.
window-drop = Puštěním soubor otevřete
window-drop-where = Otevřete program, do kterého { $name } patří, a pusťte soubor tam.
window-view-keys =
    Kolečko, { $closer }, { $out }: Přiblížit a oddálit
    Pravé tlačítko, šipky: Posunout pohled
    F: Ukázat vše
window-undo-keys = Ctrl+Z, Ctrl+Y: Zpět, znovu
window-open-keys = Ctrl+O: Otevřít soubor
window-save-keys = Ctrl+S, Ctrl+Shift+S: Uložit, uložit jako
window-export-keys = Ctrl+E: Exportovat obrázek
window-common-keys =
    Tab, Enter: Přejít na další prvek a použít ho
    Alt+Home: Všechny programy
    Ctrl+Q: Skončit
window-use-export = Obrázek vytvoříte tlačítkem Exportovat. Chcete-li uložit samotnou práci, použijte příponu .{ $ending }.
window-encoding = V jakém kódování soubor je?
window-encoding-question = { $name }, { $cause }. Zvolte jiné kódování; ve Windows je obvyklé { $usual }.
window-picture-ending = Název obrázku musí mít jednu z přípon: .{ $endings }
window-export-first = Před ukončením export dokončete, nebo zrušte.
