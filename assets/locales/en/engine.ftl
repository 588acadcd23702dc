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
level-10 = Full strength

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
