//! Whether a game that was imported, and perhaps edited since, still holds all that its file does.

use super::PRIVATE_TAGS;
use crate::record::{NodeId, Notes, Record, Verdict};

/// `kept` may have more: notes, variations, a review, or further moves of an unfinished game.
pub(super) fn holds_all_of(kept: &Record, original: &Record) -> bool {
    let has_tag = |(name, value): &(String, String)| {
        let is_unknown = value.chars().all(|sign| matches!(sign, '?' | '.'));
        // A copy that was exported has no seats, and has its clocks as a tag.
        let is_ours = PRIVATE_TAGS.contains(&name.as_str())
            || name == "TimeControl" && kept.time_controls.is_some();
        is_unknown || is_ours || kept.tags.iter().any(|tag| (&tag.0, &tag.1) == (name, value))
    };
    let has_ending = original.verdict == Verdict::Unfinished
        || kept.verdict == original.verdict && kept.main_line().eq(original.main_line());
    kept.setup() == original.setup()
        && kept.opening_rule() == original.opening_rule()
        && has_ending
        && original.tags.iter().all(has_tag)
        && holds_moves(kept, original)
}

/// Each line must go on as it did, since that tells what was played from what was only thought of.
fn holds_moves(kept: &Record, original: &Record) -> bool {
    let mut pairs: Vec<(NodeId, NodeId)> = vec![(Record::ROOT, Record::ROOT)];
    while let Some((ours, theirs)) = pairs.pop() {
        if !holds_notes(kept.notes(ours), original.notes(theirs)) {
            return false;
        }
        let mut unmatched: Vec<_> = kept.children(ours).collect();
        // From the back, so that taking each in its order moves no other.
        unmatched.reverse();
        for (order, (child, mv)) in original.children(theirs).enumerate() {
            match unmatched.iter().rposition(|&(_, other)| other == mv) {
                Some(at) if order > 0 || at + 1 == unmatched.len() => {
                    pairs.push((unmatched.remove(at).0, child));
                }
                _ => return false,
            }
        }
    }
    true
}

fn holds_notes(kept: &Notes, original: &Notes) -> bool {
    fn has_all<T: PartialEq>(kept: &[T], original: &[T]) -> bool {
        kept == original || original.iter().all(|item| kept.contains(item))
    }
    // Formats round times and scores in their own ways, and a review replaces the scores.
    let has_figures = |notes: &Notes| {
        notes.clocks.is_some() || notes.appraisal.is_some() || notes.words() != notes.comment.trim()
    };
    kept.preface.contains(&original.preface)
        && kept.words().contains(&original.words())
        && has_all(&kept.marks, &original.marks)
        && has_all(&kept.drawings, &original.drawings)
        && has_all(&kept.labels, &original.labels)
        && kept.decisions.starts_with(&original.decisions)
        && (has_figures(kept) || !has_figures(original))
}
