## The Learn screen

tab-learn = Learn
learn-door = Lessons and puzzles
learn-title = Learn and practise
learn-begin = Begin
learn-continue = Continue
learn-repeat = Repeat
learn-tally = { $done } of { $total }
learn-lesson-done = { $title }, done
learn-file-left-out = { $file } is left out: { $cause }
learn-file-newer = it is from a newer version of Sanqi

puzzles = Puzzles
puzzles-standing = { $done } of { $total } solved · Grade { $grade } of { $highest }
puzzles-start = Solve puzzles
puzzles-by-theme = By theme
puzzles-defence = Defence

mistakes = Your own mistakes
mistakes-none = Review one of your games, and its mistakes will come here as puzzles.
mistakes-due = { $count ->
    [one] One position from your games is ready for another try.
   *[other] { $count } positions from your games are ready for another try.
}
mistakes-later = Nothing is due. The next one comes back { $days ->
    [one] tomorrow
   *[other] in { $days } days
}.
mistakes-start = Put them right

level-suggested = Suggested
level-suggested-why = Your latest games suggest level { $number }

## An exercise

exercise-lesson = Lesson { $number } of { $total }
exercise-puzzle = Puzzle · Grade { $grade }
exercise-mistake = From one of your games
exercise-retry = Retry
exercise-to-move = { $side } to move
exercise-aim-win = { $game ->
    [chess] Checkmate
    [xiangqi] Win by checkmate or stalemate
   *[gomoku] Force five in a row
} in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
exercise-aim-gain = Find the way to win material.
exercise-aim-defend = You are under attack, and only one move holds. Find it.
exercise-improve = { $move } was played here. Find a better move; any that is as good as the best counts.

exercise-good = Good move
exercise-go-on = Keep going.
exercise-wrong = Not quite
exercise-escapes = The check is answered by { $move }.
exercise-stronger = There is a stronger move. Try again.
exercise-hint = Hint
exercise-nudge = A hint
exercise-answer = The move
exercise-idea = The idea: { $motif }.
exercise-look = { $game ->
    [gomoku] Look near the stones with green rings.
   *[other] Move the piece with the green ring.
}
exercise-play = Play { $move }.
exercise-solved = Solved
exercise-best = That is the coach's choice too.
exercise-as-good = That is about as good as the coach's choice, { $move }.
exercise-solution = The solution

exercise-show-solution = Solution
exercise-again = Try again
exercise-next = Next
exercise-skip = Skip
exercise-leave = Leave
exercise-back-to-review = Back to the review

## The file of progress

progress-damaged = Your progress in lessons and puzzles could not be read ({ $cause }). The file is kept as { $file }
progress-newer = { $file } is from a newer version of Sanqi. It is left as it is, and progress made now will not be saved.
progress-not-saved = Cannot keep your progress in { $file }: { $cause }
