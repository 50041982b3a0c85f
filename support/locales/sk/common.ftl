common-help = Pomocník
common-quit = Koniec
common-pause = Pauza
