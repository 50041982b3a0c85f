window-ring-title = Želví kruh
window-ring-blurb = Rozmotejte želvy a nechte je, ať se honí.
window-ring-help =
    Každá želva je spojena s následující a poslední s první. Přetahujte je, dokud se spojnice nepřestanou křížit, nebo spusťte honičku, v níž jde každá za svou sousedkou.
    Dvojklik, A: Přidat želvu
    Pravé tlačítko, Delete: Odebrat želvu
    T, šipky: Vybrat další želvu a posunout ji
    Mezerník, R: Spustit či pozastavit honičku, ukončit ji
    N, P: Zamíchat želvy, nebo je postavit do mnohoúhelníku
window-ring-file = kruh
window-ring-crossings = Křížení
window-ring-turtles = Želvy
window-ring-chase = Honička
window-ring-back = Ukončit honičku
window-ring-shuffle = Zamíchat
window-ring-polygon = Mnohoúhelník
window-ring-untangled = Rozmotáno!
window-ring-no-crossings = Žádné dvě spojnice se nekříží.
window-ring-harder = Těžší kruh
window-ring-aim = Přetahujte želvy, dokud se spojnice nepřestanou křížit.
