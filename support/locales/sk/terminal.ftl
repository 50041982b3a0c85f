terminal-too-small = Zväčši terminál
terminal-space = Medzerník
terminal-close-help = Zavrieť
terminal-scroll-help = Posun
terminal-needed-by-robinson = Robinson potrebuje terminál; spusti ho v ňom bez presmerovania výstupu alebo pridaj --window
