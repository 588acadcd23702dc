//! Enums whose variants each have a fixed spelling.

/// Declares an enum with `ALL`, `key` and `from_key`. The keys are what the command line,
/// JSON and the Fluent files call the variants. With a serde derive, files store the variants' own
/// names, which then cannot change.
macro_rules! keyed_enum {
    (
        $(#[$attribute:meta])*
        $name:ident { $($(#[$variant_attribute:meta])* $variant:ident = $key:literal,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name { $($(#[$variant_attribute])* $variant,)+ }

        #[allow(dead_code, reason = "few enums need all three")]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(crate) const fn key(self) -> &'static str {
                match self { $(Self::$variant => $key,)+ }
            }

            pub(crate) fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.key() == key)
            }
        }
    };
}

pub(crate) use keyed_enum;
