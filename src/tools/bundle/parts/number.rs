impl Input {
    /// Skips white space, and returns whether it held a line break.
    pub fn skip_blanks(&mut self) -> bool {
        let mut has_line_ended = false;
        while let Some(blank) = self.next_if(|byte| !byte.is_ascii_graphic()) {
            has_line_ended |= blank == b'\n' || blank == b'\r';
        }
        has_line_ended
    }

    /// The next number, saturated, or 0 if there is none.
    pub fn number(&mut self) -> i64 {
        self.skip_blanks();
        let sign = self.next_if(|&byte| byte == b'-' || byte == b'+');
        let mut value: i64 = 0;
        while let Some(digit) = self.next_if(u8::is_ascii_digit) {
            value = value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        }
        if sign == Some(b'-') { -value } else { value }
    }
}
