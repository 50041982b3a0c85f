terminal-too-small = Enlarge the terminal
terminal-space = Space
terminal-close-help = Close
terminal-scroll-help = Scroll
terminal-needed-by-robinson = Robinson needs a terminal; start it in one without redirecting its output, or add --window
