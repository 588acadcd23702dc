## My games

tab-library = My games
shortcut-library = My games
library-search = Search players and events
library-game = Game
library-any-game = All games
library-result = Result
library-any-result = Any result
library-own-win = I won
library-own-loss = I lost
library-first-wins = First side won
library-second-wins = Second side won
library-unfinished = Unfinished
library-from = From date
library-to = To date
library-date-help = A year, a month or a day: 2024, 2024-05 or 2024-05-31
library-origin = Source
library-any-origin = Any source
library-origin-played = Played here
library-origin-imported = Imported
library-order = Order
library-order-date = Latest played
library-order-added = Latest added
library-clear = Clear the filters
library-count = { $count ->
    [one] 1 game
   *[other] { $shown } games
}
library-matches = { $shown } of { $total }
library-selected = { $shown } games selected
library-length = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
library-stones = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
library-score-win = Won
library-score-draw = Drawn
library-score-loss = Lost
library-open = Open
library-delete = Delete
library-deleted = { $count ->
    [one] 1 game deleted
   *[other] { $shown } games deleted
}
library-undo = Undo
library-levels = Results by level
library-levels-empty = Finish a game against the computer, and your score at each level shows here.
library-level-score = { $wins }W · { $draws }D · { $losses }L
library-level-spoken = Level { $number }: { $wins } won, { $draws } drawn, { $losses } lost

## When the list is empty

library-empty-title = No games yet
library-empty-body = Every game that you play is kept here. You can also import PGN, XQF, SGF and other game files.
library-play = Play a game
library-none-title = No game matches
library-none-body = Try fewer words, or other filters.
library-fault-title = My games cannot be opened
library-fault-body = { $cause }. The file, in { $folder }, is left as it is.
library-retry = Try again
library-start-anew = Keep it and start a new list
library-kept-as = The damaged file is kept as { $file }

## Importing and exporting

library-import = Import…
library-export = Export the list…
library-export-selected = Export…
library-export-title = Export { $count ->
    [one] 1 game
   *[other] { $shown } games
}
library-as-pgn = PGN holds chess and xiangqi games. Most programs read it.
library-as-sgf = SGF holds gomoku games.
library-as-ron = All three games in full, for a backup. Only Sanqi reads it.
library-pasted = Pasted games
library-importing = Importing { $file }: { $shown } games read
library-exporting = Exporting to { $file }: { $shown } games
library-cancelled = Cancelled
library-added = { $count ->
    [0] No new games
    [one] 1 game added
   *[other] { $shown } games added
}
library-duplicates = { $shown } already here
library-bad = { $shown } could not be read
library-from-explorer = From the explorer
library-expands = it expands to over { $most } MiB, and to over { $times } times its size. Unpack it first
library-import-failed = Cannot import { $file }: { $cause }
library-details = Details
library-report = What was left out
library-problem-game = Game { $number } is left out
library-problem-part = Game { $number } is imported
library-more-problems = And { $shown } more
library-exported = { $count ->
    [one] 1 game
   *[other] { $shown } games
} exported to { $file }
library-not-exported = { $shown } left out: { $cause }
library-losses = This format has no room for: { $losses }
library-export-failed = Cannot export to { $file }: { $cause }

## What can go wrong with the library

library-failed = My games: { $cause }
library-newer = { $file } is from a newer Sanqi: it has version { $detail }, and this program reads up to { $most }
library-damaged = { $file } is damaged ({ $detail })
library-locked = { $file } is locked by another program
library-gone = the game is no longer there
library-newer-game = the game was stored by a newer Sanqi
