//! The seed of a command.

use rand::TryRng;
use rescue::cli::{Args, Failure, tell};

/// The value of `--seed`. Without that flag, it picks a random seed and prints it on stderr.
pub fn seed(args: &Args) -> Result<u64, Failure> {
    if let Some(seed) = args.number("--seed", 0, u64::MAX)? {
        return Ok(seed);
    }
    let seed = rand::rngs::SysRng
        .try_next_u32()
        .map_err(|error| Failure::Other(format!("cannot choose a seed: {error}")))?;
    tell(&format!("seed: {seed}"), 0);
    Ok(seed.into())
}
