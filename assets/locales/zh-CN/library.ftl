## My games

tab-library = 我的对局
shortcut-library = 我的对局
library-search = 搜索棋手或赛事
library-game = 棋种
library-any-game = 全部棋种
library-result = 结果
library-any-result = 全部结果
library-own-win = 我胜
library-own-loss = 我负
library-first-wins = 先手胜
library-second-wins = 后手胜
library-unfinished = 未下完
library-from = 起始日期
library-to = 截止日期
library-date-help = 可填年、月或日：2024、2024-05 或 2024-05-31
library-origin = 来源
library-any-origin = 全部来源
library-origin-played = 本机对局
library-origin-imported = 导入的棋谱
library-order = 排序
library-order-date = 按对局日期
library-order-added = 按加入时间
library-clear = 清除筛选条件
library-count = 共 { $shown } 局
library-matches = { $shown } / { $total } 局
library-selected = 已选中 { $shown } 局
library-length = { $count } 回合
library-stones = { $count } 手
library-score-win = 胜
library-score-draw = 和
library-score-loss = 负
library-open = 打开
library-delete = 删除
library-deleted = 已删除 { $shown } 局
library-undo = 撤销
library-levels = 各级别战绩
library-levels-empty = 和电脑下完一局后，这里会显示你在各级别的战绩。
library-level-score = { $wins } 胜 { $draws } 和 { $losses } 负
library-level-spoken = { $number } 级：{ $wins } 胜 { $draws } 和 { $losses } 负

## When the list is empty

library-empty-title = 还没有对局
library-empty-body = 你下的每一局棋都会保存在这里，也可以导入 PGN、XQF、SGF 等棋谱文件。
library-play = 开始对局
library-none-title = 没有符合条件的对局
library-none-body = 请减少关键词，或换一换筛选条件。
library-fault-title = 无法打开“我的对局”
library-fault-body = { $cause }。该文件位于 { $folder }，将保持原样。
library-retry = 重试
library-start-anew = 保留原文件，另建新库
library-kept-as = 损坏的文件已保留为 { $file }

## Importing and exporting

library-import = 导入…
library-export = 导出列表…
library-export-selected = 导出…
library-export-title = 导出 { $shown } 局棋
library-as-pgn = PGN 可保存国际象棋和象棋棋谱，多数软件都能读取。
library-as-sgf = SGF 可保存五子棋棋谱。
library-as-ron = 完整保存三种棋，适合备份；只有 Sanqi 能读取。
library-pasted = 粘贴的棋谱
library-importing = 正在导入 { $file }：已读取 { $shown } 局
library-exporting = 正在导出到 { $file }：{ $shown } 局
library-cancelled = 已取消
library-added = 新增 { $shown } 局
library-duplicates = { $shown } 局已存在
library-bad = { $shown } 局无法读取
library-from-explorer = 局面搜索
library-expands = 解压后超过 { $most } MiB，且超过原大小的 { $times } 倍。请先自行解压
library-import-failed = 无法导入 { $file }：{ $cause }
library-details = 详情
library-report = 未能导入的内容
library-problem-game = 第 { $number } 局未导入
library-problem-part = 第 { $number } 局已导入
library-more-problems = 另有 { $shown } 处
library-exported = 已将 { $shown } 局导出到 { $file }
library-not-exported = { $shown } 局未导出：{ $cause }
library-losses = 此格式无法保存：{ $losses }
library-export-failed = 无法导出到 { $file }：{ $cause }

## What can go wrong with the library

library-failed = 我的对局：{ $cause }
library-newer = { $file } 来自更新版本的 Sanqi：版本为 { $detail }，而本程序最高只能读取 { $most }
library-damaged = { $file } 已损坏（{ $detail }）
library-locked = { $file } 被其他程序锁定
library-gone = 这局棋已不存在
library-newer-game = 这局棋是由更新版本的 Sanqi 保存的
