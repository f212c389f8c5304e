//! Skips words that every input has in the same place.

pub fn skip(input: &mut super::input::Input, words: &str) {
    for letter in words.bytes() {
        input.skip_blanks();
        input.next_if(|byte| byte.eq_ignore_ascii_case(&letter));
    }
}
