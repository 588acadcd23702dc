## The built-in levels

level-1 = 啟蒙
level-2 = 入門
level-3 = 初學
level-4 = 休閒
level-5 = 業餘初級
level-6 = 業餘中級
level-7 = 業餘高級
level-8 = 高手
level-9 = 大師
level-91 = 資深大師
level-92 = 特級大師
level-10 = 全力
level-rating = 約 { $rating } 分
level-rating-floor = { $rating } 分以上
level-rating-chess = Elo 等級分，由與限定棋力的 Stockfish 對弈得出，與棋手的實際等級分可能相差幾百分。
level-rating-xiangqi = 粗略的 Elo 等級分，僅由各級別之間的對局得出。它反映級別之間的差距，並非官方等級分。
level-rating-gomoku = { level-rating-xiangqi }

## Engines that fail

engine-error-launch = 無法啟動引擎：{ $detail }
engine-error-crashed = 引擎已停止執行（{ $detail }）
engine-error-silent = 引擎未能及時回應「{ $detail }」
engine-error-flood = 引擎輸出的一行內容過長
engine-error-illegal-move = 引擎走了不合規則的一步：{ $detail }
engine-error-unsupported = 引擎不支援這種棋（{ $detail }）
engine-error-unknown-option = 引擎沒有名為「{ $detail }」的選項
engine-error-reported = 引擎回報了錯誤：{ $detail }
engine-error-interrupted = 引擎尚未想好就被中止了
engine-error-no-move = 已無棋可走
