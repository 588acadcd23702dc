//! RenLib's `.lib`: a binary tree of moves on 15 lines, with comments and labels.

use super::draft::Draft;
use super::encoding::Charset;
use super::{Code, Diagnostic, Loaded};
use crate::record::notes::append;
use crate::rules::{Move, Point, Setup, Variant};

const HEADER_BYTES: usize = 20;
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;

enum Text {
    Comment,
    Label(Point),
}

pub(super) fn read(file: &[u8], charset: Charset) -> Loaded {
    let body = if file.starts_with(&[0xff]) { file.get(HEADER_BYTES..) } else { Some(file) };
    let Some(body) = body else {
        return Diagnostic::new(None, Code::ShortHeader.about("RenLib")).into();
    };
    let mut draft = Draft::new(Setup { size: Some(15), ..Setup::usual(Variant::Renju) });
    let mut texts = Vec::new();
    if read_tree(body, &mut draft, &mut texts).is_none() {
        draft.warn(None, Code::CutComment);
    }
    // The text is in the writer's code page, which shows only in all of it together.
    let all: Vec<u8> =
        texts.iter().flat_map(|(_, _, text)| text.iter().chain(b"\n")).copied().collect();
    let code_page = charset.of(&all);
    for (entry, kind, bytes) in texts {
        // This byte parts a comment's title from its body.
        let text = code_page.decode_without_bom_handling(&bytes).0.replace('\u{8}', "\n");
        match kind {
            Text::Comment => append(&mut draft.notes(entry).comment, &text),
            Text::Label(point) => draft.notes(entry).labels.push((point, text)),
        }
    }
    draft.check_under_any(&[Variant::Renju, Variant::Freestyle, Variant::Standard])
}

/// Text comes in pairs of bytes, up to the pair in which `is_end` finds its last.
fn text(bytes: &mut &[u8], is_end: fn(u8) -> bool) -> Option<Vec<u8>> {
    let end = bytes.iter().position(|&byte| is_end(byte))?;
    let pairs = bytes.split_off(..((end | 1) + 1).min(bytes.len()))?;
    Some(
        pairs[..end].iter().copied().chain([pairs[end] & 0x7f]).filter(|&byte| byte != 0).collect(),
    )
}

fn read_tree(
    mut bytes: &[u8],
    draft: &mut Draft,
    texts: &mut Vec<(usize, Text, Vec<u8>)>,
) -> Option<()> {
    let mut parent = Draft::ROOT;
    let mut waiting_parents = Vec::new();
    let mut is_first = true;
    while let Some(&[position, flags]) = bytes.split_off(..2) {
        let point = position
            .checked_sub(1)
            .map(|index| Point::new(index % 16, 14_u8.checked_sub(index / 16).unwrap_or(15)));
        let is_move =
            flags & IS_NO_MOVE == 0 && !(std::mem::take(&mut is_first) && point.is_none());
        let entry = if is_move {
            draft.add(parent, point.map_or(Move::Pass, Move::Place), None, None)
        } else {
            parent
        };
        let has_label = flags & HAS_EXTENSION != 0 && bytes.split_off(..2)?[1] & 1 != 0;
        if flags & HAS_COMMENT != 0 {
            texts.push((entry, Text::Comment, text(&mut bytes, |byte| byte == 0)?));
        } else if flags & HAS_OLD_COMMENT != 0 {
            texts.push((entry, Text::Comment, text(&mut bytes, |byte| byte >= 0x80)?));
        }
        if has_label {
            let label = text(&mut bytes, |byte| byte == 0)?;
            // It is shown on the board before the move.
            texts.extend(
                point
                    .filter(|point| point.file < 15 && point.rank < 15)
                    .map(|point| (parent, Text::Label(point), label)),
            );
        }
        waiting_parents.extend((flags & HAS_SIBLING != 0).then_some(parent));
        match flags & IS_LEAF {
            0 => parent = entry,
            _ if let Some(waiting) = waiting_parents.pop() => parent = waiting,
            _ => break,
        }
    }
    Some(())
}
