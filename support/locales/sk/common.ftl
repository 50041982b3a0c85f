common-help = Pomocník
common-quit = Koniec
common-pause = Pauza
common-steps = { $count ->
    [one] { $count } krok
    [few] { $count } kroky
   *[other] { $count } krokov
}
