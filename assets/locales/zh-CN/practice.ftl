## The Learn screen

tab-learn = 学棋
learn-door = 课程与习题
learn-title = 学习与练习
learn-begin = 开始学习
learn-continue = 继续学习
learn-repeat = 再学一遍
learn-tally = { $done } / { $total }
learn-lesson-done = { $title }，已完成
learn-file-left-out = 已跳过 { $file }：{ $cause }
learn-file-newer = 它来自更新版本的 Sanqi

puzzles = 习题
puzzles-standing = 已解出 { $done } / { $total } 题 · 难度 { $grade } / { $highest }
puzzles-start = 开始做题
puzzles-by-theme = 按主题练习
puzzles-defence = 防守

mistakes = 错题本
mistakes-none = 复盘自己的对局之后，其中的失误会收进这里，变成习题。
mistakes-due = 有 { $count } 个来自你对局的局面等着重做。
mistakes-later = 今天没有要复习的。下一题在 { $days } 天后。
mistakes-start = 重做错题

level-suggested = 推荐
level-suggested-why = 根据最近的战绩，推荐 { $number } 级

## An exercise

exercise-lesson = 第 { $number } 课，共 { $total } 课
exercise-puzzle = 习题 · 难度 { $grade }
exercise-mistake = 来自你的对局
exercise-retry = 再试一次
exercise-to-move = { $side }先走
exercise-aim-win = { $game ->
    [chess] 请在 { $moves } 步之内将死对方。
    [xiangqi] 请在 { $moves } 步之内将死或困毙对方。
   *[gomoku] 请在 { $moves } 手之内连成五子。
}
exercise-aim-gain = 请找出得子的走法。
exercise-aim-defend = 对方正在进攻，只有一手能守住。请找出来。
exercise-improve = 实战走的是 { $move }。请找一步更好的棋，和最佳着法一样好就算对。

exercise-good = 好棋
exercise-go-on = 请继续。
exercise-wrong = 再想想
exercise-escapes = 对方可以用 { $move } 应将。
exercise-stronger = 还有更好的走法，再试试。
exercise-hint = 提示
exercise-nudge = 小提示
exercise-answer = 这样走
exercise-idea = 思路：{ $motif }。
exercise-look = { $game ->
    [gomoku] 看看绿圈棋子的附近。
   *[other] 走绿圈里的棋子。
}
exercise-play = 请走 { $move }。
exercise-solved = 答对了
exercise-best = 教练也会这样走。
exercise-as-good = 这步棋和教练推荐的 { $move } 差不多一样好。
exercise-solution = 正解

exercise-show-solution = 看答案
exercise-again = 再做一遍
exercise-next = 下一题
exercise-skip = 跳过
exercise-leave = 返回
exercise-back-to-review = 返回复盘

## The file of progress

progress-damaged = 无法读取学习进度（{ $cause }）。原文件已保留为 { $file }
progress-newer = { $file } 来自更新版本的 Sanqi。该文件将保持原样，现在的学习进度不会保存。
progress-not-saved = 无法把学习进度保存到 { $file }：{ $cause }
