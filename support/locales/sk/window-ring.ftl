window-ring-title = Korytnačí kruh
window-ring-blurb = Rozmotajte korytnačky a nechajte ich naháňať sa.
window-ring-help =
    Každá korytnačka je spojená s nasledujúcou a posledná s prvou. Presúvajte ich, kým sa spojnice neprestanú krížiť, alebo spustite naháňačku, v ktorej ide každá za svojou susedou.
    Dvojklik, A: Pridať korytnačku
    Pravé tlačidlo, Delete: Odobrať korytnačku
    T, šípky: Vybrať ďalšiu korytnačku a posunúť ju
    Medzerník, R: Spustiť či pozastaviť naháňačku, ukončiť ju
    N, P: Zamiešať korytnačky alebo ich postaviť do mnohouholníka
window-ring-file = kruh
window-ring-crossings = Kríženia
window-ring-turtles = Korytnačky
window-ring-chase = Naháňačka
window-ring-back = Ukončiť naháňačku
window-ring-shuffle = Zamiešať
window-ring-polygon = Mnohouholník
window-ring-untangled = Rozmotané!
window-ring-no-crossings = Žiadne dve spojnice sa nekrížia.
window-ring-harder = Ťažší kruh
window-ring-aim = Presúvajte korytnačky, kým sa spojnice neprestanú krížiť.
