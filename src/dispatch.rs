//! Runs a whole block of code with a CPU's instructions.

/// As `with_simd`, and `$body` itself may use the back end's instructions. What it calls must be
/// `#[inline(always)]` to get them.
macro_rules! dispatch {
    ($cpu:expr, |$simd:pat_param| $body:expr) => {
        with_simd!($cpu, |simd| $crate::simd::Simd::enter(
            simd,
            #[inline(always)]
            |$simd| $body
        ))
    };
}

impl crate::simd::Cpu {
    /// Whether its vectors are only arrays, which makes boards and windows cost more.
    pub(crate) fn is_portable(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self { avx2: Some(_) } => false,
            _ => true,
        }
    }
}
