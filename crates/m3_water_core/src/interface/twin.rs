//! Between the interface's types and the records that are checked and stored. Neither way checks anything, and defaults
//! come from the records, so both have one home.

use glam::{DVec3, Mat3, Quat, Vec3};

use crate::{
    base::types::{Flag, m3Mat3, m3Pos3, m3Quat, m3Vec3},
    medium::UPRIGHT,
};

pub(super) trait Twin<Record> {
    fn record(&self) -> Record;
    fn of(record: &Record) -> Self;
}

macro_rules! by_into {
    ($($twin:ty: $record:ty),+) => {$(
        impl Twin<$record> for $twin {
            fn record(&self) -> $record {
                (*self).into()
            }

            fn of(record: &$record) -> Self {
                (*record).into()
            }
        }
    )+};
}
by_into!(f32: f32, i32: i32, u32: u32, bool: bool, bool: Flag);
by_into!(Vec3: Vec3, Vec3: m3Vec3, DVec3: m3Pos3, Quat: m3Quat, Mat3: m3Mat3);

/// A count that is too large stays too large, for its check to refuse.
impl Twin<i32> for usize {
    fn record(&self) -> i32 {
        (*self).try_into().unwrap_or(i32::MAX)
    }

    fn of(record: &i32) -> Self {
        *record as Self
    }
}

impl Twin<m3Quat> for Option<Quat> {
    fn record(&self) -> m3Quat {
        self.map_or(UPRIGHT, Into::into)
    }

    fn of(record: &m3Quat) -> Self {
        (*record != UPRIGHT).then(|| (*record).into())
    }
}

/// An empty name is none.
impl Twin<Self> for Option<String> {
    fn record(&self) -> Self {
        self.clone().filter(|name| !name.is_empty())
    }

    fn of(record: &Self) -> Self {
        record.clone()
    }
}

impl<Record, T: Twin<Record>> Twin<Vec<Record>> for Vec<T> {
    fn record(&self) -> Vec<Record> {
        records(self)
    }

    fn of(record: &Vec<Record>) -> Self {
        record.iter().map(T::of).collect()
    }
}

pub(super) fn records<Record>(twins: &[impl Twin<Record>]) -> Vec<Record> {
    twins.iter().map(Twin::record).collect()
}

/// Declares a struct with the default of its record. A field stands for the record's of the same name, or for the one
/// after `=>`. Those after `also` have none.
macro_rules! twin_struct {
    (
        $(#[$meta:meta])*
        pub struct $name:ident: $record:ty {
            $($(#[$doc:meta])* pub $field:ident: $kind:ty $(=> $($path:ident).+)?,)+
        }
        $(also { $($(#[$own_doc:meta])* pub $own:ident: $own_kind:ty,)+ })?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $kind,)+
            $($($(#[$own_doc])* pub $own: $own_kind,)+)?
        }

        impl Default for $name {
            fn default() -> Self {
                Twin::of(&<$record>::default())
            }
        }

        impl Twin<$record> for $name {
            fn record(&self) -> $record {
                let mut record = <$record>::default();
                $(twin_struct!(@in record, $field $(, $($path).+)?) = self.$field.record();)+
                record
            }

            fn of(record: &$record) -> Self {
                Self {
                    $($field: Twin::of(&twin_struct!(@in record, $field $(, $($path).+)?)),)+
                    $($($own: Default::default(),)+)?
                }
            }
        }
    };
    (@in $record:ident, $field:ident) => { $record.$field };
    (@in $record:ident, $field:ident, $($path:ident).+) => { $record.$($path).+ };
}

/// Declares an enum whose variants stand for constants.
macro_rules! twin_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $value:ident,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl Twin<i32> for $name {
            fn record(&self) -> i32 {
                match self {
                    $(Self::$variant => $value,)+
                }
            }

            fn of(record: &i32) -> Self {
                [$(Self::$variant),+].into_iter().find(|it| it.record() == *record).unwrap_or_default()
            }
        }
    };
}

/// Declares an id that cannot be null.
macro_rules! twin_id {
    ($(#[$meta:meta])* pub struct $name:ident: $record:ty;) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name([u32; 2]);

        impl Twin<$record> for $name {
            fn record(&self) -> $record {
                bytemuck::cast(self.0)
            }

            fn of(record: &$record) -> Self {
                Self(bytemuck::cast(*record))
            }
        }
    };
}

pub(super) use {twin_enum, twin_id, twin_struct};
