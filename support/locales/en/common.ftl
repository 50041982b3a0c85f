# Words that several screens use.

common-help = Help
common-quit = Quit
common-pause = Pause
