## What is wrong with a set-up

setup-piece = piece
setup-fixed-size = This game has only one board size
setup-other-game = This set-up is for another game
setup-empty-fen = The FEN is empty
setup-rank-count = The FEN has { $found } ranks, but the board has { $expected }
setup-rank-length = The FEN's rank “{ $rank }” covers { $found } files, but the board has { $expected }
setup-unknown-piece = The FEN has “{ $detail }”, which is no piece of this game
setup-missing-turn = The FEN does not say whose turn it is
setup-bad-field = The FEN cannot have “{ $detail }” where it does
setup-king-count = { $found ->
    [0] { $side } needs a { $piece }
   *[other] { $side } has { $found } { $piece }s, but can have only one
}
setup-too-many = { $side } has { $found } { $piece }s, but can have at most { $most }
setup-unreachable = { $side }'s { $piece } can never stand on { $point }
setup-kings-touch = The kings stand next to each other
setup-generals-face = The generals face each other on an open file
setup-waiting-in-check = { $detail } is in check, but it is the other side's turn
setup-impossible-check = No move can give check with more than two pieces at once
setup-castling-pieces = The castling right “{ $detail }” has no king and rook on their starting squares
setup-castling-960 = The castling right “{ $detail }” is possible only in Chess960
setup-en-passant = No pawn can just have passed { $detail }
setup-board-size = A gomoku board has 9 to 20 lines a side, not { $detail }
setup-bad-point = “{ $detail }” is not a point on the board
setup-two-stones = There are two stones on { $detail }
setup-both-have-five = Both sides already have five in a row
