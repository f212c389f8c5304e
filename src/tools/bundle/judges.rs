//! How long a source file the judges take.

/// Those that take Rust and whose limit is known, with that in bytes.
const SOURCE_LIMITS: [(&str, usize); 6] = [
    ("Luogu", 50_000),
    ("Codeforces", 64_000),
    ("DMOJ", 65_536),
    ("CSES", 128_000),
    ("Kattis", 128 << 10),
    ("AtCoder", 512 << 10),
];

/// The judges that refuse a file of so many bytes.
pub fn refusing(bytes: usize) -> Vec<&'static str> {
    SOURCE_LIMITS.iter().filter(|judge| bytes > judge.1).map(|judge| judge.0).collect()
}
