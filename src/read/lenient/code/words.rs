//! The words that languages put round a list or a string without changing what it holds.

use crate::map::legend::Legend;
use crate::read::lenient::ahead::run;

/// The most bytes of a declaration, a type or a comment.
pub const MAX_CODE: usize = 1 << 10;

/// Calls that make a list of their arguments, as does any whose name ends in `Of`.
const MAKERS: [&str; 6] = ["of", "asList", "List", "Array", "Seq", "Vector"];
/// Calls that give back their one argument.
const WRAPPERS: [&str; 11] =
    ["array", "asarray", "matrix", "mat", "tensor", "DataFrame", "list", "tuple", "from", "dedent", "string"];
/// What may stand before a bracket or a quote, the longer ones first.
const PREFIXES: [&str; 10] = ["vec!", "array!", "&mut ", "*b", "&", "@", "b", "r", "u", "L"];
/// What may stand after one.
#[rustfmt::skip]
const METHODS: [&str; 16] = [
    ".toCharArray()", ".ToCharArray()", ".to_string()", ".to_owned()", ".to_vec()", ".into()", ".chars()",
    ".collect()", ".as_bytes()", ".strip()", ".trim()", ".split()", ".splitlines()", ".split(\"\\n\")",
    ".split('\\n')", ".tolist()",
];

pub fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// A name and its opening parenthesis.
pub struct Call {
    pub length: usize,
    pub makes_list: bool,
}

pub fn call(text: &[u8]) -> Option<Call> {
    let path = run(text, |byte| is_in_name(byte) || b".:".contains(&byte));
    let is_call = text.get(path) == Some(&b'(') && text[0].is_ascii_alphabetic();
    let name = text[..path].rsplit(|&byte| !is_in_name(byte)).next().filter(|_| is_call)?;
    let is_among = |names: &[&str]| names.iter().any(|known| known.as_bytes() == name);
    let makes_list = is_among(&MAKERS) || name.ends_with(b"Of");
    (makes_list || is_among(&WRAPPERS)).then_some(Call { length: path + 1, makes_list })
}

/// The length of what only announces a list or a string: `vec!`, `b`, `new int[][] `, `[3][4]int`.
pub fn prefix(text: &[u8], legend: &Legend) -> Option<usize> {
    let announces = |prefix: &&str| {
        let next = text.strip_prefix(prefix.as_bytes()).and_then(<[u8]>::first);
        let is_word = prefix.len() == 1 && prefix.as_bytes()[0].is_ascii_alphabetic();
        next.is_some_and(|&next| {
            !legend.has(next) && (b"\"'".contains(&next) || (!is_word && b"[(".contains(&next)))
        })
    };
    PREFIXES.into_iter().find(announces).map(str::len).or_else(|| type_name(text, legend))
}

/// The length of a type, and perhaps a name, that stands before a brace.
fn type_name(text: &[u8], legend: &Legend) -> Option<usize> {
    let mut sizes = 0;
    while text.get(sizes) == Some(&b'[') {
        sizes += 1 + run(&text[sizes + 1..], |byte| is_in_name(byte) || byte == b'.');
        sizes += text.get(sizes).filter(|&&byte| byte == b']').map(|_| 1)?;
    }
    let (mut length, mut depth) = (sizes, 0);
    text.get(length).filter(|first| first.is_ascii_alphabetic())?;
    while let Some(&byte) = text.get(length) {
        match byte {
            b'<' | b'[' => depth += 1,
            b'>' | b']' if depth > 0 => depth -= 1,
            b',' if depth > 0 => {}
            _ if is_in_name(byte) || b" :*&".contains(&byte) => {}
            _ => break,
        }
        length += 1;
    }
    let is_before_brace =
        text.get(length).map_or(text.starts_with(b"new "), |&next| next == b'{' && !legend.has(next));
    let is_typed = sizes > 0 || text[..length].trim_ascii_end().iter().any(|byte| b" <[".contains(byte));
    let is_foreign = |&byte: &u8| byte.is_ascii_alphabetic() && !legend.has(byte);
    (is_before_brace && is_typed && depth == 0 && text[..length].iter().any(is_foreign)).then_some(length)
}

/// The length of what may follow a list or a string: `.toCharArray()`, `dtype=np.uint8`.
pub fn suffix(text: &[u8]) -> Option<usize> {
    let method = METHODS.into_iter().find(|method| text.starts_with(method.as_bytes()));
    let dtype = |value: &[u8]| {
        text.len() - value.len() + run(value, |byte| is_in_name(byte) || b" =.'\"<".contains(&byte))
    };
    method.map(str::len).or_else(|| text.strip_prefix(b"dtype").map(dtype))
}

/// The length of a JSON key with its colon.
pub fn key(text: &[u8]) -> Option<usize> {
    let name = run(text.strip_prefix(b"\"")?, is_in_name);
    let after = text[1 + name..].strip_prefix(b"\"")?.trim_ascii_start().strip_prefix(b":")?;
    Some(text.len() - after.len())
}
