//! The framing that snapshots and journals share: a prefix, then tagged frames under one running CRC-32.

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result, m3_errorFormat, m3_errorVersion};

pub type Tag = [u8; 4];

/// Goes up whenever the encoding of a released record or command changes.
const FORMAT: u32 = 2;
/// The magic, the format, a zero word and the checksum.
pub(super) const PREFIX_BYTES: usize = 16;
/// A frame's tag and size.
const HEAD_BYTES: usize = 8;

pub fn damaged(reason: impl std::fmt::Display) -> Error {
    Error::new(m3_errorFormat, format!("data cannot be read: {reason}"))
}

fn continued(checksum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(checksum);
    hasher.update(bytes);
    hasher.finalize()
}

/// How far a writer has come. `size` goes on counting past the end of the buffer, so an empty one measures.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub size: usize,
    checksum: u32,
}

pub struct Writer<'a> {
    pub buffer: &'a mut [u8],
    pub mark: Mark,
}

impl<'a> Writer<'a> {
    pub fn new(magic: Tag, buffer: &'a mut [u8]) -> Self {
        let mut writer = Self { buffer, mark: Mark::default() };
        writer.put([magic, FORMAT.to_le_bytes(), [0; 4]].as_flattened());
        writer.seal(0);
        writer
    }

    pub fn frame(&mut self, tag: Tag, value: &impl Serialize) -> Result {
        let start = self.mark.size;
        self.put([tag, [0; 4]].as_flattened());
        postcard::serialize_with_flavor(value, &mut *self).expect("a record has an encoding");
        let size = u32::try_from(self.mark.size - start - HEAD_BYTES)
            .map_err(|_| Error::limit("a section would take 4 GiB or more"))?;
        if self.fits() {
            self.buffer[start + 4..start + HEAD_BYTES].copy_from_slice(&size.to_le_bytes());
        }
        self.seal(start);
        Ok(())
    }

    pub fn fits(&self) -> bool {
        self.mark.size <= self.buffer.len()
    }

    fn seal(&mut self, start: usize) {
        if self.fits() {
            self.mark.checksum = continued(self.mark.checksum, &self.buffer[start..self.mark.size]);
        }
        self.put(&self.mark.checksum.to_le_bytes());
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        let end = self.mark.size.saturating_add(bytes.len());
        if let Some(room) = self.buffer.get_mut(self.mark.size..end) {
            room.copy_from_slice(bytes);
        }
        self.mark.size = end;
    }
}

impl Flavor for &mut Writer<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.put(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// The frames of data whose every checksum is right.
#[derive(Clone)]
pub struct Frames<'a>(&'a [u8]);

impl<'a> Frames<'a> {
    /// `noun` is what a message calls data with this magic.
    pub fn open(magic: Tag, noun: &str, data: &'a [u8]) -> Result<Self> {
        let (prefix, body) = data.split_at_checked(PREFIX_BYTES).ok_or_else(|| damaged("it is cut short"))?;
        if prefix[..4] != magic {
            return Err(damaged(format_args!("it is not a {noun}")));
        }
        let mut checksum = verified(0, prefix)?;
        if !(1..=FORMAT).contains(&word(prefix, 4)) || word(prefix, 8) != 0 {
            let message =
                format!("data is of format {}; this library reads formats up to {FORMAT}", word(prefix, 4));
            return Err(Error::new(m3_errorVersion, message));
        }
        let mut rest = Self(body);
        while !rest.is_empty() {
            checksum = verified(checksum, rest.split().ok_or_else(|| damaged("it is cut short"))?)?;
        }
        Ok(Self(body))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next frame's payload, if it has this tag.
    pub fn take(&mut self, tag: Tag) -> Option<&'a [u8]> {
        let frame = self.0.starts_with(&tag).then(|| self.split())??;
        Some(&frame[HEAD_BYTES..frame.len() - 4])
    }

    /// The value of the next frame, which must have this tag.
    pub fn read<T: Deserialize<'a>>(&mut self, tag: Tag) -> Result<T> {
        let missing = || damaged(format_args!("a frame tagged \"{}\" is missing", tag.escape_ascii()));
        decode(self.take(tag).ok_or_else(missing)?)
    }

    fn split(&mut self) -> Option<&'a [u8]> {
        let size = (word(self.0.get(..HEAD_BYTES)?, 4) as usize).checked_add(HEAD_BYTES + 4)?;
        self.0.split_off(..size)
    }
}

/// A value that takes up the whole payload.
pub fn decode<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<T> {
    match postcard::take_from_bytes(payload) {
        Ok((value, [])) => Ok(value),
        _ => Err(damaged("a frame does not hold what its tag says")),
    }
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// The running checksum after bytes that end in it.
fn verified(checksum: u32, sealed: &[u8]) -> Result<u32> {
    let end = sealed.len() - 4;
    let checksum = continued(checksum, &sealed[..end]);
    if checksum == word(sealed, end) { Ok(checksum) } else { Err(damaged("a checksum is wrong")) }
}
