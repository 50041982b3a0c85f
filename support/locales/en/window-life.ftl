window-life-title = Life
window-life-blurb = Draw cells, let them live, and see what they become.
window-life-help =
    In each generation, a cell survives with 2 or 3 live neighbours, and one is born with 3. Drag to draw, or pick a pattern: a click opens it, and its plus adds it to the board.
    Enter: Run or pause
    Space, Backspace: One generation on, or back; Shift+Space goes on by the speed’s step
    +, −: Faster, slower
    G, Ctrl+R: Go to a generation, or back to the start
    D, E, S, M: Draw, erase, select, move the view
    Ctrl+C, Ctrl+X, Ctrl+V: Copy, cut and paste as RLE
    R, X, Y: Rotate or flip what is selected or being placed; arrows move it
    Ctrl+A, Esc: Select all, or nothing
    Delete, Shift+Delete: Erase the selection, or all else
    Ctrl+5, Ctrl+N: Fill at random, start anew
    K, C: Show a cursor for the arrows, and flip its cell
    T, L, B, P: Follow the pattern, grid lines, colours, side panel
    O, U, N, I: Patterns, rule, census, notes
window-life-file = pattern
window-life-run = Run
window-life-reset = Back to the start
window-life-step-back = Step back
window-life-timeline = Timeline
window-life-go = Go to a generation
window-life-go-hint = Generation: 1000, 2^40 or +50
window-life-going = going to { $generation }…
window-life-auto-pause = Pause at the outcome
window-life-auto-pause-tip = Pauses once the pattern dies out, stands still, repeats or settles. A spaceship flies on.
window-life-begin = Draw some cells or pick a pattern, and press Run.

window-life-draw = Draw
window-life-erase = Erase
window-life-select = Select and move
window-life-pan = Move the view
window-life-paste = Paste
window-life-fill = Fill at random
window-life-new = New pattern
window-life-follow = Follow the pattern
window-life-lines = Grid lines
window-life-colours = Births and deaths in colour
window-life-panel = Side panel
window-life-rotate = Rotate
window-life-flip-across = Flip left and right
window-life-flip-down = Flip top and bottom
window-life-copy = Copy
window-life-cut = Cut
window-life-delete = Delete
window-life-deselect = Let go
window-life-copied = Copied as RLE
window-life-too-large-to-copy = That is too large for RLE. Select less, or save it as .mc.
window-life-cannot-paste = The clipboard holds no pattern: { $cause }
window-life-click-to-place = Click to place it
window-life-drop-them = Go on without them
window-life-use-rule = Switch to that

window-life-patterns = Patterns
window-life-search = Search the patterns
window-life-none-found = No built-in pattern matches. Open or paste any other.
window-life-open-or-add = A click opens it. Its plus, or a drag, adds it to the board.
window-life-place = Add to the board: { $name }

window-life-rule = Rule
window-life-rule-text = Rule, such as B36/S23
window-life-named-rules = Named rules
window-life-born = Born with so many neighbours
window-life-survives = Survives with so many
window-life-no-counts = This rule looks at where the neighbours are, not only at how many.
window-life-board = Board
window-life-size = Size, such as 80x50
window-life-bad-size = Write a width and a height, such as 80x50
window-life-density = Random fill

window-life-census = Census
window-life-what-is-left = What is left?
window-life-census-empty = There is nothing on the board.
window-life-census-running = Pause to see which objects are on the board.
window-life-census-counting = Counting the objects…
window-life-still = still life
window-life-oscillator = oscillator, period { $period }
window-life-spaceship = spaceship, period { $period }
window-life-unclassified = unclassified
window-life-unsettled = no period found, or too large

window-life-notes = Notes
window-life-name = Name
window-life-author = Found by
window-life-comments = Comments

window-life-frames = frames
window-life-every = step
window-life-write = Write
window-life-filming = Writing { $name }: { $percent }%
window-life-still-filming = The last GIF is still being written. Wait for it, or cancel it.
