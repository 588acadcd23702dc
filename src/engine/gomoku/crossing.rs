//! What a stone would make along all four of its lines together.

use std::sync::{LazyLock, OnceLock};

use super::shape::{SHAPES, Shape};

/// How many sets of four shapes there are, when their order does not matter.
pub(super) const COMBINATIONS: usize = multisets(SHAPES, 4);
pub(super) const THREATS: usize = 11;

/// The force of a move, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    Nothing,
    /// An overline or a double four, for Black in renju.
    Foul,
    Three,
    /// An open three that also builds on another line.
    ThreePlus,
    DoubleThree,
    Four,
    /// A four that also makes an open two.
    FourTwo,
    /// A four that also prepares another four.
    FourPlus,
    FourThree,
    /// An open four or a double four.
    Winning,
    Five,
}

impl Threat {
    #[rustfmt::skip]
    pub(super) const ALL: [Self; THREATS] = {
        use Threat::*;
        [Nothing, Foul, Three, ThreePlus, DoubleThree, Four, FourTwo, FourPlus, FourThree, Winning, Five]
    };

    /// `shapes` go from the weakest up.
    fn of(shapes: [Shape; 4], restricted: bool) -> Self {
        let [.., second, best] = shapes;
        match best {
            Shape::Five => Self::Five,
            _ if shapes.contains(&Shape::Foul) => Self::Foul,
            _ if second >= Shape::Four && restricted => Self::Foul,
            Shape::OpenFour => Self::Winning,
            Shape::Four if second == Shape::Four => Self::Winning,
            Shape::Four if second >= Shape::OpenThree => Self::FourThree,
            Shape::Four if second >= Shape::ClosedThree => Self::FourPlus,
            Shape::Four if second >= Shape::OpenTwo => Self::FourTwo,
            Shape::Four => Self::Four,
            _ if second >= Shape::OpenThree => Self::DoubleThree,
            _ if best >= Shape::OpenThree && second >= Shape::OpenTwo => Self::ThreePlus,
            _ if best >= Shape::OpenThree => Self::Three,
            _ => Self::Nothing,
        }
    }
}

/// The number of a combination of shapes, with its [`Threat`]. The default is four dead lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Crossing(u16);

/// The crossing for four shapes of four bits each.
pub(super) type CrossingTable = [Crossing; 1 << 16];

impl Crossing {
    /// `restricted` is for Black in renju.
    pub(super) fn table(restricted: bool) -> &'static CrossingTable {
        static TABLES: [OnceLock<Box<CrossingTable>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            let mut table = Box::new([Self::default(); 1 << 16]);
            for (bits, crossing) in (0..).zip(table.iter_mut()) {
                let mut shapes = [0, 4, 8, 12].map(|shift| Shape::from_bits(bits >> shift));
                shapes.sort_unstable();
                *crossing =
                    Self((rank(&shapes) << 4) as u16 | Threat::of(shapes, restricted) as u16);
            }
            table
        })
    }

    pub(super) const fn combination(self) -> usize {
        self.0 as usize >> 4
    }

    /// The [`Threat`] as a number.
    pub(super) const fn level(self) -> usize {
        self.0 as usize % 16
    }

    pub(super) const fn threat(self) -> Threat {
        Threat::ALL[self.level()]
    }
}

/// How many ways there are to pick `picks` of `kinds` things, with repeats and without order.
pub(super) const fn multisets(kinds: usize, picks: usize) -> usize {
    match picks {
        0 => 1,
        _ => multisets(kinds, picks - 1) * (kinds + picks - 1) / picks,
    }
}

/// Numbers the sorted lists of one length from zero, without gaps.
pub(super) fn rank(sorted: &[Shape]) -> usize {
    static BELOW: LazyLock<[[usize; SHAPES]; 4]> = LazyLock::new(|| {
        [1, 2, 3, 4].map(|picks| std::array::from_fn(|kinds| multisets(kinds, picks)))
    });
    BELOW.iter().zip(sorted).map(|(below, &shape)| below[shape as usize]).sum()
}

/// Every sorted list of four shapes, in the order of [`rank`].
pub(super) fn combinations() -> impl Iterator<Item = [Shape; 4]> {
    (0..SHAPES as u32).flat_map(|d| {
        (0..=d).flat_map(move |c| {
            (0..=c).flat_map(move |b| (0..=b).map(move |a| [a, b, c, d].map(Shape::from_bits)))
        })
    })
}
