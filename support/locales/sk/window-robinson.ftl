window-robinson-blurb = Skáčte po miznúcich ostrovoch a pozor na žraloky.
window-robinson-help =
    Doveďte Robinsona k Robinsonke suchou nohou. Zelené ostrovy sa nepotápajú. Piesočné sa zmenšujú a pred potopením sa trasú. Čím svetlejšia voda, tým skôr sa ostrov vynorí.
    Šípky, WASD, kliknutie: Skočiť na susedné políčko
    P: Pozastaviť
    R: Od začiatku
    Enter: Pokračovať po pauze alebo po kole
    Esc: Opustiť hru
window-robinson-own-map = Vlastná mapa
window-robinson-aim = Doskáčte šípkami k Robinsonke.
window-robinson-start = Začať
