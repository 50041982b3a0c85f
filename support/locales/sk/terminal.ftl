terminal-too-small = Zväčši terminál
terminal-space = Medzerník
terminal-close-help = zatvoríš ľubovoľným klávesom
terminal-scroll-help = ↑↓ posun
terminal-needed-by-robinson = Robinson potrebuje terminál; spusti ho v ňom bez presmerovania výstupu alebo pridaj --window
