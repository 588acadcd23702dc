## What is wrong with a set-up

setup-piece = 棋子
setup-fixed-size = 这种棋只有一种棋盘大小
setup-other-game = 这是另一种棋的局面
setup-empty-fen = FEN 是空的
setup-rank-count = FEN 有 { $found } 行，但棋盘有 { $expected } 行
setup-rank-length = FEN 中的“{ $rank }”占 { $found } 格，但棋盘每行有 { $expected } 格
setup-unknown-piece = FEN 中的“{ $detail }”不是这种棋的棋子
setup-missing-turn = FEN 没有写明轮到哪一方走
setup-bad-field = FEN 中的“{ $detail }”不应出现在这个位置
setup-king-count = { $found ->
    [0] { $side }缺少{ $piece }
   *[other] { $side }有 { $found } 个{ $piece }，但只能有一个
}
setup-too-many = { $side }有 { $found } 个{ $piece }，但最多只能有 { $most } 个
setup-unreachable = { $side }的{ $piece }不可能走到 { $point }
setup-kings-touch = 两个王不能相邻
setup-generals-face = 将帅不能照面
setup-waiting-in-check = { $detail }正被将军，却轮到对方走
setup-impossible-check = 一步棋不可能同时用两个以上的棋子将军
setup-castling-pieces = 易位权“{ $detail }”所需的王和车不在原位
setup-castling-960 = 易位权“{ $detail }”只在 Chess960 中才可能
setup-en-passant = 不可能有兵刚刚越过 { $detail }
setup-board-size = 五子棋盘是 9 到 20 路，不能是 { $detail } 路
setup-bad-point = “{ $detail }”不是棋盘上的点
setup-two-stones = { $detail } 上有两枚棋子
setup-both-have-five = 双方都已经连成五子
