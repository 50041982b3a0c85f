window-ring-title = Turtle ring
window-ring-blurb = Untangle the turtles, then let them chase each other.
window-ring-help =
    Each turtle is linked to the next, and the last to the first. Drag them until no two links cross, or start a chase, in which each walks towards its neighbour.
    Double click, A: Add a turtle
    Right click, Delete: Remove a turtle
    T, arrows: Choose the next turtle, and move it
    Space, R: Start or pause the chase, and end it
    N, P: Shuffle the turtles, or set them in a polygon
window-ring-file = ring
window-ring-crossings = Crossings
window-ring-turtles = Turtles
window-ring-chase = Chase
window-ring-back = End the chase
window-ring-shuffle = Shuffle
window-ring-polygon = Polygon
window-ring-untangled = Untangled!
window-ring-no-crossings = No two links cross.
window-ring-harder = A harder ring
window-ring-aim = Drag the turtles until no two links cross.
