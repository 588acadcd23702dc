## Classes and motifs, as headings

class-best = Best
class-good = Good
class-inaccuracy = Inaccuracy
class-mistake = Mistake
class-blunder = Blunder

motif-hanging-piece = Hanging piece
motif-losing-exchange = Uneven exchange
motif-fork = Fork
motif-double-attack = Double attack
motif-pin = Pin
motif-skewer = Skewer
motif-discovered-attack = Discovered attack
motif-trapped-piece = Trapped piece
motif-defender-removed = Removing the defender
motif-mate-threat = Threat of mate
motif-promotion = Promotion
motif-stalemate = Stalemate
motif-mate = Checkmate
motif-back-rank-mate = Back-rank mate
motif-smothered-mate = Smothered mate
motif-double-cannons = Double cannons
motif-cannon-behind-horse = Cannon behind horse
motif-facing-generals = Facing generals
motif-smothered-cannon = Smothered cannon
motif-five = Five in a row
motif-open-four = Open four
motif-double-four = Double four
motif-four-three = Four-three
motif-double-three = Double three
motif-continuous-fours = Continuous fours
motif-continuous-threats = Continuous threats
motif-forbidden-point = Forbidden point
motif-idle-stone = Idle stone
motif-forced-win = Forced win

## Parts of sentences

coach-then = { $first } { $second }
coach-comma = { $first }, { $second }
coach-and = { $first } and { $second }
coach-after = after { $line }, { $how }
coach-and-so-on = { $line } and so on
coach-pass = pass
coach-the-piece = the { $role }
coach-piece-on-point = the { $role } on { $point }
coach-piece-on-file = the { $role } on file { $file }
# $kind is the role's key.
coach-pieces = { $count ->
    [1] { $kind ->
        [elephant] an
        [advisor] an
       *[other] a
    } { $role }
    [2] two { $role }s
    [3] three { $role }s
   *[other] { $count } { $role }s
}
coach-wins = wins { $won }
coach-promotes = promotes to { $promoted }
coach-wins-and-promotes = promotes to { $promoted } and wins { $won }
coach-at-a-price = { $gain } for { $given }
coach-haul = { $side } { $gain }.
coach-haul-along-line = In the line { $line }, { $side } { $gain }.
coach-haul-in-line = { $side } { $gain } ({ $line }).

## A motif in a sentence. $side plays it, $how is a device, $moves counts the moves to a win, and
## $first is the first piece of the device.

coach-motif = { $motif ->
    [fork] a fork
    [double-attack] a double attack
    [pin] a pin
    [skewer] a skewer
    [discovered-attack] a discovered attack
    [trapped-piece] a way to trap a piece
    [defender-removed] a way to remove a defender
    [mate-threat] an attack that wins material
    [promotion] a promotion
    [back-rank-mate] a back-rank mate in { $moves }
    [smothered-mate] a smothered mate in { $moves }
    [double-cannons] a double-cannon mate in { $moves }
    [cannon-behind-horse] a cannon-behind-horse mate in { $moves }
    [facing-generals] a facing-generals mate in { $moves }
    [smothered-cannon] a smothered-cannon mate in { $moves }
    [mate] mate in { $moves }
    [five] a win
    [open-four] an open four
    [double-four] a double four
    [four-three] a four-three
    [double-three] a double three
    [continuous-fours] a win by continuous fours
    [continuous-threats] { $moves ->
        [0] a strong attack with threes and fours
       *[other] a win by continuous threes and fours
    }
    [forbidden-point] a forbidden-point trap
   *[forced-win] a forced win in { $moves }
}
coach-capture-allowed = { $motif ->
    [losing-exchange] This loses { $first } in a bad exchange
    [pin] This loses { $first } to a pin
   *[hanging-piece] This leaves { $first } hanging
}: { $how }.
coach-capture-missed = This misses the chance to win { $first }: { $how }.
coach-capture-threatened = { $side } threatens to win { $first }: { $how }.
coach-capture-available = { $side } can win { $first }: { $how }.
coach-allowed = { $motif ->
    [trapped-piece] This lets a piece be trapped
    [defender-removed] This lets a defender be removed
    [five] This does not stop { $side }'s four
    [open-four] This does not stop { $side }'s open three
   *[other] This allows { coach-motif }
}: { $how }.
coach-missed = This misses { coach-motif }: { $how }.
coach-threatened = { $motif ->
    [trapped-piece] { $side } threatens to trap a piece
    [defender-removed] { $side } threatens to remove a defender
    [five] { $side } threatens to win
   *[other] { $side } threatens { coach-motif }
}: { $how }.
coach-available = { $side } has { coach-motif }: { $how }.
coach-pattern = { $motif ->
    [back-rank-mate] The king's own pieces keep it on the back rank.
    [smothered-mate] The king's own pieces leave it no way to escape the knight.
    [double-cannons] One cannon is the screen for the other.
    [cannon-behind-horse] The horse is the cannon's screen, and guards the points beside the general.
    [facing-generals] A defence fails only because the generals may not face each other.
   *[smothered-cannon] The general's own advisor is the cannon's screen, and it cannot step aside.
}

