window-studio-title = Želví ateliér
window-studio-blurb = Pište program a želva ho hned kreslí.
window-studio-help =
    Vlevo pište příkazy a želva je vpravo nakreslí. Začíná uprostřed, otočená nahoru, a rozumí česky, slovensky i anglicky.
    dopředu 100, vzad 100: Ujít tolik kroků
    vlevo 90, vpravo 90: Otočit se o tolik stupňů
    opakuj 4 … konec: Provést příkazy mezi nimi čtyřikrát; počítadlo počítá kola
    peronahoru, perodolů, domů: Nekreslit, zase kreslit, vrátit se na začátek
    barva červená, tloušťka 3: Změnit pero
    příkaz čtverec :strana … konec: Naučit želvu nový příkaz
    když :strana > 5 … jinak … konec: Rozhodnout se; „ukonči“ předčasně opustí příkaz
    náhodně 10: Číslo od 0 do 9
    F5, F10, Ctrl+Enter: Spustit pomalu, udělat krok, přeskočit na konec
    Esc: Opustit editor, aby klávesy ovládaly pohled
window-studio-file = želva
window-studio-hint = opakuj 4 dopředu 100 vlevo 90 konec
window-studio-run = Spustit pomalu
window-studio-finish = Na konec
window-studio-examples = Ukázky
window-studio-roll = Jiná náhodná čísla
window-studio-lines = Nakreslených čar: { $count }
window-studio-problem = Řádek { $line }: { $message }
window-studio-too-long = Tento program je na úpravy zde příliš dlouhý.
window-studio-mend-first = V programu je chyba. Opravte ji a pak exportujte.
