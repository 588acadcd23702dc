use super::*;

/// Four blocks, two and one: each is added up by code of its own.
const WIDTH: usize = 7 * LANES;

/// A game of 128 features, which the sides and the mirror permute.
#[derive(Clone, Copy)]
struct Bits([u64; 2]);

impl Features for Bits {
    type Bits = [u64; 2];
    const INPUTS: usize = 128;

    fn features(&self) -> [u64; 2] {
        self.0
    }

    fn mirrored(&self, side: Side) -> Option<bool> {
        Some(self.0[side as usize] & 1 == 1)
    }

    fn input(view: View, feature: usize) -> usize {
        feature ^ (view.side as usize * 64) ^ (usize::from(view.mirrored) * 7)
    }
}

/// The numbers of a network of seven blocks if it may have as many, with weights up to `spread` in its first layer.
pub(in crate::engine) fn random_numbers(layout: Layout, spread: i16) -> Vec<i16> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = |rows: usize, most: i16| -> Vec<i16> {
        (0..rows * layout.lanes.unwrap_or(WIDTH)).map(|_| random.i16(-most..=most)).collect()
    };
    [draw(1 + layout.inputs, spread), draw(layout.outputs, MAX_OUTPUT_WEIGHT)].concat()
}

/// Positions that each differ from the last in a few features or in many, with a mover and a bucket.
fn walk() -> impl Iterator<Item = (Bits, Side, usize)> {
    let (mut random, mut position) = (fastrand::Rng::with_seed(2), Bits([0; 2]));
    (0..400).map(move |step| {
        for _ in 0..if step % 20 == 19 { 400 } else { random.usize(0..5) } {
            position.0[random.usize(..2)] ^= 1 << random.u32(..64);
        }
        (position, if random.bool() { Side::First } else { Side::Second }, random.usize(..BUCKETS))
    })
}

/// The network's definition, with no sums kept and no vectors.
fn by_definition(numbers: &[i16], position: Bits, mover: Side, bucket: usize) -> i32 {
    let weight = |row: usize, lane: usize| i64::from(numbers[row * WIDTH + lane]);
    let mut total = 0;
    for (order, side) in [mover, !mover].into_iter().enumerate() {
        let view = View { side, mirrored: position.mirrored(side).unwrap() };
        for lane in 0..WIDTH {
            let present =
                (0..128).filter(|feature| position.0[feature / 64] >> (feature % 64) & 1 == 1);
            let sum: i64 =
                present.map(|feature| weight(1 + Bits::input(view, feature), lane)).sum();
            let active = (weight(0, lane) + sum).clamp(0, 255);
            total += active * active * weight(1 + Bits::LAYOUT.inputs + 2 * bucket + order, lane);
        }
    }
    (total * 2 / (255 * 255)) as i32
}

#[test]
fn updated_sums_give_what_the_definition_gives() {
    let numbers = random_numbers(Bits::LAYOUT, 40);
    let network = Network::new(Bits::LAYOUT, &numbers).unwrap();
    let mut kept = Accumulators::new(&network, Instructions::fastest());
    for (position, mover, bucket) in walk().take(100) {
        let expected = by_definition(&numbers, position, mover, bucket);
        assert_eq!(kept.evaluate(&position, mover, bucket), expected);
    }
}

#[test]
fn vector_and_portable_instructions_agree_even_where_sums_overflow() {
    for spread in [40, i16::MAX] {
        let network = Network::new(Bits::LAYOUT, &random_numbers(Bits::LAYOUT, spread)).unwrap();
        let outputs = |instructions| -> Vec<i32> {
            let mut kept = Accumulators::new(&network, instructions);
            walk()
                .map(|(position, mover, bucket)| kept.evaluate(&position, mover, bucket))
                .collect()
        };
        let portable = outputs(Instructions::PORTABLE);
        assert!(portable.iter().any(|&points| points != portable[0]));
        assert_eq!(outputs(Instructions::fastest()), portable);
    }
}

#[test]
fn a_file_is_read_whole_or_not_at_all() {
    let bytes = Network::new(Bits::LAYOUT, &random_numbers(Bits::LAYOUT, 40)).unwrap().write();
    assert!(Network::read(Bits::LAYOUT, &bytes).unwrap().write() == bytes);
    let end = bytes.len();
    let too_heavy = [&bytes[..end - 2], &(MAX_OUTPUT_WEIGHT + 1).to_le_bytes()].concat();
    for bad in [&[], MAGIC, &bytes[1..], &bytes[..end - 1], &bytes[..end - 64], &too_heavy] {
        assert!(Network::read(Bits::LAYOUT, bad).is_none());
    }
}
