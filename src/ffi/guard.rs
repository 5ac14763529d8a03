//! What every export goes through: the panic guard, the floating-point mode, the reader and writer guard, and
//! the error message.

use std::{
    cell::{Cell, RefCell, UnsafeCell},
    ffi::c_char,
    fmt::{self, Write},
    panic::{self, AssertUnwindSafe},
    sync::atomic::{AtomicU64, Ordering},
};

use arrayvec::ArrayString;

use super::{built_in::is_built_in, float_mode::FloatMode, gate::Gate, pointers};
use crate::{
    base::{
        error::{Error, Result, m3_errorState, m3_success, m3Result},
        ids::Id,
    },
    dynamics::require_built_in_world,
    world::{Command, World},
};

/// A world of bodies, water and air. Opaque.
pub struct m3World {
    gate: Gate,
    misuses: AtomicU64,
    world: UnsafeCell<World>,
}

const MESSAGE_BYTES: usize = 512;

thread_local! {
    static LAST_CODE: Cell<m3Result> = const { Cell::new(m3_success) };
    static MESSAGE: RefCell<ArrayString<MESSAGE_BYTES>> = const { RefCell::new(ArrayString::new_const()) };
    /// The mode that the host called in, while this thread runs our code.
    static HOST_MODE: Cell<Option<FloatMode>> = const { Cell::new(None) };
}

/// What a panic carries.
type Payload = Box<dyn std::any::Any + Send>;

/// The refusal of a call, already counted and described.
pub(super) type Outcome<T> = std::result::Result<T, m3Result>;

pub(super) fn code<T>(outcome: Outcome<T>) -> m3Result {
    outcome.err().unwrap_or(m3_success)
}

impl m3World {
    pub(super) fn new(world: World) -> Self {
        Self {
            gate: Gate::new(world.tasks.is_some()),
            misuses: AtomicU64::new(0),
            world: UnsafeCell::new(world),
        }
    }

    pub(super) fn misuses(&self) -> u64 {
        self.misuses.load(Ordering::Relaxed)
    }
}

/// Runs the body of the export `name`, which takes no world.
pub(super) fn call<T>(name: &'static str, body: impl FnOnce() -> Result<T>) -> Outcome<T> {
    erased(|()| body(), |body| run(name, body))
}

/// The body of an export, which keeps its value for itself.
type Body<'a, A> = &'a mut dyn FnMut(A) -> Result;

