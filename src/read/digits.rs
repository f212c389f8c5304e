//! Decimal numbers, four digits at a time and with no branch on their length.

const EACH_BYTE: u32 = 0x0101_0101;
const POWERS_OF_TEN: [i64; 5] = [1, 10, 100, 1_000, 10_000];

/// The value of the digits that `text` begins with, saturated, and how many they are.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> (i64, usize) {
    match text.get(..4).map(leading_four) {
        Some((value, length)) if length < 4 => (value, length),
        _ => long_number(text),
    }
}

#[inline(never)]
fn long_number(text: &[u8]) -> (i64, usize) {
    let (mut value, mut length) = (0i64, 0);
    loop {
        let (more, count) = match text.get(length..length + 4) {
            Some(four) => leading_four(four),
            None => leading_four(&[0, 1, 2, 3].map(|ahead| text.get(length + ahead).copied().unwrap_or(0))),
        };
        value = value.saturating_mul(POWERS_OF_TEN[count]).saturating_add(more);
        length += count;
        if count < 4 {
            return (value, length);
        }
    }
}

/// As `leading_number`, for the first four bytes.
#[inline(always)]
fn leading_four(text: &[u8]) -> (i64, usize) {
    let digits = u32::from_le_bytes([text[0], text[1], text[2], text[3]]) ^ (EACH_BYTE * u32::from(b'0'));
    // A byte above 9 gets its top bit set. Its carry can only spoil the bytes after it.
    let others = (digits | digits.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let length = others.trailing_zeros() / 8;
    // With the last digit in the last byte, neighbours join into pairs, and those into the whole.
    let digits = (u64::from(digits) << (32 - 8 * length)) as u32;
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
    (i64::from(pairs.wrapping_mul(100 << 16 | 1) >> 16), length as usize)
}

#[cfg(test)]
mod tests {
    use super::leading_number;

    #[test]
    fn every_length_before_every_byte() {
        let digits = "9876543210987654321098765";
        for length in 0..=digits.len() {
            let expected = if length == 0 { 0 } else { digits[..length].parse().unwrap_or(i64::MAX) };
            assert_eq!(leading_number(&digits.as_bytes()[..length]), (expected, length));
            for after in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let text = [&digits.as_bytes()[..length], &[after], b"12345678"].concat();
                assert_eq!(leading_number(&text), (expected, length));
            }
        }
    }
}