## How a motif works. $move is the key move; src/coach/finding.rs says which piece is which.

device-takes-loose = { $move } takes it, and nothing can take back
device-takes = { $move } takes it, as it is not protected well enough
device-takes-guarded = { $move } takes it, and taking back would not help
device-takes-dearer = { $move } takes it with { $taker }
device-outnumbers = { $move } takes it, and the captures that follow there favour { $side }
device-takes-back = { $move } takes it in return
device-defender-pinned = { $move } takes it, and { $second } cannot take back, being pinned to { $third }
device-forks = { $move } attacks { $first } and { $second } at once
device-attacks-another = { $move } attacks { $first } while { $second } is attacked too
device-pins = { $move } pins { $first } to { $second }
device-attacks-pinned = { $move } attacks { $first }, which is pinned to { $second }
device-skewers = { $move } attacks { $first }, and when that moves, { $second } behind it falls
device-uncovers = { $move } clears the way for { $first } to attack { $second }
device-uncovers-and-attacks = { $move } attacks { $third }, and clears the way for { $first } to attack { $second }
device-screens = { $move } gives { $first } a screen, so that it attacks { $second }
device-traps = { $move } leaves { $first } attacked, with no safe move
device-corners = { $move } attacks { $first }, which has no good way out
device-takes-defender = { $move } takes { $first }, which protected { $second }
device-draws-defender = { $move } draws { $first } away from protecting { $second }
device-drives-defender = { $move } drives { $first } away from protecting { $second }
device-threatens-mate = { $move } threatens mate, and stopping it costs material
device-threatens-mate-and-attacks = { $move } threatens mate and attacks { $first } at once
device-promotes = { $move }
device-runs = { $move } sends { $first } towards the last rank
device-wins = { $line }
device-overwhelms = { $line }, until five cannot be stopped
device-shape = { $move } makes { $motif ->
    [five] five in a row
    [open-four] a four that is open at both ends, and only one can be blocked
    [double-four] two fours at once, and only one can be blocked
    [four-three] a four and an open three at once, and blocking the four leaves the three
   *[double-three] two open threes at once, and no one stone blocks both
}
device-forbids = { $move } makes a four that Black cannot block, because { $first } is forbidden

## Explanations, hints and threats

coach-material-allowed = This loses material.
coach-material-missed = This misses { $move }.
coach-material-threatened = The threat is { $move }.
coach-material-available = Play { $move }.
coach-draws = This ends the game in a draw. { $reason }.
coach-loses = This loses at once. { $reason }.
coach-idle-stone = This stone makes no open two, three or four, and blocks none.
coach-remote-stone = This stone is far from all the others: it makes no open two, and blocks none.
coach-better-alone = Better was { $move }.
coach-nudge-piece = Look at { $piece }.
coach-nudge-area = Look in the marked area.
coach-nudge-pass = You do not have to place a stone.
coach-in-check = { $side } is in check from { $pieces }, and must deal with that first.
coach-no-threat = The coach finds no direct threat.
coach-classed = { $class }. { $sentence }
coach-side-accuracy = { $side } { $percent }%
coach-accuracy = Accuracy: { $sides }.
coach-turning-points = Turning points: { $moves }

# Each of these five is the $lead of the next three.
coach-better = Better was { $move }
coach-play = Play { $move }
coach-last-try = The opponent can force a win. The best try is { $move }
coach-strong-idea = { $side } would like to play { $move }
coach-free-move = With a free move, { $side } would play { $move }
coach-because = { $lead }, which { $why }
coach-with-line = { $lead } ({ $line }).
coach-full-stop = { $lead }.

## What a move is for. $piece is a piece with its place, and $role is its bare name.

aim-only-move = is the only legal move
aim-takes-back = takes { $piece } in return
aim-leaves-check = gets out of check
aim-stops-mate = stops the threat of mate in 1
aim-trades = trades off { $piece }
aim-takes = takes { $piece }
aim-retreats = moves the attacked { $role } to safety
aim-protects = protects { $piece } from the attack on it
aim-shields = ends the attack on { $piece }
aim-castles = moves the king and a rook in one turn
aim-checks = gives check
aim-threatens-mate = threatens mate in 1
aim-attacks = attacks { $piece }
aim-develops = develops the { $role }
aim-takes-centre = puts a pawn in the centre
aim-centres-cannon = brings the cannon to the central file
aim-crosses-river = takes the { $role } across the river, where it can also move sideways
aim-frees-piece = opens a path for { $piece }
aim-pushes-passed-pawn = pushes a passed pawn towards promotion
aim-takes-open-file = puts the rook on an open file
aim-activates-king = brings the king towards the centre for the ending
aim-gains-room = gives the { $role } more room
aim-blocks-four = blocks the four
aim-blocks-three = blocks the open three
aim-blocks-three-and-attacks = blocks the open three and makes a threat of its own
aim-makes-four = makes a four that must be blocked
aim-makes-three = makes an open three
aim-stops-double-threat = keeps the opponent from making two threats with one stone
aim-prepares-double-threat = prepares two threats with one stone
aim-makes-twos = makes open twos on more than one line
aim-blocks-two = takes a point where the opponent could make an open three
aim-makes-two = makes an open two
