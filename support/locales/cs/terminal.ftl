terminal-too-small = Zvětšete terminál
terminal-space = Mezerník
terminal-close-help = Zavřít
terminal-scroll-help = Posun
terminal-needed-by-robinson = Robinson potřebuje terminál; spusťte ho v něm bez přesměrování výstupu, nebo přidejte --window
