//! How much less deeply late moves are searched. In integers, to be the same on every machine.

/// Reductions are counted in fractions of a ply.
pub(super) const PLY: i32 = 1024;

/// 256 times the binary logarithm, found bit by bit through squaring.
const fn log2(number: u64) -> i32 {
    let mut result = number.ilog2() as i32;
    let mut mantissa = number << 16 >> result;
    let mut bits = 0;
    while bits < 8 {
        mantissa = (mantissa * mantissa) >> 16;
        let carry = mantissa >> 17;
        mantissa >>= carry;
        result = 2 * result + carry as i32;
        bits += 1;
    }
    result
}

static LOGARITHMS: [i32; 64] = {
    let mut table = [0; 64];
    let mut number = 1;
    while number < table.len() {
        table[number] = log2(number as u64);
        number += 1;
    }
    table
};

/// About 0.75 + ln(depth) ln(number) / 2.4 plies.
pub(super) fn late_move_reduction(depth: i32, number: i32) -> i32 {
    let log = |value: i32| LOGARITHMS[value.clamp(1, 63) as usize];
    PLY * 3 / 4 + log(depth) * log(number) / 320
}
