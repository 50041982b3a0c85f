terminal-too-small = Zvětši terminál
terminal-space = Mezerník
terminal-close-help = Zavřít
terminal-scroll-help = Posun
terminal-needed-by-robinson = Robinson potřebuje terminál; spusť ho v něm bez přesměrování výstupu, nebo přidej --window
