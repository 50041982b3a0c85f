common-help = Nápověda
common-quit = Konec
common-pause = Pauza
common-steps = { $count ->
    [one] { $count } krok
    [few] { $count } kroky
   *[other] { $count } kroků
}
