terminal-too-small = Zvětši terminál
terminal-space = Mezerník
terminal-close-help = zavřeš libovolnou klávesou
terminal-scroll-help = ↑↓ posun
terminal-needed-by-robinson = Robinson potřebuje terminál; spusť ho v něm bez přesměrování výstupu, nebo přidej --window
