//! The files in `data/`. A program has them inside it. A page keeps them
//! packed beside its WebAssembly, and unpacks each when it is first needed.

#[cfg(target_family = "wasm")]
pub(crate) use supplied::corpus;
#[cfg(target_family = "wasm")]
pub use supplied::supply_data;

/// One file of `data/`: its text, or on WebAssembly its path there.
pub(crate) struct Data(pub &'static str);

/// The bytes of the English corpus.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn corpus() -> &'static [u8] {
    include_bytes!("../data/english.bin")
}

#[cfg(not(target_family = "wasm"))]
macro_rules! data {
    ($($path:expr),+) => {
        $crate::data::Data(include_str!(concat!("../data/", $($path),+)))
    };
}

#[cfg(target_family = "wasm")]
macro_rules! data {
    ($($path:expr),+) => { $crate::data::Data(concat!($($path),+)) };
}

pub(crate) use data;

#[cfg(not(target_family = "wasm"))]
impl Data {
    pub fn text(&self) -> std::borrow::Cow<'static, str> {
        self.0.into()
    }
}

impl std::fmt::Debug for Data {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Data").finish_non_exhaustive()
    }
}

#[cfg(target_family = "wasm")]
mod supplied {
    use std::borrow::Cow;
    use std::sync::OnceLock;

    static SUPPLIER: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

    /// Says how to get a file's bytes from its path within `data/`. Until
    /// then, every pack is empty.
    pub fn supply_data(supplier: fn(&str) -> Vec<u8>) {
        SUPPLIER.get_or_init(|| supplier);
    }

    fn bytes(path: &str) -> Vec<u8> {
        SUPPLIER.get().map(|it| it(path)).unwrap_or_default()
    }

    /// The bytes of the English corpus. They are never freed, so ask once.
    pub fn corpus() -> &'static [u8] {
        bytes("english.bin").leak()
    }

    impl super::Data {
        pub fn text(&self) -> Cow<'static, str> {
            String::from_utf8(bytes(self.0)).unwrap_or_default().into()
        }
    }
}
