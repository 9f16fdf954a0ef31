//! Macros for pairs of types whose fields or variants correspond one to one.
//!
//! Both directions list every field or variant, so adding one to an in-memory type is a compile
//! error until its conversion says how version 1 represents it.

/// Implements `From` in both directions between two structs that have the listed fields.
///
/// A field is converted with `Into`. `field: Option` and `field: Vec` convert each element, and
/// `field: Pairs` converts both members of each pair in a `Vec`.
#[macro_export]
macro_rules! impl_struct_conversions {
    ($left:ty, $right:ty, { $($field:ident $(: $container:ident)?),* $(,)? }) => {
        $crate::impl_struct_conversions!(@from $left, $right, $($field $($container)?),*);
        $crate::impl_struct_conversions!(@from $right, $left, $($field $($container)?),*);
    };
    (@from $source:ty, $target:ty, $($field:ident $($container:ident)?),*) => {
        impl From<$source> for $target {
            fn from(source: $source) -> Self {
                Self {
                    $($field: $crate::impl_struct_conversions!(
                        @field source.$field $(, $container)?
                    )),*
                }
            }
        }
    };
    (@field $value:expr) => { $value.into() };
    (@field $value:expr, Option) => { $value.map(Into::into) };
    (@field $value:expr, Vec) => { $value.into_iter().map(Into::into).collect() };
    (@field $value:expr, Pairs) => {
        $value.into_iter().map(|(first, second)| (first.into(), second.into())).collect()
    };
}

/// Implements `From` in both directions between two enums that have the listed unit variants.
#[macro_export]
macro_rules! impl_enum_conversions {
    ($left:ty, $right:ty, { $($variant:ident),* $(,)? }) => {
        $crate::impl_enum_conversions!(@from $left, $right, $($variant),*);
        $crate::impl_enum_conversions!(@from $right, $left, $($variant),*);
    };
    (@from $source:ty, $target:ty, $($variant:ident),*) => {
        impl From<$source> for $target {
            fn from(source: $source) -> Self {
                match source {
                    $(<$source>::$variant => Self::$variant),*
                }
            }
        }
    };
}
