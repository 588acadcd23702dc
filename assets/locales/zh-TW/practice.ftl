## The Learn screen

tab-learn = 學棋
learn-door = 課程與習題
learn-title = 學習與練習
learn-begin = 開始學習
learn-continue = 繼續學習
learn-repeat = 再學一遍
learn-tally = { $done } / { $total }
learn-lesson-done = { $title }，已完成
learn-file-left-out = 已略過 { $file }：{ $cause }
learn-file-newer = 它來自較新版本的 Sanqi

puzzles = 習題
puzzles-standing = 已解出 { $done } / { $total } 題 · 難度 { $grade } / { $highest }
puzzles-start = 開始做題
puzzles-by-theme = 按主題練習
puzzles-defence = 防守

mistakes = 錯題本
mistakes-none = 覆盤自己的對局之後，其中的失誤會收進這裡，變成習題。
mistakes-due = 有 { $count } 個來自你對局的局面等著重做。
mistakes-later = 今天沒有要複習的。下一題在 { $days } 天後。
mistakes-start = 重做錯題

level-suggested = 推薦
level-suggested-why = 根據最近的戰績，推薦 { $number } 級

## An exercise

exercise-lesson = 第 { $number } 課，共 { $total } 課
exercise-puzzle = 習題 · 難度 { $grade }
exercise-mistake = 來自你的對局
exercise-retry = 再試一次
exercise-to-move = { $side }先走
exercise-aim-win = { $game ->
    [chess] 請在 { $moves } 步之內將死對方。
    [xiangqi] 請在 { $moves } 步之內將死或困斃對方。
   *[gomoku] 請在 { $moves } 手之內連成五子。
}
exercise-aim-gain = 請找出得子的走法。
exercise-aim-defend = 對方正在進攻，只有一手能守住。請找出來。
exercise-improve = 實戰走的是 { $move }。請找一步更好的棋，和最佳著法一樣好就算對。

exercise-good = 好棋
exercise-go-on = 請繼續。
exercise-wrong = 再想想
exercise-escapes = 對方可以用 { $move } 應將。
exercise-stronger = 還有更好的走法，再試試。
exercise-hint = 提示
exercise-nudge = 小提示
exercise-answer = 這樣走
exercise-idea = 思路：{ $motif }。
exercise-look = { $game ->
    [gomoku] 看看綠圈棋子的附近。
   *[other] 走綠圈裡的棋子。
}
exercise-play = 請走 { $move }。
exercise-solved = 答對了
exercise-best = 教練也會這樣走。
exercise-as-good = 這步棋和教練推薦的 { $move } 差不多一樣好。
exercise-solution = 正解

exercise-show-solution = 看答案
exercise-again = 再做一遍
exercise-next = 下一題
exercise-skip = 略過
exercise-leave = 返回
exercise-back-to-review = 返回覆盤

## The file of progress

progress-damaged = 無法讀取學習進度（{ $cause }）。原檔案已保留為 { $file }
progress-newer = { $file } 來自較新版本的 Sanqi。該檔案將保持原樣，現在的學習進度不會儲存。
progress-not-saved = 無法把學習進度儲存到 { $file }：{ $cause }
