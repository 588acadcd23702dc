## The built-in levels

level-1 = 启蒙
level-2 = 入门
level-3 = 初学
level-4 = 休闲
level-5 = 业余初级
level-6 = 业余中级
level-7 = 业余高级
level-8 = 高手
level-9 = 大师
level-91 = 资深大师
level-92 = 特级大师
level-10 = 全力
level-rating = 约 { $rating } 分
level-rating-floor = { $rating } 分以上
level-rating-chess = Elo 等级分，由与限定棋力的 Stockfish 对弈得出，与棋手的实际等级分可能相差几百分。
level-rating-xiangqi = 粗略的 Elo 等级分，仅由各级别之间的对局得出。它反映级别之间的差距，并非官方等级分。
level-rating-gomoku = { level-rating-xiangqi }

## Engines that fail

engine-error-launch = 无法启动引擎：{ $detail }
engine-error-crashed = 引擎已停止运行（{ $detail }）
engine-error-silent = 引擎未能及时回应“{ $detail }”
engine-error-flood = 引擎输出的一行内容过长
engine-error-illegal-move = 引擎走了不合规则的一步：{ $detail }
engine-error-unsupported = 引擎不支持这种棋（{ $detail }）
engine-error-unknown-option = 引擎没有名为“{ $detail }”的选项
engine-error-reported = 引擎报告了错误：{ $detail }
engine-error-interrupted = 引擎尚未想好就被中止了
engine-error-no-move = 已无棋可走
