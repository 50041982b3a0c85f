common-help = Nápověda
common-quit = Konec
common-pause = Pauza
