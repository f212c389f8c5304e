//! Decimal numbers, eight digits at a time and with no branch on their length.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [i64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The value of the digits that `text` begins with, saturated, and how many they are.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> (i64, usize) {
    let (mut value, mut length) = leading_eight(text);
    let mut last_length = length;
    while last_length == 8 {
        let more;
        (more, last_length) = leading_eight(&text[length..]);
        value = value.saturating_mul(POWERS_OF_TEN[last_length]).saturating_add(more);
        length += last_length;
    }
    (value, length)
}

/// The same for at most eight digits.
#[inline(always)]
fn leading_eight(text: &[u8]) -> (i64, usize) {
    let mut bytes = [0; 8];
    match text.get(..8) {
        Some(eight) => bytes.copy_from_slice(eight),
        None => bytes[..text.len()].copy_from_slice(text),
    }
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte above 9 gets its top bit set. Its carry can only spoil the bytes after it.
    let others = (digits | digits.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let length = others.trailing_zeros() / 8;
    // With the last digit in the last byte, neighbours join into pairs, then fours, then the whole.
    let digits = digits.checked_shl(64 - 8 * length).unwrap_or(0);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, length as usize)
}

#[cfg(test)]
mod tests {
    use super::leading_number;

    #[test]
    fn every_length_before_every_byte() {
        let digits = "9876543210987654321098765";
        for length in 0..=digits.len() {
            let due = if length == 0 { 0 } else { digits[..length].parse().unwrap_or(i64::MAX) };
            assert_eq!(leading_number(&digits.as_bytes()[..length]), (due, length));
            for after in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let text = [&digits.as_bytes()[..length], &[after], b"12345678"].concat();
                assert_eq!(leading_number(&text), (due, length));
            }
        }
    }
}
