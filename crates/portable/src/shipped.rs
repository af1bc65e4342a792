//! The files that ship. The binary holds them all, and a browser fetches those of one game.

/// Made by [`shipped!`](crate::shipped).
pub struct Shipped {
    /// Its game, a dot, and what it is.
    pub name: &'static str,
    #[doc(hidden)]
    pub embedded: &'static [u8],
}

/// The file at `path`, which is as for `include_bytes!`.
#[cfg(not(target_family = "wasm"))]
#[macro_export]
macro_rules! shipped {
    ($name:literal, $path:literal) => {
        $crate::Shipped { name: $name, embedded: include_bytes!($path) }
    };
}

#[cfg(target_family = "wasm")]
#[macro_export]
macro_rules! shipped {
    ($name:literal, $path:literal) => {
        $crate::Shipped { name: $name, embedded: &[] }
    };
}

#[cfg(not(target_family = "wasm"))]
impl Shipped {
    pub fn bytes(&self) -> &'static [u8] {
        self.embedded
    }
}

#[cfg(target_family = "wasm")]
pub use supplied::supply_with;

#[cfg(target_family = "wasm")]
mod supplied {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;

    type Supplier = fn(&str) -> Vec<u8>;

    thread_local! {
        static SUPPLIER: Cell<Option<Supplier>> = const { Cell::new(None) };
        static KEPT: RefCell<BTreeMap<&'static str, &'static [u8]>> = RefCell::default();
    }

    /// `supplier` is asked once for each file, by its name, when that is first needed.
    pub fn supply_with(supplier: Supplier) {
        SUPPLIER.set(Some(supplier));
    }

    impl super::Shipped {
        pub fn bytes(&self) -> &'static [u8] {
            let supply = || &*SUPPLIER.get().expect("the module has a supplier")(self.name).leak();
            KEPT.with_borrow_mut(|kept| *kept.entry(self.name).or_insert_with(supply))
        }
    }
}
