## What is wrong with a set-up

setup-piece = 棋子
setup-fixed-size = 這種棋只有一種棋盤大小
setup-other-game = 這是另一種棋的局面
setup-empty-fen = FEN 是空的
setup-rank-count = FEN 有 { $found } 橫列，但棋盤有 { $expected } 橫列
setup-rank-length = FEN 中的「{ $rank }」佔 { $found } 格，但棋盤每橫列有 { $expected } 格
setup-unknown-piece = FEN 中的「{ $detail }」不是這種棋的棋子
setup-missing-turn = FEN 沒有寫明輪到哪一方走
setup-bad-field = FEN 中的「{ $detail }」不應出現在這個位置
setup-king-count = { $found ->
    [0] { $side }缺少{ $piece }
   *[other] { $side }有 { $found } 個{ $piece }，但只能有一個
}
setup-too-many = { $side }有 { $found } 個{ $piece }，但最多只能有 { $most } 個
setup-unreachable = { $side }的{ $piece }不可能走到 { $point }
setup-kings-touch = 兩個國王不能相鄰
setup-generals-face = 將帥不能照面
setup-waiting-in-check = { $detail }正被將軍，卻輪到對方走
setup-impossible-check = 一步棋不可能同時用兩個以上的棋子將軍
setup-castling-pieces = 易位權「{ $detail }」所需的國王和城堡不在原位
setup-castling-960 = 易位權「{ $detail }」只在 Chess960 中才可能
setup-en-passant = 不可能有兵剛剛越過 { $detail }
setup-board-size = 五子棋盤是 9 到 20 路，不能是 { $detail } 路
setup-bad-point = 「{ $detail }」不是棋盤上的點
setup-two-stones = { $detail } 上有兩枚棋子
setup-both-have-five = 雙方都已經連成五子
