window-greeting = What shall we play?
window-tagline = Classic programs from Czech and Slovak programming exams, to play with and to learn from.
window-home = All programs
window-language = Language
window-light = Light colours
window-dark = Dark colours
window-help = Help
window-close = Close
window-cancel = Cancel
window-undo = Undo
window-redo = Redo
window-restart = Restart
window-pause = Pause
window-play-again = Play again
window-speed = Speed
window-step = Step
window-new = New
window-fewer = { $name }: fewer
window-more = { $name }: more
window-canvas = Drawing area
window-zoom-in = Zoom in
window-zoom-out = Zoom out
window-fit = Show everything
window-zoom-to-draw = Zoom in to draw
window-open = Open
window-open-file = Open a file
window-save = Save
window-save-as = Save as
window-saved = Saved { $name }
window-opening = Opening { $name }…
window-saving = Saving { $name }…
window-working = One moment…
window-export = Export
window-export-as = Export as
window-edited = { $name } (edited)
window-not-saved = not saved
window-unsaved = Save your work?
window-unsaved-file = Your changes to { $name } will be lost unless you save them.
window-unsaved-work = What you have made here is in no file yet, and will be lost unless you save it.
window-discard = Don’t save
window-path = File name or path
window-folder-up = Parent folder
window-folder-empty = No files of this kind here
window-no-file = There is no file { $name }.
window-exists = { $name } already exists. Replace it?
window-replace = Replace
window-system-dialog = System dialog
window-system-gave-none = The system’s dialog gave no file. Pick one here, or type its path.
window-drop = Drop the file to open it
window-drop-where = Open the program that { $name } is for, and drop it there.
window-view-keys =
    Wheel, { $closer }, { $out }: Zoom
    Right-drag, arrows: Move the view
    F: Show everything
window-undo-keys = Ctrl+Z, Ctrl+Y: Undo, redo
window-open-keys = Ctrl+O: Open a file
window-save-keys = Ctrl+S, Ctrl+Shift+S: Save, save as
window-export-keys = Ctrl+E: Export a picture
window-common-keys =
    Tab, Enter: Go from control to control, and use one
    Alt+Home: All programs
    Ctrl+Q: Quit
window-use-export = Pictures are made with Export. To save the work itself, name the file .{ $ending }.
window-encoding = Which encoding is it in?
window-encoding-question = { $name }, { $cause }. Choose another encoding; Windows usually writes { $usual }.
window-picture-ending = A picture’s name must end in one of: .{ $endings }
window-export-first = Finish or cancel the export before you quit.
