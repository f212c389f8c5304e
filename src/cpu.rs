//! Chooses the vector instructions at run time, and runs code that is compiled for them.

#[cfg(target_arch = "x86_64")]
use crate::simd::{avx2::Avx2, avx512::Avx512};

/// The instructions to use. The default is the best that this CPU has. All give the same answers.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    /// Only what every CPU has.
    Portable,
    /// AVX2, and AVX-512 for the engines that gain by it.
    #[cfg(target_arch = "x86_64")]
    X86(Avx2, Option<Avx512>),
}

impl Default for Cpu {
    fn default() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Cpu::X86(avx2, Avx512::detect(avx2));
        }
        Cpu::Portable
    }
}

impl Cpu {
    /// The same without AVX-512.
    pub fn without_avx512(self) -> Cpu {
        match self {
            #[cfg(target_arch = "x86_64")]
            Cpu::X86(avx2, _) => Cpu::X86(avx2, None),
            portable => portable,
        }
    }

    pub(crate) fn is_portable(self) -> bool {
        matches!(self, Cpu::Portable)
    }
}

/// Evaluates `$body` with the best back end of `$cpu`. It is compiled once for each, and calls `Simd::enter`
/// itself.
macro_rules! with_simd {
    ($cpu:expr, |$simd:ident| $body:expr) => {
        match $cpu {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Cpu::X86(_, Some($simd)) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Cpu::X86($simd, None) => $body,
            $crate::cpu::Cpu::Portable => {
                let $simd = $crate::simd::portable::Portable;
                $body
            }
        }
    };
}

/// Evaluates `$body` with AVX2 if `$cpu` has it. What it calls must be `#[inline(always)]` to get those
/// instructions.
macro_rules! dispatch {
    ($cpu:expr, |$simd:pat_param| $body:expr) => {
        match $cpu {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Cpu::X86(avx2, _) => enter!(avx2, |$simd| $body),
            $crate::cpu::Cpu::Portable => enter!($crate::simd::portable::Portable, |$simd| $body),
        }
    };
}

/// `Simd::enter`, with the attribute that its closure needs.
macro_rules! enter {
    ($back_end:expr, |$simd:pat_param| $body:expr) => {
        $crate::simd::Simd::enter(
            $back_end,
            #[inline(always)]
            |$simd| $body,
        )
    };
}
