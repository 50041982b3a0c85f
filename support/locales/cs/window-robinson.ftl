window-robinson-blurb = Skákejte po mizejících ostrovech a pozor na žraloky.
window-robinson-help =
    Doveďte Robinsona k Robinsonce suchou nohou. Zelené ostrovy se nepotápějí. Písečné se zmenšují a před potopením se třesou. Čím světlejší voda, tím dřív se ostrov vynoří.
    Šipky, WASD, kliknutí: Skočit na sousední políčko
    P: Pozastavit
    R: Od začátku
    Enter: Pokračovat po pauze nebo po kole
    Esc: Opustit hru
window-robinson-own-map = Vlastní mapa
window-robinson-aim = Doskákejte šipkami k Robinsonce.
window-robinson-start = Začít
