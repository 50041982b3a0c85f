## Errors in a program. A second line is advice, shown where there is no word to suggest.

turtle-did-you-mean = did you mean “{ $word }”?
turtle-unknown-command =
    unknown command “{ $word }”
    a command of your own is defined with “to name … end”
turtle-unknown-value = “{ $word }” is not a number, a parameter or a colour
turtle-unknown-parameter =
    there is no parameter “{ $word }” here
    parameters follow the procedure’s name, as in “to square :side”
turtle-bad-number =
    cannot read “{ $word }” as a number
    write numbers like 1500 or 1.5, with a space after them
turtle-ambiguous-number =
    the comma in “{ $word }” could set off decimals or thousands
    write { $decimal } or { $whole }
turtle-colon-division =
    a colon does not divide here
    divide with a slash, as in “360 / 5”
turtle-unit =
    “{ $word }” is not written after a number
    leave it out; the number alone is enough
turtle-stray-comma =
    a comma does not belong here
    only spaces or line ends part commands and values
turtle-foreign-comment =
    “{ $word }” starts no comment here
    start a comment with “;”
turtle-expected-command = expected a command, but found “{ $word }”
turtle-loose-minus =
    this minus starts a new value, which no command takes
    to subtract, put a space after the minus too
turtle-missing-value = “{ $word }” needs a value after it
turtle-missing-arguments =
    “{ $word }” needs { $count ->
        [one] a value
       *[other] { $count } values
    } after it
turtle-chained-comparison =
    comparisons cannot be chained
    put one “if” inside another
turtle-bad-mixture =
    a mixed colour is three numbers in brackets
    they are red, green and blue from 0 to 255, as in “setpencolor [255 128 0]”
turtle-missing-end =
    the block “{ $word }” is never closed
    write “end” after its last command
turtle-unclosed = this “{ $word }” is never closed
turtle-unopened = this “{ $word }” closes nothing
turtle-stray-else =
    “{ $word }” belongs to no condition
    write “if … else … end” or “if … [ … ] else [ … ]”
turtle-missing-name = “{ $word }” needs the new procedure’s name after it
turtle-name-taken =
    the name “{ $word }” is already taken
    choose another; case and accents do not tell names apart
turtle-too-many-parameters = a procedure can have at most { $limit } parameters
turtle-defined-after-end =
    “{ $word }” is defined only after the program’s end
    look for one “end” too many
turtle-too-long = the program is longer than the limit of { $limit }
turtle-division-by-zero = division by zero
turtle-overflow = the result is too large a number
turtle-empty-random = “{ $word }” needs a number that is at least 1
turtle-counter-outside-loop = “{ $word }” has a value only while a loop runs
turtle-bad-pen-width = the pen’s size must be from 0 to { $limit }
turtle-too-far = the turtle would go past the limit of { $limit } steps from home
turtle-too-deep =
    calls and loops nest deeper than the limit of { $limit }
    a procedure that calls itself needs an “if” that makes it stop
turtle-too-many-steps =
    the program was stopped at the limit of { $limit } steps
    repeat fewer times, or end the recursion sooner
turtle-too-many-segments =
    the drawing has reached the limit of { $limit } lines
    repeat fewer times, or end the recursion sooner

## Warnings, files and the ring.

turtle-early-end = “{ $word }” on line { $line } ends the program, so the commands after it are not run
turtle-uncalled =
    “{ $word }” is defined but never used
    to run it, write “{ $word }” after its “end”, with a value for each parameter
turtle-warning = warning
turtle-called-here = called from here
turtle-nothing-drawn = The program draws nothing.
turtle-no-program = there is no subor.txt here; name a program’s file, or try --example tree
turtle-unknown-format = cannot save { $file }: a picture’s name must end in .svg or .png
turtle-too-much-ink = so many thick lines take too long to paint; save the drawing as .svg
turtle-ring-summary = Turtles: { $turtles }, crossings: { $crossings }
turtle-ring-needs-output = there is no window to show the ring in; save it with --output ring.svg
