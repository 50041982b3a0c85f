frogs-title = Frogs
frogs-blurb = Put the frogs in order, in as few jumps as you can.
frogs-help =
    Put the frogs in ascending order, with the last stone free. Click a frog, and it jumps to the free stone if that is next to it or just beyond one other frog.
    1 to 9: Make that frog jump
    H: Hint
    S: Show the solution, or stop it
    R: Restart
    N: New game
frogs-moves = Moves
frogs-fewest = Fewest possible
frogs-hint = Hint
frogs-solve = Show solution
frogs-new = New game
frogs-count = Frogs
frogs-won = Sorted!
frogs-perfect = Perfect!
frogs-won-in = Your moves: { $moves }. The fewest possible: { $fewest }.
frogs-won-shortest =
    { $moves ->
        [one] One move, and there is no shorter way.
       *[other] { $moves } moves, and there is no shorter way.
    }
frogs-art-trouble = The built-in art stands in: { $cause }
frogs-art-missing = { $file } is missing
frogs-art-damaged = { $file } is damaged, or is no BMP picture
frogs-art-too-large = { $file } is past the limit of { $most } pixels each way
