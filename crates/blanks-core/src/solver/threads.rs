//! Work that is shared between threads where the build has them.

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
