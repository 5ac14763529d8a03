//! Snapshots and the journal.

use std::{ffi::c_void, slice};

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorBusy, m3_errorState, m3Result},
    },
    persist::{self, Journal, Trust},
};

/// Bytes that the host owns.
struct Buffer(*mut u8, usize);

// SAFETY: it is only touched inside a call that holds the world's guard.
unsafe impl Send for Buffer {}
unsafe impl Sync for Buffer {}

impl Buffer {
    fn new([name, size_name]: [&'static str; 2], pointer: *const c_void, size: i64) -> Result<Self> {
        Check::new()
            .also(if pointer.is_null() { Err(Error::Null(name)) } else { Ok(()) })
            .between(size_name, size as f64, 0.0, isize::MAX as f64)
            .finish()?;
        Ok(Self(pointer.cast_mut().cast(), size as usize))
    }

    fn output(buffer: *mut c_void, capacity: i64) -> Result<Self> {
        Self::new(["buffer", "capacity"], buffer, capacity)
    }
}

impl AsMut<[u8]> for Buffer {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: the export's caller vouches for the buffer, and no byte is read before it is written.
        unsafe { slice::from_raw_parts_mut(self.0, self.1) }
    }
}

unsafe fn input<'a>(data: *const c_void, size: i64) -> Result<&'a [u8]> {
    let Buffer(pointer, size) = Buffer::new(["data", "size"], data, size)?;
    Ok(unsafe { slice::from_raw_parts(pointer, size) })
}

/// The exact size of a snapshot taken now, in bytes; 0 on a refusal. It costs about as much as taking one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetSnapshotSize(world: *const m3World) -> i64 {
    unsafe {
        access::get("m3World_GetSnapshotSize", world, |world| Ok(persist::snapshot_size(world)? as i64))
    }
}

/// Saves everything in the world but its events, counters and threads. A short buffer is `m3_errorCapacity`. A
/// refusal zeroes the buffer and `*bytesOut`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Snapshot(
    world: *const m3World,
    buffer: *mut c_void,
    capacity: i64,
    bytes_out: *mut i64,
) -> m3Result {
    unsafe {
        let size = guard::read("m3World_Snapshot", world, |world| {
            pointers::output("bytesOut", bytes_out)?;
            persist::snapshot(world, Buffer::output(buffer, capacity)?.as_mut())
        });
        if size.is_err()
            && let Ok(mut buffer) = Buffer::output(buffer, capacity)
        {
            buffer.as_mut().fill(0);
        }
        pointers::offer(bytes_out, size.unwrap_or(0) as i64);
        guard::code(size)
    }
}

/// Makes the world what it was at a snapshot, ids included, and it goes on bit for bit. The snapshot may be of any
/// world with the same capacities, on any platform. Events are cleared, and a journal does not record it.
///
/// Other capacities, and bytes that are cut short or damaged, are `m3_errorFormat`; a later format is
/// `m3_errorVersion`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Restore(world: *mut m3World, data: *const c_void, size: i64) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_Restore", world, |world| {
            persist::restore(world, input(data, size)?, Trust::Everything)
        })
    })
}

/// `m3World_Restore` for bytes that may have been forged, checksums and all. It leaves out the contact solver's
/// caches, the one part that cannot be checked. Every object and value is kept, but bodies that touch or are
/// jointed do not go on with the same bits as in the world that was saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_RestoreUntrusted(
    world: *mut m3World,
    data: *const c_void,
    size: i64,
) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_RestoreUntrusted", world, |world| {
            persist::restore(world, input(data, size)?, Trust::RecordsOnly)
        })
    })
}

/// Records each accepted change and each step into a buffer of 16 bytes or more, which must live until
/// `m3World_StopJournal`. A call that no longer fits still takes effect, and ends the recording for good.
/// `m3_errorState` if the world is already recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_StartJournal(
    world: *mut m3World,
    buffer: *mut c_void,
    capacity: i64,
) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_StartJournal", world, |world| {
            let buffer = Buffer::output(buffer, capacity)?;
            if world.recorder.is_some() {
                return Err(Error::new(m3_errorState, "the world is already recording"));
            }
            world.recorder = Some(Box::new(Journal::start(buffer)?));
            Ok(())
        })
    })
}

/// Ends the recording, and gives its size. `m3_errorState` if there is none, and `m3_errorCapacity` if it outgrew
/// its buffer; `*bytesOut` is then 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_StopJournal(world: *mut m3World, bytes_out: *mut i64) -> m3Result {
    unsafe {
        let size = guard::write("m3World_StopJournal", world, |world| {
            pointers::output("bytesOut", bytes_out)?;
            world.recorder.take().ok_or(Error::new(m3_errorState, "the world is not recording"))?.size()
        });
        if size != Err(m3_errorBusy) {
            pointers::offer(bytes_out, size.unwrap_or(0) as i64);
        }
        guard::code(size)
    }
}

/// Repeats a journal's calls on a world that is as the recorder was at its start: all of them, or none. Damaged
/// bytes, a call that is refused and a create that gives another id are `m3_errorFormat`. A journal that is cut
/// between two records is sound. On top of its calls it costs a snapshot and a restore.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_ReplayJournal(
    world: *mut m3World,
    data: *const c_void,
    size: i64,
) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_ReplayJournal", world, |world| persist::replay(world, input(data, size)?))
    })
}

/// What a journal holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct m3JournalInfo {
    /// Its calls, steps included.
    pub op_count: i64,
    /// Its calls of `m3World_Step`.
    pub step_count: i64,
}

/// Counts a journal's calls without playing them. A refusal leaves `*infoOut` as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DescribeJournal(
    data: *const c_void,
    size: i64,
    info_out: *mut m3JournalInfo,
) -> m3Result {
    guard::code(guard::call("m3DescribeJournal", || unsafe {
        let out = pointers::output("infoOut", info_out)?;
        let (op_count, step_count) = persist::count_calls(input(data, size)?)?;
        out.write(m3JournalInfo { op_count, step_count });
        Ok(())
    }))
}
