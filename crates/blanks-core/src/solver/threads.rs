//! Work that is shared between threads where the build has them.

use std::panic::resume_unwind;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The result of `work` for each item, in the items' order.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "rayon")]
    if items.len() > 1 {
        return items.par_iter().with_max_len(1).map(work).collect();
    }
    items.iter().map(work).collect()
}

/// The results of two jobs. This lends the caller's thread to no other work,
/// as a pool would, so it is safe while others wait for the caller.
pub fn both<A: Send, B>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B,
) -> (A, B) {
    if cfg!(not(feature = "rayon")) {
        return (first(), second());
    }
    std::thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        (first.join().unwrap_or_else(|it| resume_unwind(it)), second)
    })
}
