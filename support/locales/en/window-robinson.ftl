window-robinson-blurb = Hop across sinking islands, and mind the sharks.
window-robinson-help =
    Lead Robinson to Robinsonka without getting his feet wet. Green islands never sink. Sandy ones shrink, and tremble before they go under. The lighter the water, the sooner an island comes up.
    Arrows, WASD, click: Hop to a neighbouring field
    P: Pause
    R: Restart
    Enter: Go on after a pause or a round
    Esc: Leave the game
window-robinson-own-map = Your own map
window-robinson-aim = Reach Robinsonka with the arrow keys.
window-robinson-start = Start
