terminal-too-small = Zväčšite terminál
terminal-space = Medzerník
terminal-close-help = Zavrieť
terminal-scroll-help = Posun
terminal-needed-by-robinson = Robinson potrebuje terminál; spustite ho v ňom bez presmerovania výstupu alebo pridajte --window
