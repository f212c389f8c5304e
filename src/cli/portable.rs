//! The switch that makes this machine take the paths that others have to.

/// Whether to do without AVX2 and without Linux's process tables.
pub fn is_portable() -> bool {
    std::env::var_os("RESCUE_PORTABLE").is_some()
}
