//! The WXF verdict on a repetition: perpetual check loses, then perpetual chase; the rest draw.

use super::tables::{Bitboard, Square, bit, has_crossed_river, squares};
use super::{Board, Kind, Step};
use crate::rules::{BySide, Ending, Outcome, Side};

/// What one side did on every move of a cycle. The graver offence loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Offence {
    None,
    /// A chase in which the attacker reached its victim all along, and only the victim's
    /// protection or the capture's legality changed. It yields to an active chase.
    StandingChase,
    Chase,
    Check,
}

/// Judges the moves that lead from a position back to it, each with the board it was played on.
pub(crate) fn verdict(cycle: &[(Board, Step)]) -> Outcome {
    let offences = BySide::from_fn(|side| offence(cycle, side));
    let loser =
        if offences[Side::First] > offences[Side::Second] { Side::First } else { Side::Second };
    match offences[loser] {
        offence if offence == offences[!loser] => Outcome::draw(Ending::Repetition),
        Offence::Check => Outcome::win(!loser, Ending::PerpetualCheck),
        _ => Outcome::win(!loser, Ending::PerpetualChase),
    }
}

fn offence(cycle: &[(Board, Step)], side: Side) -> Offence {
    let own_moves = || cycle.iter().filter(|(board, _)| board.turn() == side);
    let checks = own_moves().filter(|(board, step)| board.after(*step).checkers() != 0).count();
    if checks > 0 {
        return if checks == own_moves().count() { Offence::Check } else { Offence::None };
    }

    // The points of the pieces chased on every move so far, which follow them as they flee.
    let (mut chased, mut standing): (Bitboard, Bitboard) = (!0, !0);
    for (board, step) in cycle {
        if board.turn() == side {
            let (victims, reached_before) = new_victims(board, *step);
            chased &= victims;
            standing &= reached_before;
            if chased == 0 {
                return Offence::None;
            }
        } else {
            chased = follow(chased, *step);
            standing = follow(standing, *step);
        }
    }
    if chased & !standing == 0 { Offence::StandingChase } else { Offence::Chase }
}

fn follow(points: Bitboard, Step { from, to }: Step) -> Bitboard {
    let arrival = if points & bit(from) != 0 { bit(to) } else { 0 };
    points & !bit(from) & !bit(to) | arrival
}

/// The pieces that `step` newly threatens, and those of them that their attacker reached before.
fn new_victims(before: &Board, step: Step) -> (Bitboard, Bitboard) {
    let side = before.turn();
    let after = before.after(step).with_turn(side);
    let (mut victims, mut reached_before) = (0, 0);
    for attacker in squares(after.army(side)) {
        let origin = if attacker == step.to { step.from } else { attacker };
        for victim in squares(after.reach(attacker) & after.army(!side)) {
            if threatens(&after, attacker, victim) && !threatens(before, origin, victim) {
                victims |= bit(victim);
                reached_before |= before.reach(origin) & bit(victim);
            }
        }
    }
    (victims, reached_before)
}

/// Whether the mover's piece on `from` threatens the piece on `to` in the sense of a chase.
fn threatens(board: &Board, from: Square, to: Square) -> bool {
    use Kind::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
    let (Some(attacker), Some(victim)) = (board.kind_on(from), board.kind_on(to)) else {
        return false;
    };
    let other = !board.turn();
    let capture = Step { from, to };
    let exempt = matches!(attacker, General | Soldier)
        || victim == General
        || (victim == Soldier && !has_crossed_river(other, to));
    if exempt || !board.is_legal(capture) {
        return false;
    }
    let offers_exchange =
        attacker == victim && board.with_turn(other).is_legal(Step { from: to, to: from });
    let wins_material = matches!(
        (attacker, victim),
        (Horse | Cannon, Chariot) | (Advisor | Elephant, Chariot | Horse | Cannon)
    );
    !offers_exchange && (wins_material || board.after(capture).steps_to(bit(to)).is_empty())
}
