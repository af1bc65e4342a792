//! The searches' constants that `qishe-lab tune` sets by play.

/// One of them.
pub struct Constant<'a> {
    pub name: &'static str,
    pub value: &'a mut i32,
    /// A change that is large enough to matter.
    pub step: i32,
}

/// Declares a game's `Tuning`: each constant with its value and its step.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value,)* }
            }
        }

        impl Tuning {
            pub(crate) fn each(&mut self) -> Vec<crate::Constant<'_>> {
                vec![$(crate::Constant { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

pub(crate) use tuning;
