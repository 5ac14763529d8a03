//! Structs of numbers as arrays, so that they can be kept in rows.

/// Gives a struct that is generic over its numbers `WORDS`, `from_words` and `words`. Name each field, and the parts of
/// one that is an array: `in_words!(Disc { center: [x, z], radius })`.
macro_rules! in_words {
    ($name:ident { $($fields:tt)+ }) => {
        in_words!($name { $($fields)+ } [] $($fields)+,);
    };
    ($name:ident $fields:tt [$($word:ident)*] $field:ident: [$($part:ident),+], $($rest:tt)*) => {
        in_words!($name $fields [$($word)* $($part)+] $($rest)*);
    };
    ($name:ident $fields:tt [$($word:ident)*] $field:ident, $($rest:tt)*) => {
        in_words!($name $fields [$($word)* $field] $($rest)*);
    };
    ($name:ident $fields:tt [$($word:ident)+]) => {
        impl<F: Copy> $name<F> {
            pub const WORDS: usize = size_of::<$name<u8>>();

            #[inline(always)]
            pub fn from_words([$($word),+]: [F; size_of::<$name<u8>>()]) -> Self {
                Self $fields
            }

            #[inline(always)]
            pub fn words(&self) -> [F; size_of::<$name<u8>>()] {
                let Self $fields = *self;
                [$($word),+]
            }
        }
    };
}
pub(crate) use in_words;
