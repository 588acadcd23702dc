## Refusals in a tournament opening. A square has the corners $point and $last.

refusal-off-centre = The first stone goes on the centre, { $point }
refusal-outside-square = This stone must go inside the square from { $point } to { $last }
refusal-inside-square = This stone must go outside the square from { $point } to { $last }
refusal-pass-in-opening = Nobody may pass until the opening is over
refusal-colour-due = The colours have to be chosen first
refusal-number-due = The number of fifth moves has to be declared first
refusal-offers-due = All the fifth moves have to be offered first
refusal-not-asked = The rules do not ask for that now
refusal-number-out-of-range = The rule does not allow that number of fifth moves
refusal-enough-offers = That is one too many; withdraw an offered move first
refusal-already-offered = { $point } has been offered already
refusal-symmetric-offer = By symmetry that is the same move as { $point }
refusal-not-offered = That is not one of the offered fifth moves
