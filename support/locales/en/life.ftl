# Life's words that the terminal and the window share.

life-generation = Generation
life-population = Population
life-births = Births
life-deaths = Deaths
life-untitled = Untitled
life-per-second = { $count } gen/s
life-leap = step { $size }
life-full-speed = full speed

life-extinct = Extinct since generation { $since }
life-still = Still since generation { $since }
life-oscillator = Oscillator of period { $period } since generation { $since }
life-spaceship = Spaceship of period { $period } since generation { $since }, moving { $way }
life-settled = Settled since generation { $since }, with ships that escape
life-left = { $by } left
life-right = { $by } right
life-up = { $by } up
life-down = { $by } down
life-stopped = Stopped. { $outcome }
life-last-generation = No generation past 2^120 can be reached
life-out-of-memory = The pattern needs more than the { $mebibytes } MiB allowed; --memory gives it more
life-timeline-start = Nothing earlier is kept: the pattern starts or was edited here
life-bad-generation = Write a whole number up to 2^120, such as 1000, 1e9, 2^40 or +50

life-plane = unbounded plane
life-edges-dead = dead edges
life-edges-torus = torus
life-edges-shifted-torus = shifted torus
life-edges-klein = Klein bottle
life-edges-cross = cross-surface
life-edges-sphere = sphere

life-cell-off-board = The cell at { $place } lies off the { $size } board
life-cells-off-board = { $outside } of { $total } cells would lie off the { $size } board
life-too-far = Cells must lie within 2^122 of the origin
life-area-too-large = The area is too large for that; zoom in or select less
life-no-selection = Select some of the board first
life-made-for = This pattern is made for { $rule }

life-rule-unknown = This is no two-state rule; write birth and survival counts, as in B3/S23
life-rule-count = { $count } is not a neighbour count: a cell has { $neighbours } neighbours
life-rule-letter = { $letter } is no arrangement of { $count } neighbours
life-rule-letters-need-moore = Letters cannot be combined with the V or H neighbourhood
life-rule-map = MAP must be followed by 86, 22 or 6 base64 characters
life-rule-states = The rule has { $count } states, and Hravo runs two-state rules
life-rule-one-dimensional = The rule is one-dimensional, and Hravo runs two-dimensional rules
life-grid-syntax = A board is P, T, K, C or S and a size, as in :T30,20
life-grid-too-large = A side may have at most { $most } cells
life-grid-endless = Only a plane or an unshifted torus may have an endless side
life-grid-not-square = A sphere must be square
life-grid-two-shifts = Only one axis may be shifted
life-grid-misplaced-shift = Only a torus, or the twisted axis of a Klein bottle, may be shifted
life-grid-misplaced-twist = Only one axis of a Klein bottle may be twisted with *

life-no-such-file = there is no such file or built-in pattern
life-gzip-damaged = the gzip data is damaged or cut short
life-gzip-too-large = it unpacks to more than the limit of { $limit }
life-unknown-ending = the name must end in .rle, .cells or .mc (each also with .gz), .png or .gif
life-too-large-for-format = the pattern is too large for this format; macrocell (.mc) can hold it
life-losses = This format does not keep: { $lost }
life-loss-rule = the rule
life-loss-board = the board
life-loss-position = the position
life-loss-generation = the generation
life-malformed = line { $line }, column { $column }: { $fault }
life-file-empty = there is no pattern here
life-file-rule = cannot run the rule { $rule }. { $cause }
life-file-header = the header should read like "x = 3, y = 3, rule = B3/S23"
life-file-rle = { $found } does not belong in RLE, which has counts, b (dead), o (alive), $ and !
life-file-picture = { $found } does not belong in a picture of . (dead) and O or * (alive)
life-file-state = state { $state } does not exist in a two-state rule
life-file-wall = LifeHistory's state 6 is a wall, which no two-state rule has
life-file-count = a count must be 1 or more and be followed by b, o or $
life-file-coordinates = two whole numbers should stand here
life-file-generation = the generation should be a whole number, at most 2^120
life-file-too-many-cells = there are more cells than this format can be read with; macrocell (.mc) holds more
life-file-too-many-nodes = the pattern has too many distinct parts, or they lie too far apart
life-file-too-many-notes = there are too many comments
life-file-node = a node is an 8x8 picture, or a level and the numbers of four earlier nodes
life-file-undefined-node = node { $node } is not defined before this line
life-file-node-level = node { $node } is not one level below this one
