//! How an engine passes a query on.

/// The query does not suit this engine, so the next must take it.
#[derive(Clone, Copy, Debug)]
pub struct Declined;

/// Declines unless `suits`.
#[inline(always)]
pub fn require(suits: bool) -> Result<(), Declined> {
    if suits { Ok(()) } else { Err(Declined) }
}
