## The built-in levels

level-1 = First steps
level-2 = Beginner
level-3 = Learner
level-4 = Casual
level-5 = Club beginner
level-6 = Club player
level-7 = Strong club player
level-8 = Expert
level-9 = Master
level-91 = Senior master
level-92 = Grandmaster
level-10 = Full strength
level-rating = about { $rating }
level-rating-floor = over { $rating }
level-rating-chess = A rating in Elo points, from matches against Stockfish at set strengths. Ratings among people may differ by a few hundred.
level-rating-xiangqi = A rough rating in Elo points, from matches between the levels alone. It shows the steps between them, and is no official rating.
level-rating-gomoku = { level-rating-xiangqi }

## Engines that fail

engine-error-launch = The engine could not be started: { $detail }
engine-error-crashed = The engine stopped running ({ $detail })
engine-error-silent = The engine did not answer “{ $detail }” in time
engine-error-flood = The engine sent a line that does not end
engine-error-illegal-move = The engine played an illegal move: { $detail }
engine-error-unsupported = The engine does not play this game ({ $detail })
engine-error-unknown-option = The engine has no option called “{ $detail }”
engine-error-reported = The engine reported an error: { $detail }
engine-error-interrupted = The engine was stopped before it had a move
engine-error-no-move = There is no move to play