/// Gives `run` the body without its type, so that the guards are compiled once and not for each export.
#[inline(always)]
fn erased<A, T>(body: impl FnOnce(A) -> Result<T>, run: impl FnOnce(Body<'_, A>) -> m3Result) -> Outcome<T> {
    let (mut body, mut value) = (Some(body), None);
    let code = run(&mut |argument| {
        value = body.take().map(|body| body(argument)).transpose()?;
        Ok(())
    });
    value.ok_or(code)
}

#[inline(never)]
fn run(name: &'static str, body: Body<'_, ()>) -> m3Result {
    shielded(|| body(()).map_or_else(|error| refuse(name, &error), |()| m3_success))
        .unwrap_or_else(|error| refuse(name, &error))
}

/// Runs our code on any thread: in the default floating-point mode, and with a panic turned into an error.
#[inline(always)]
pub(super) fn shielded<T>(body: impl FnOnce() -> T) -> Result<T> {
    let (mut body, mut value) = (Some(body), None);
    let payload = shield(&mut || value = body.take().map(|body| body()));
    value.ok_or_else(|| fault(payload))
}

/// Returns what it panicked with. The compiler cannot see into `body`, so it moves no arithmetic past the change of
/// mode.
#[inline(never)]
fn shield(body: &mut dyn FnMut()) -> Option<Payload> {
    let mode = FloatMode::current();
    HOST_MODE.with(|host_mode| {
        let outer = host_mode.replace(Some(mode));
        let payload = mode.suspended(|| panic::catch_unwind(AssertUnwindSafe(body)).err());
        host_mode.set(outer);
        payload
    })
}

/// Runs a hook of the host's, from inside a call, in the mode that the host called in.
pub(super) fn as_host<T>(hook: impl FnOnce() -> T) -> T {
    let Some(mode) = HOST_MODE.take() else { return hook() };
    let value = mode.resumed(hook);
    HOST_MODE.set(Some(mode));
    value
}

/// Runs the body of an export that only reads the world.
pub(super) unsafe fn read<T>(
    name: &'static str,
    world: *const m3World,
    body: impl FnOnce(&World) -> Result<T>,
) -> Outcome<T> {
    // SAFETY: the guard admits no writer while the reference lives.
    unsafe { erased(|world: *mut World| body(&*world), |body| visit(name, world, false, body)) }
}

/// The same for an export whose body goes on past a refused element of `array`, and returns the first of them. If the
/// whole call is refused, `refuse_all` is told the code.
pub(super) unsafe fn read_batch(
    name: &'static str,
    array: &'static str,
    world: *const m3World,
    refuse_all: impl FnOnce(m3Result),
    body: impl FnOnce(&World) -> Result<Option<(usize, Error)>>,
) -> m3Result {
    let mut element = None;
    let outcome = unsafe {
        read(name, world, |world| body(world)?.map_or(Ok(()), |first| Err(element.insert(first).1.clone())))
    };
    if let Some((index, error)) = element {
        let _ = shielded(|| describe(format_args!("{name}: {array}[{index}]: {error}")));
    } else if let Err(code) = outcome {
        refuse_all(code);
    }
    code(outcome)
}

/// Runs the body of an export that changes the world.
pub(super) unsafe fn write<T>(
    name: &'static str,
    world: *mut m3World,
    body: impl FnOnce(&mut World) -> Result<T>,
) -> Outcome<T> {
    // SAFETY: the guard admits nobody else while the reference lives.
    unsafe { erased(|world: *mut World| body(&mut *world), |body| visit(name, world, true, body)) }
}

/// Executes the command that `build` makes of an export's arguments.
pub(super) unsafe fn execute<C: Into<Command>>(
    name: &'static str,
    world: *mut m3World,
    build: impl FnOnce() -> Result<C>,
) -> m3Result {
    code(unsafe { write(name, world, |world| world.submit(&build()?.into())) })
}

/// Executes a command that creates something, and writes its id, or the null id, to `out`.
pub(super) unsafe fn create<I: Id, C: Into<Command>>(
    name: &'static str,
    world: *mut m3World,
    out: *mut I,
    build: impl FnOnce() -> Result<C>,
) -> m3Result {
    unsafe {
        let created = write(name, world, |world| {
            pointers::output("the pointer for the new id", out)?;
            world.submit(&build()?.into())
        });
        if !out.is_null() {
            out.write_unaligned(I::from_raw(created.unwrap_or_default()));
        }
        code(created)
    }
}

#[inline(never)]
unsafe fn visit(
    name: &'static str,
    world: *const m3World,
    writing: bool,
    body: Body<'_, *mut World>,
) -> m3Result {
    let handle = unsafe { world.as_ref() };
    let mut is_misuse = true;
    let code = run(name, &mut |()| {
        require_built_in_world().or_else(|error| if is_built_in(name) { Err(error) } else { Ok(()) })?;
        let handle = handle.ok_or(Error::Null("world"))?;
        let _visit = handle.gate.enter(writing)?;
        body(handle.world.get()).inspect_err(|error| is_misuse = error.is_misuse())
    });
    if let Some(handle) = handle.filter(|_| code != m3_success && is_misuse) {
        handle.misuses.fetch_add(1, Ordering::Relaxed);
    }
    code
}

/// Never null. It stays valid until this thread's next refusal.
pub(super) fn last_message() -> *const c_char {
    MESSAGE.with_borrow(|message| if message.is_empty() { c"".as_ptr() } else { message.as_ptr().cast() })
}

pub(super) fn take_last_code() -> m3Result {
    LAST_CODE.replace(m3_success)
}

#[cold]
pub(super) fn refuse(name: &'static str, error: &Error) -> m3Result {
    describe(format_args!("{name}: {error}"));
    LAST_CODE.set(error.code());
    error.code()
}

/// Sets this thread's message, cut to fit, without allocating.
#[cold]
pub(super) fn describe(text: fmt::Arguments<'_>) {
    struct Cut<'a>(&'a mut ArrayString<MESSAGE_BYTES>);
    impl Write for Cut<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let room = self.0.remaining_capacity() - 1;
            self.0.push_str(&text[..text.floor_char_boundary(room)]);
            Ok(())
        }
    }
    MESSAGE.with_borrow_mut(|message| {
        message.clear();
        let _ = Cut(message).write_fmt(text);
        message.push('\0');
    });
}

#[cold]
fn fault(payload: Option<Payload>) -> Error {
    let text = payload.as_deref().and_then(|payload| {
        payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str))
    });
    Error::new(m3_errorState, format!("a fault inside the library: {}", text.unwrap_or("no detail")))
}
