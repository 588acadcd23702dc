## What is wrong with one game of a file. $detail is the file's own text, or a limit.

fault-on-line = line { $line }: { $cause }
fault-in-variation = { $cause }. The rest of that variation is left out.
fault-move = move { $move } cannot be played. { $cause }.
fault-start = impossible set-up: { $cause }
flaw-text-outside-games = text outside any game is left out
flaw-open-comment = a comment is opened with {"{"} and never closed
flaw-open-variation = a variation is opened with ( and never closed
flaw-open-game = the game is opened with ( and never closed
flaw-stray-bracket = a variation is closed with ) but was never opened
flaw-early-variation = a variation stands before any move
flaw-lost-variation = the variation { $detail } starts from no known position, and is left out
flaw-lost-comment = { $detail } belongs to no move, and is left out
flaw-lost-property = the property { $detail } of a move is left out
flaw-two-results = the Result tag disagrees with the moves, which end with { $detail }
flaw-unknown-variant = the variant "{ $detail }" is not one that Sanqi plays
flaw-stale-castling = the castling right '{ $detail }' is impossible, and is left out
flaw-missing-turn = the FEN does not say whose turn it is; the first move decides
flaw-shared-point = impossible set-up: two pieces stand on one point
flaw-late-set-up = stones are added or removed in mid-game; the rest of that line is left out
flaw-not-square = the size { $detail } is not a square board's
flaw-not-stone = { $detail } is not a stone such as 8,8,0
flaw-not-point = { $detail } is not a move such as h8
flaw-not-coordinates = { $detail } is not written in coordinates
flaw-not-digits = the field { $detail } is not made of groups of four digits
flaw-not-all-pieces = the field binit does not have 32 points
flaw-not-drawing = { $detail } is no colour or point of a drawing
flaw-not-result = { $detail } is not a result
flaw-not-decision = { $detail } is not a decision
flaw-unfit-opening = the opening rule { $detail } cannot be used with this game, board or set-up
flaw-broken-opening = the opening rule does not allow { $detail }; play is free from there
flaw-later-parent = move { $detail } of the list follows a move that comes later
flaw-short-header = the file ends inside its { $detail } header
flaw-cut-short = the file ends in the middle of a game
flaw-cut-comment = the file ends in the middle of a comment
flaw-too-many-moves = a game may have at most { $detail } moves in all its variations
flaw-too-many-plies = a line may have at most { $detail } plies
flaw-syntax = the text is damaged ({ $detail })

## Why a file cannot be read or written

disk-not-found = there is no such file or folder
disk-not-allowed = permission is denied
disk-full = the disk is full
disk-protected = it is write-protected
disk-own = Sanqi keeps its own games or settings under that name
disk-exists = it exists already
disk-device = it is a device or a pipe, not a file
disk-changed = it has changed since it was read, so it is left as it is
disk-would-lose-bad-games = it is left as it is, because replacing it would lose its bad games
disk-would-lose-other-games = it is left as it is, because replacing it would lose its other games
disk-would-lose-unread = it is left as it is, because replacing it would lose what could not be read
disk-would-lose-unheld = it is left as it is, because replacing it would lose what this format cannot hold
disk-is-folder = it is a folder
unread-no-game = it holds no game in any format that Sanqi reads
unread-too-large = it holds more than { $most } MiB in one piece, which is the limit
unread-newer = it is from a newer Sanqi: its format has version { $found }, and this program reads up to { $most }
unwritten-read-only = Sanqi reads .{ $format } files, but does not write them
unwritten-game = a .{ $format } file cannot hold { $game }
unwritten-second-game = a .{ $format } file cannot hold more than one game
unwritten-set-up = a .{ $format } file cannot hold a game that starts from set-up stones
unwritten-pass = a .{ $format } file cannot hold a pass or a null move
unwritten-other = a .{ $format } file cannot hold this game

## What a format has no room for

loss-break = {", "}
loss-moves = moves
loss-variations = variations
loss-comments = comments
loss-marks = move marks
loss-drawings = arrows and circles
loss-labels = labels on the board
loss-tags = tags
loss-result = the result
loss-rule = the rule
loss-opening = the choices of the opening rule
loss-size = the board's size
loss-clocks = the clocks
loss-appraisals = the engine's scores
loss-characters = some characters of the text, which were replaced by like ones
