//! What a host and a set tell each other of one body.

use glam::DVec3;

use crate::base::types::m3Vec3;

/// What the host's engine is doing with a body.
pub type m3Activity = i32;
/// The index holds no body. Only the set writes this.
pub const m3_vacant: m3Activity = 0;
/// It is simulated, or is kinematic, which is a state of mass 0.
pub const m3_awake: m3Activity = 1;
/// It rests, and costs next to nothing.
pub const m3_asleep: m3Activity = 2;
/// It is out of the engine's world for now: it feels nothing, keeps no water out and holds no line.
pub const m3_absent: m3Activity = 3;

/// Hold the member's `force` and `torque` over the step.
pub const m3_actionPush: u32 = 0x1;
/// Wake it, before the push.
pub const m3_actionWake: u32 = 0x2;
/// Keep it from sleeping in this step.
pub const m3_actionKeepAwake: u32 = 0x4;
/// It has rested for half a second. An engine that never sleeps a body that is pushed should put it to sleep now, in
/// place of the push; others ignore this. If it is awake all the same at the next step, the wait is 8 times as long.
pub const m3_actionSleep: u32 = 0x8;
/// `massScale` or `inertiaScale` has changed: give the engine's body its own mass and inertia times these.
pub const m3_actionRescale: u32 = 0x10;
/// Write its state before the next step, even if it is asleep.
pub const m3_actionWriteState: u32 = 0x20;
/// It rests under a load: write its `loadKey` now.
pub const m3_actionWriteLoadKey: u32 = 0x40;
/// Its report has a crossing.
pub const m3_eventCrossing: u32 = 0x100;
/// Its report names another water than the last did, or is its first.
pub const m3_eventWater: u32 = 0x200;
/// Its state is refused, and was not in the last step. `m3World_CheckSetBody` says why.
pub const m3_eventRefusal: u32 = 0x400;
/// Its report is the first since it was added or teleported.
pub const m3_eventFirst: u32 = 0x800;

/// What a host and a set tell each other of one body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3Member {
    /// In. It starts as `m3_awake`.
    pub activity: m3Activity,
    /// In: any number that changes with what lies on the body or is joined to it, such as a hash of the ids and masses
    /// of the bodies that touch it, and of those that touch them. It wakes a raft whose cargo is deleted.
    pub load_key: u32,
    /// Out: a sum of the `m3_action` and `m3_event` bits.
    pub actions: u32,
    /// Out: at the centre of mass, N. It is the report's, with the pull of lines, the loads of `m3BodySet_AddLoad`, and
    /// what cancels the weight that `massScale` adds.
    pub force: m3Vec3,
    /// Out: about the centre of mass, N m.
    pub torque: m3Vec3,
    /// Out: 1, but more while a light float is steadied under a load. The state always has the body's own mass and
    /// inertia. Give those back to a body that you remove.
    pub mass_scale: f32,
    /// Out: the same for the whole inertia.
    pub inertia_scale: f32,
    /// Out: how long it has been able to sleep while awake, s.
    pub rest_time: f32,
    /// Zero.
    pub reserved: [u32; 4],
}

impl m3Member {
    pub(super) fn new() -> Self {
        Self {
            activity: m3_awake,
            actions: m3_actionWriteState,
            mass_scale: 1.0,
            inertia_scale: 1.0,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn is_present(&self) -> bool {
        self.activity == m3_awake || self.activity == m3_asleep
    }

    #[inline]
    pub(super) fn is_steadied(&self) -> bool {
        self.mass_scale != 1.0 || self.inertia_scale != 1.0
    }

    pub(super) fn add(&mut self, force: DVec3, torque: DVec3) {
        self.force = (DVec3::from(self.force) + force).into();
        self.torque = (DVec3::from(self.torque) + torque).into();
    }
}
