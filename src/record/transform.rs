//! Mirrors or turns a whole record.

use std::sync::Arc;

use super::Record;
use crate::rules::gomoku::opening::Decision;
use crate::rules::symmetry::Symmetry;
use crate::rules::{EditorPosition, Move, Start};

impl Record {
    /// `symmetry` is one of its game's. The words of comments stay as they are.
    pub(crate) fn transform(&mut self, symmetry: Symmetry) {
        let Ok(start) = self.setup.validate() else { return };
        if self.setup.start != Start::Usual {
            let mut position = EditorPosition::of(&*start);
            position.transform(symmetry);
            let counters = |fen: &str| fen.split_once(' ').map(|(_, rest)| rest.to_owned());
            self.setup.start =
                match (position.setup().start, start.fen().as_deref().and_then(counters)) {
                    (Start::Fen(fen), Some(counters)) => Start::Fen(format!(
                        "{} {counters}",
                        fen.split(' ').next().unwrap_or_default()
                    )),
                    (turned, _) => turned,
                };
        }
        // A file's notes may name points that are off the board.
        let geometry = start.geometry();
        let of_point =
            |point| if geometry.contains(point) { symmetry.of_point(point) } else { point };
        let of_move = |mv: Move| {
            let is_on_board =
                mv.origin().into_iter().chain(mv.target()).all(|at| geometry.contains(at));
            if is_on_board { symmetry.of_move(mv) } else { mv }
        };
        for node in self.nodes.iter_mut() {
            node.origin = node.origin.map(|(parent, mv)| (parent, of_move(mv)));
            let Some(notes) = node.notes.as_mut().map(Arc::make_mut) else { continue };
            for drawing in &mut notes.drawings {
                (drawing.from, drawing.to) = (of_point(drawing.from), of_point(drawing.to));
            }
            notes.labels.iter_mut().for_each(|(point, _)| *point = of_point(*point));
            for mv in notes.appraisal.iter_mut().flat_map(|appraisal| &mut appraisal.line) {
                *mv = of_move(*mv);
            }
            for decided in &mut notes.decisions {
                if let Decision::Offer(point) | Decision::Withdraw(point) = &mut decided.decision {
                    *point = of_point(*point);
                }
            }
        }
        self.touch_tree();
    }
}

#[cfg(test)]
mod tests {
    use crate::record::Record;
    use crate::record::merge::tests::record;
    use crate::rules::symmetry::Symmetry;

    fn turned(mut record: Record, name: &str) -> (Record, String) {
        let start = record.setup().validate().unwrap();
        record.transform(Symmetry::named(&*start).find(|(key, _)| *key == name).unwrap().1);
        let moves: Vec<_> = record.main_line().map(|mv| start.geometry().write(mv)).collect();
        (record, moves.join(" "))
    }

    #[test]
    fn a_xiangqi_game_is_mirrored_with_its_set_up() {
        let game = record("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w - - 3 20\"]\n\n20. a1d1 *");
        let (game, moves) = turned(game, "mirror-files");
        let fen = game.setup().validate().unwrap().fen().unwrap();
        assert_eq!((fen.as_str(), moves.as_str()), ("5k3/9/9/9/9/9/9/9/8R/4K4 w - - 3 20", "i1f1"));
    }

    #[test]
    fn stones_turn_clockwise_with_their_labels() {
        let (game, moves) = turned(record("(;GM[4]SZ[15]LB[ha:A];B[ha];W[hh])"), "turn-clockwise");
        assert_eq!(moves, "o8 h8");
        assert_eq!(
            Some(game.notes(Record::ROOT).labels[0].0),
            game.main_line().next().unwrap().target()
        );
    }
}
