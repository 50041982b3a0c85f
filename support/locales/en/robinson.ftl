robinson-name = Robinson
robinson-rules = Hop from island to island and reach Robinsonka. If Robinson steps into the sea, or his island goes under, the sharks get him.
robinson-level = Level { $number }/{ $count }: { $name }
robinson-level-1 = The lagoon
robinson-level-2 = Stepping stones
robinson-level-3 = The atoll
robinson-level-4 = Two channels
robinson-level-5 = The short cut
robinson-level-6 = The sea serpent
robinson-level-7 = Broken reef
robinson-level-8 = Shark bay
robinson-score = { $time } · { $hops ->
    [one] { $hops } hop
   *[other] { $hops } hops
}
robinson-attempt = attempt { $number }

robinson-paused = Paused
robinson-won = Robinson has reached Robinsonka!
robinson-completed = That was the last level. In all: { $score }
robinson-lost = The sharks got him!
robinson-drowned = Robinson stepped into the sea.
robinson-went-under = His island went under.

robinson-hop = Hop
robinson-restart = Restart
robinson-resume = Resume
robinson-next-level = Next level
robinson-play-again = Play again
robinson-try-again = Try again
robinson-proceed = Resume, try again or go to the next level

robinson-legend-people = Robinson and Robinsonka
robinson-legend-firm = Firm land, which never sinks
robinson-legend-island = A sinking island; the last shade still carries him
robinson-legend-shoal = Sea; the lighter it is, the sooner an island comes up
robinson-legend-deep = Deep sea, where nothing comes up

robinson-map = { $file }, line { $line }, column { $column }: { $fault }
robinson-map-header = a map starts with four numbers, M N VYS SIR: its rows and columns, and the height and width of a field, such as 7 13 3 6
robinson-map-size = { $name } is { $found }; it must be from 1 to { $most }
robinson-map-symbol = “{ $found }” is no kind of field; write + ! * . or a digit from 1 to 9, then the row and the column
robinson-map-number = “{ $found }” is no row or column; write a whole number
robinson-map-incomplete = this field lacks its row or column; write all three, such as * 2 5
robinson-map-row = row { $found } is off the board, whose rows count from 1 to { $most }
robinson-map-column = column { $found } is off the board, whose columns count from 1 to { $most }
robinson-map-conflict = line { $earlier } already makes this field something else; keep one of the two
robinson-map-second = there is already a { $symbol } on line { $earlier }; keep one of the two
robinson-map-no-start = the map ends with no start; add Robinson’s island as + ROW COLUMN
robinson-map-no-goal = the map ends with no goal; add Robinsonka’s island as ! ROW COLUMN
robinson-map-no-route = no route leads to this goal; remove one of the “.” fields that cut it off
