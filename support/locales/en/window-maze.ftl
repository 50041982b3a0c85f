window-maze-title = Maze
window-maze-blurb = Build a maze and watch the search find the shortest way.
window-maze-help =
    Drag to draw walls, click a wall to remove it, and drag the start S and the goal C. The shortest path follows at once.
    D, E, M: Draw, erase, move the view; Shift swaps the first two
    K, arrows: Show a cursor, and move it
    X, S, C: Put a wall, the start or the goal at the cursor
    Space, F10, R: Watch the search, take one step of it, end it
    N, Ctrl+N: Generate a maze, or start an empty one
window-maze-file = maze
window-maze-steps = Shortest path
window-maze-no-way = none
window-maze-searched = Cells searched
window-maze-distance = Distance reached
window-maze-watch = Watch the search
window-maze-stop = Hide the search
window-maze-show-path = Show the path
window-maze-moves = Steps
window-maze-diagonal = Diagonal too
window-maze-straight = Straight only
window-maze-tool = Tool
window-maze-draw = Draw walls
window-maze-erase = Erase walls
window-maze-pan = Move the view
window-maze-new = New maze
window-maze-size = Size
window-maze-columns = Columns
window-maze-rows = Rows
window-maze-generate = Generate
window-maze-empty = Empty
window-maze-place = { $file }, line { $line }, column { $column }: { $fault }
window-maze-missing = the maze ends here and has no { $marker }; put one on a floor cell
window-maze-repeated = there is already a letter { $marker } on line { $line }; keep only one
window-maze-unknown = “{ $found }” is no part of a maze; use X or # for a wall, a space for floor, S for the start and C for the goal
window-maze-too-large = The window takes mazes of up to { $most } cells. Solve a larger one with “hravo maze FILE”.
