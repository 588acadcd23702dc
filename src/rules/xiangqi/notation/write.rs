//! Writes a move in Chinese or WXF notation.

use super::{Direction, NUMERALS, columns, file_number, moves_obliquely, tandems};
use crate::rules::xiangqi::Xiangqi;
use crate::rules::{Game, Move, Notation, Piece, Point, Role, Side};

/// A move taken apart into what both notations say.
struct Parts {
    piece: Piece,
    file: u8,
    tandem: Option<Tandem>,
    direction: Direction,
    number: u8,
}

/// Where a piece stands among like pieces on its file.
struct Tandem {
    from_front: usize,
    on_file: usize,
    /// Counted from 0 through all the files that hold several.
    ordinal: usize,
    several_files: bool,
}

/// `None` for any other notation.
pub(crate) fn write(xiangqi: &Xiangqi, mv: Move, notation: Notation) -> Option<String> {
    let parts = || take_apart(xiangqi, mv.origin()?, mv.target()?);
    match notation {
        Notation::Chinese => Some(chinese(&parts()?)),
        Notation::Traditional => Some(chinese(&parts()?).chars().map(traditional).collect()),
        Notation::Wxf => Some(wxf(&parts()?)),
        Notation::Coordinates | Notation::San => None,
    }
}

fn take_apart(xiangqi: &Xiangqi, from: Point, to: Point) -> Option<Parts> {
    let piece = xiangqi.piece_at(from)?;
    let direction = match (to.rank.cmp(&from.rank), piece.side) {
        (std::cmp::Ordering::Equal, _) => Direction::Sideways,
        (order, side) if order.is_gt() == (side == Side::First) => Direction::Forward,
        _ => Direction::Back,
    };
    let number = if direction == Direction::Sideways || moves_obliquely(piece.role) {
        file_number(piece.side, to.file)
    } else {
        from.rank.abs_diff(to.rank)
    };
    // The direction already tells two advisors or elephants apart.
    let needs_tandem = !matches!(piece.role, Role::Advisor | Role::Elephant);
    let tandem = needs_tandem.then(|| tandem(xiangqi, piece.role, from)).flatten();
    Some(Parts { piece, file: file_number(piece.side, from.file), tandem, direction, number })
}

fn tandem(xiangqi: &Xiangqi, role: Role, from: Point) -> Option<Tandem> {
    let columns = columns(xiangqi, role);
    let column = tandems(&columns).find(|column| column.contains(&from))?;
    Some(Tandem {
        from_front: column.iter().position(|&point| point == from)?,
        on_file: column.len(),
        ordinal: tandems(&columns).flatten().position(|&point| point == from)?,
        several_files: tandems(&columns).count() > 1,
    })
}

fn chinese(parts: &Parts) -> String {
    let red = parts.piece.side == Side::First;
    let numeral = |number: u8| {
        let digits = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
        (if red { NUMERALS } else { digits })[usize::from(number - 1)]
    };
    let name = match (parts.piece.role, red) {
        (Role::General, true) => '帅',
        (Role::General, false) => '将',
        (Role::Advisor, true) => '仕',
        (Role::Advisor, false) => '士',
        (Role::Elephant, true) => '相',
        (Role::Elephant, false) => '象',
        (Role::Horse, _) => '马',
        (Role::Chariot, _) => '车',
        (Role::Cannon, _) => '炮',
        (_, true) => '兵',
        (_, false) => '卒',
    };
    let [first, second] = match &parts.tandem {
        None => [name, numeral(parts.file)],
        Some(tandem) if tandem.several_files || tandem.on_file > 3 => {
            [NUMERALS[tandem.ordinal], name]
        }
        Some(tandem) if tandem.from_front == 0 => ['前', name],
        Some(tandem) if tandem.from_front == tandem.on_file - 1 => ['后', name],
        Some(_) => ['中', name],
    };
    let direction = match parts.direction {
        Direction::Forward => '进',
        Direction::Back => '退',
        Direction::Sideways => '平',
    };
    String::from_iter([first, second, direction, numeral(parts.number)])
}

fn traditional(simplified: char) -> char {
    match simplified {
        '帅' => '帥',
        '将' => '將',
        '马' => '馬',
        '车' => '車',
        '进' => '進',
        '后' => '後',
        same => same,
    }
}

fn wxf(parts: &Parts) -> String {
    let file = char::from(b'0' + parts.file);
    let letter = match parts.piece.role {
        Role::Horse => 'H',
        Role::Elephant => 'E',
        role => role.letter(),
    };
    let [first, second] = match &parts.tandem {
        None => [letter, file],
        // As XQWizard and vschess spell these. XQWizard misreads the WXF's own `++`, `P3` and `3+`.
        Some(tandem) if tandem.several_files || tandem.on_file > 3 => {
            [letter, char::from(b'a' + tandem.ordinal as u8)]
        }
        Some(tandem) if tandem.from_front == 0 => [letter, '+'],
        Some(tandem) if tandem.from_front == tandem.on_file - 1 => [letter, '-'],
        Some(_) => [letter, '.'],
    };
    let direction = match parts.direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        Direction::Sideways => '.',
    };
    format!("{first}{second}{direction}{}", parts.number)
}
