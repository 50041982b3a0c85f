window-studio-title = Turtle studio
window-studio-blurb = Write a program and watch the turtle draw it as you type.
window-studio-help =
    Type commands on the left, and the turtle draws them on the right. It starts in the middle, facing up, and understands English, Czech and Slovak.
    forward 100, back 100: Walk so many steps
    left 90, right 90: Turn by so many degrees
    repeat 4 … end: Do the commands in between four times; repcount counts the rounds
    penup, pendown, home: Stop drawing, draw again, return to the start
    setpencolor red, setpensize 3: Change the pen
    to square :side … end: Teach a new command
    if :side > 5 … else … end: Decide; stop leaves a command early
    random 10: A number from 0 to 9
    F5, F10, Ctrl+Enter: Run slowly, take one step, skip to the end
    Esc: Leave the editor, so that plain keys move the view
window-studio-file = turtle
window-studio-hint = repeat 4 forward 100 left 90 end
window-studio-run = Run slowly
window-studio-finish = Skip to the end
window-studio-examples = Examples
window-studio-roll = Other random numbers
window-studio-lines = Lines drawn: { $count }
window-studio-problem = Line { $line }: { $message }
window-studio-too-long = This program is too long to edit here.
window-studio-mend-first = The program has an error. Mend it, and then export.
