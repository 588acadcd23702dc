//! The sixteen bytes that end a table: CityHashCrc128 of the CityHashCrc256 of each 16 MiB before
//! them, as version 1.0.3 of Google's CityHash defines both. No crate has its CRC variants.

use std::io::{self, Read};
use std::num::Wrapping;

type Word = Wrapping<u64>;

const CHUNK: u64 = 1 << 24;
const PRIME: Word = Wrapping(0xc3a5_c85c_97cb_3127);
/// One round takes five words, and a block is six rounds.
const ROUND: usize = 40;
const BLOCK: usize = 6 * ROUND;
/// CityHashCrc128 is the plain hash up to this length.
const LONGEST_PLAIN: usize = 900;

pub(super) fn checksum(mut contents: impl Read) -> io::Result<[u8; 16]> {
    let (mut chunk, mut hashes) = (Vec::new(), Vec::new());
    while contents.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        hashes.extend(city_hash_crc256(&chunk).into_iter().flat_map(u64::to_le_bytes));
        chunk.clear();
    }
    let sum = if hashes.len() <= LONGEST_PLAIN {
        cityhash_rs::cityhash_103_128(&hashes).rotate_left(64)
    } else {
        let [.., low, high] = city_hash_crc256(&hashes);
        u128::from(high) << 64 | u128::from(low)
    };
    Ok(sum.to_le_bytes())
}

fn city_hash_crc256(bytes: &[u8]) -> [u64; 4] {
    if bytes.len() >= BLOCK {
        return hash_blocks(bytes, 0);
    }
    let mut padded = [0; BLOCK];
    padded[..bytes.len()].copy_from_slice(bytes);
    hash_blocks(&padded, !(bytes.len() as u32))
}

fn hash_blocks(bytes: &[u8], seed: u32) -> [u64; 4] {
    let (length, seed) = (Wrapping(bytes.len() as u64), Wrapping(u64::from(seed)));
    let first = mix(word(bytes, 12) + PRIME, length);
    let second = word(bytes, 15) * PRIME + length;
    let mut state = State {
        lanes: [
            word(bytes, 7) + PRIME,
            word(bytes, 12) + PRIME,
            first,
            second,
            word(bytes, 23) + seed,
            first + second,
        ],
        crcs: [seed.0 as u32, 0, 0, 0, 0],
    };
    let (blocks, rest) = bytes.split_at(bytes.len() / BLOCK * BLOCK);
    for pair in blocks.chunks_exact(2 * ROUND) {
        state.round(&pair[..ROUND], Wrapping(1), 1);
        state.round(&pair[ROUND..], PRIME, 0);
    }
    let overlapping = (!rest.len().is_multiple_of(ROUND)).then(|| &bytes[bytes.len() - ROUND..]);
    for input in rest.chunks_exact(ROUND).chain(overlapping) {
        state.round(input, PRIME, 0);
    }
    state.finish(first, second)
}

struct State {
    lanes: [Word; 6],
    crcs: [u32; 5],
}

impl State {
    #[inline(always)]
    fn round(&mut self, input: &[u8], factor: Word, twist: u32) {
        let leaving = self.lanes[0];
        for (lane, turn) in [41, 27, 41, 33, 25].into_iter().enumerate() {
            let turned = Wrapping(self.lanes[lane + 1].0.rotate_right(turn ^ twist));
            self.lanes[lane] = turned * factor + word(input, lane);
            self.crcs[lane] = crc32c(self.crcs[lane], self.lanes[lane].0);
        }
        self.lanes[5] = leaving;
    }

    fn finish(self, first: Word, second: Word) -> [u64; 4] {
        let Self { lanes, crcs } = self;
        let crcs = crcs.map(|crc| Wrapping(u64::from(crc)));
        let (upper, lower) = (crcs[4] + (crcs[3] << 32), crcs[2] + (crcs[1] << 32));
        let a = mix(lanes[0], upper);
        let b = lanes[1] + lower;
        let c = mix(lanes[2], crcs[0]) + crcs[3];
        let d = mix(lanes[3], lanes[4] + first);
        let e = mix(a, d) + upper + lanes[4];
        let f = mix(b, c) + a;
        let g = mix(upper + lanes[4], crcs[3] + mix(lower, lanes[5])) + c;
        let stir = |value: Word| shift_mix(value * PRIME) * PRIME;
        let mut steps = [e + f + g + lower, stir(a + g) + b, Wrapping(0), Wrapping(0)];
        steps[2] = stir(steps[1]) + c;
        steps[3] = stir(steps[2] + e);
        steps[1] += second;
        let mut total = Wrapping(0);
        steps.map(|step| {
            total += step;
            total.0
        })
    }
}

#[inline(always)]
fn word(bytes: &[u8], index: usize) -> Word {
    Wrapping(u64::from_le_bytes(bytes.as_chunks().0[index]))
}

fn shift_mix(value: Word) -> Word {
    value ^ value >> 47
}

fn mix(low: Word, high: Word) -> Word {
    const FACTOR: Word = Wrapping(0x9ddf_ea08_eb38_2d69);
    shift_mix((high ^ shift_mix((low ^ high) * FACTOR)) * FACTOR) * FACTOR
}

/// Adds a word to a CRC-32C that is not inverted at either end.
#[inline(always)]
fn crc32c(crc: u32, word: u64) -> u32 {
    /// The remainder of each byte at each place in a word.
    static REMAINDERS: [[u32; 256]; 8] = {
        let mut remainders = [[0; 256]; 8];
        let mut byte = 0;
        while byte < 256 {
            let (mut crc, mut bit) = (byte as u32, 0);
            while bit < 64 {
                crc = (crc >> 1) ^ ((crc & 1) * 0x82f6_3b78);
                remainders[7 - bit / 8][byte] = crc;
                bit += 1;
            }
            byte += 1;
        }
        remainders
    };
    let bytes = (word ^ u64::from(crc)).to_le_bytes();
    REMAINDERS.iter().zip(bytes).fold(0, |crc, (table, byte)| crc ^ table[usize::from(byte)])
}
