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

## The rules, on the start screen

opening-rule = Opening
opening-free = Free
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
about-opening-pro = Black starts on the centre, and its second stone goes outside the central 5 × 5.
about-opening-long-pro = Black starts on the centre, and its second stone goes outside the central 7 × 7.
about-opening-swap = One player places three stones, and the other chooses a colour.
about-opening-swap2 = One places three stones; the other chooses a colour, or adds two and hands the choice back.
about-opening-rif = Three stones and a chance to swap; then White picks one of Black's two fifth moves.
about-opening-yamaguchi = The opener places three stones and names the number of fifth moves; the other may swap.
about-opening-soosyrv-8 = Each may swap once, and White says how many fifth moves Black offers, up to eight.
about-opening-taraguchi-10 = A chance to swap follows each of the first five stones, unless Black offers ten fifth moves.
opening-i-begin-as = I begin as

## The card that guides each step

opening-player = Player { $number }
guide-sentence-gap = {" "}
guide-place = Place stone { $number }, for { $side }
guide-place-other = { $name } places stone { $number }
guide-anywhere = It may go anywhere.
guide-centre = It goes on the centre.
guide-inside = It goes inside the marked { $lines } × { $lines } square.
guide-outside = It goes outside the marked { $lines } × { $lines } square.
guide-stay-level = Colours can still be swapped, so keep the position even.
guide-choose = Choose your colour
guide-choose-other = { $name } chooses a colour
guide-choose-body = { $side } plays the next stone.
guide-or-two-more = Or add two stones, and let your opponent choose.
guide-or-ten = Or keep Black for good, and offer ten fifth moves.
guide-owes = Black has to offer { $count ->
    [one] one fifth move.
   *[other] { $count } fifth moves.
}
guide-keep = Keep { $side }
guide-swap = Swap to { $side }
guide-two-more = Add two stones
guide-ten = Offer ten fifth moves
guide-declare = How many fifth moves?
guide-declare-other = { $name } declares the number of fifth moves
guide-declare-body = Black offers that many and White picks one, so more helps White. Your opponent may then swap.
guide-declare-number = Declare { $count }
guide-fewer = One fewer
guide-more = One more
guide-offer = { $count ->
    [one] Offer a fifth move
   *[other] Offer { $count } fifth moves
}
guide-offer-other = { $name } offers fifth moves
guide-offer-body = Click a point to offer it, and again to withdraw it. No two may be symmetric.
guide-offered = { $offered } of { $count } offered.
guide-done = Confirm the offer
guide-pick = Pick Black's fifth move
guide-pick-other = { $name } picks the fifth move
guide-pick-body = Click the numbered stone that suits White best. White then moves.

## What was decided by whoever now holds $side. $who is you, opponent (yours) or other.

decided-stay = { $who ->
    [you] You keep { $side }
   *[other] { $name } keeps { $side }
}
decided-swap = { $who ->
    [you] You swap, and now play { $side }
    [opponent] { $name } swaps, so you now play { $other }
   *[other] { $name } swaps, and now plays { $side }
}
decided-two-more = { $who ->
    [you] You add two stones
   *[other] { $name } adds two stones
}
decided-ten = { $who ->
    [you] You keep Black and offer ten fifth moves
   *[other] { $name } keeps Black and offers ten fifth moves
}
decided-declare = { $who ->
    [you] You declare
   *[other] { $name } declares
} { $count ->
    [one] one fifth move
   *[other] { $count } fifth moves
}
decided-offer = { $points } is offered
decided-withdraw = { $points } is withdrawn
decided-done = On offer: { $points }
listed-swap = swap
spoken-offered = offered as number { $number }
spoken-not-here = not allowed for this stone
