//! The switch that makes this machine take the paths that others have to.

/// Whether to do without AVX2, without Linux's unnamed files and without its process tables.
pub fn is_portable() -> bool {
    std::env::var_os("RESCUE_PORTABLE").is_some()
}
