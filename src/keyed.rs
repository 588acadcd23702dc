//! Enums whose variants each have a fixed spelling.

/// Declares an enum with `ALL`, `key` and `from_key`. The keys are what the command line, JSON and
/// the Fluent files call the variants: their names in kebab case, unless `strum` is told another.
/// With a serde derive, files store the names themselves. So a variant cannot be renamed freely.
macro_rules! keyed_enum {
    ($(#[$attribute:meta])* $name:ident { $($variants:tt)+ }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum $name { $($variants)+ }

        #[allow(dead_code, reason = "few enums need all three")]
        impl $name {
            pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            pub(crate) fn key(self) -> &'static str {
                self.into()
            }

            pub(crate) fn from_key(key: &str) -> Option<Self> {
                key.parse().ok()
            }
        }
    };
}

pub(crate) use keyed_enum;
