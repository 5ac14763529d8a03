//! Seas, pools, lakes and rivers.

use glam::{DVec3, Quat, Vec3};

use super::{
    Environment, Result, Wave,
    twin::{Twin, records, twin_id, twin_struct},
};
use crate::{
    base::ids::{Id, m3WaterId},
    medium::{LifeEdit, WaterEdit, WaterSpec, m3FlowLevel, m3RiverPoint, m3WaterLayer},
};

twin_id! {
    /// Names a water of one [`Environment`] and of its clones.
    pub struct WaterId: m3WaterId;
}

impl WaterId {
    pub(super) fn unless_null(id: m3WaterId) -> Option<Self> {
        (!id.is_null()).then(|| Self::of(&id))
    }
}

twin_struct! {
    /// A body of water. The default is still, fresh and endless, with its surface through the origin. A `size` makes it
    /// a pool, an `outline` a lake, and a `river` a river.
    pub struct WaterDef: WaterSpec {
        /// What [`Environment::find_water`] and a floater's `water_body` know it by. No two waters share one.
        pub name: Option<String>,
        /// The middle of the still surface, m.
        pub position: DVec3,
        /// Its local y is up. With `None`, the default, it stands against gravity.
        pub rotation: Option<Quat>,
        /// Its width, depth and length, m. 0, the default, is endless on that axis.
        pub size: Vec3,
        /// kg/m³; default 1000. Layers replace it.
        pub density: f32,
        /// The current, which carries the waves too, m/s.
        pub flow: Vec3,
        /// Where waters overlap, a point is in the one of the highest priority.
        pub priority: i32,
        /// On its surface. [`SeaDef`](super::SeaDef) makes a sea of them.
        pub waves: Vec<Wave>,
        /// From the top down.
        pub layers: Vec<WaterLayer>,
        /// The corners of a lake's shore in order, from `position`. `size.x` and `size.z` must then be 0.
        pub outline: Vec<Vec3>,
        /// The points that a river runs through, on a smooth curve. `size` must then be 0.
        pub river: Vec<RiverPoint>,
        /// How fully a river's surface leans into its bends, from 0 to 1; default 1.
        pub banking: f32,
        /// How fast a river flows from its banks toward its middle, as a share of its speed.
        pub centering: f32,
    }
    also {
        /// Whether bodies make waves in it, which rock the others.
        pub wakes: bool,
    }
}

twin_struct! {
    /// A layer of a water, such as oil on top or mud below.
    #[derive(Copy)]
    pub struct WaterLayer: m3WaterLayer {
        /// Of its top under the surface, m. The first is 0.
        pub depth: f32,
        /// kg/m³, above 0.
        pub density: f32,
        /// Per second, on velocity and spin, weighted by the share of the hull in the layer.
        pub viscosity: f32,
        /// Added to a body's drag coefficient in this layer.
        pub extra_drag: f32,
    }
}

twin_struct! {
    /// A point on a river's course.
    #[derive(Copy)]
    pub struct RiverPoint: m3RiverPoint {
        /// The middle of the surface, from the water's position, m. Its height sets the slope.
        pub position: Vec3,
        /// From bank to bank, m, above 0.
        pub width: f32,
        /// From the surface to the bed, m, above 0.
        pub depth: f32,
        /// Toward the next point, m/s.
        pub speed: f32,
    }
}

twin_struct! {
    /// The current at one depth.
    #[derive(Copy)]
    pub struct FlowLevel: m3FlowLevel {
        /// Under the still surface, m.
        pub depth: f32,
        /// It adds to the water's flow, m/s.
        pub velocity: Vec3,
    }
}

/// # Waters
impl Environment {
    /// Adds a water.
    pub fn add_water(&mut self, def: &WaterDef) -> Result<WaterId> {
        Ok(WaterId::of(&self.create_water(&def.record(), def.wakes)?.0))
    }

    /// Removes a water.
    pub fn remove_water(&mut self, water: WaterId) -> Result {
        Ok(self.medium.destroy_water(water.record()).map(drop)?)
    }

    /// The water of this name.
    pub fn find_water(&self, name: &str) -> Option<WaterId> {
        WaterId::unless_null(self.medium.find_water(name))
    }

    /// A water's def as it is now. A change of level does not move its `position`.
    pub fn water(&self, water: WaterId) -> Result<WaterDef> {
        let water = self.medium.waters.pool().get(water.record())?;
        Ok(WaterDef { wakes: water.life().has_wakes(), ..WaterDef::of(&water.spec) })
    }

    /// The height of the still surface, along the water's up axis from the origin, m.
    pub fn level(&self, water: WaterId) -> Result<f64> {
        Ok(self.medium.waters.pool().get(water.record())?.level())
    }

    /// Raises or lowers the still surface over a floor that stays. Calls in step with the clock make a tide, which
    /// has a velocity; one jump has none.
    pub fn set_level(&mut self, water: WaterId, level: f64) -> Result {
        self.edit(water, WaterEdit::Level(level))
    }

    /// Moves the whole water, with its floor, waves and grids. Calls in step with the clock give it their velocity.
    pub fn set_water_position(&mut self, water: WaterId, position: DVec3) -> Result {
        self.edit(water, WaterEdit::Position(position.into()))
    }

    /// Sets its density, kg/m³, which holds while it has no layers.
    pub fn set_water_density(&mut self, water: WaterId, density: f32) -> Result {
        self.edit(water, WaterEdit::Density(density))
    }

    /// Replaces its layers.
    pub fn set_layers(&mut self, water: WaterId, layers: &[WaterLayer]) -> Result {
        self.edit(water, WaterEdit::Layers(records(layers)))
    }

    /// Sets its flow, m/s. The waves go on from where they are.
    pub fn set_flow(&mut self, water: WaterId, flow: Vec3) -> Result {
        self.edit(water, WaterEdit::Flow(flow.into()))
    }

    /// Adds to its flow a current that varies with depth, from the top down. No levels remove it.
    pub fn set_flow_profile(&mut self, water: WaterId, levels: &[FlowLevel]) -> Result {
        self.edit_life(water, LifeEdit::Profile(records(levels)))
    }

    /// Replaces its waves at once, and ends any blend.
    pub fn set_waves(&mut self, water: WaterId, waves: &[Wave]) -> Result {
        self.edit(water, WaterEdit::Waves(records(waves)))
    }

    /// Fades from the present sea to these waves over `seconds` of the clock, with no jump anywhere.
    pub fn blend_waves(&mut self, water: WaterId, waves: &[Wave], seconds: f32) -> Result {
        self.edit_life(water, LifeEdit::Blend(records(waves), seconds))
    }

    /// Sets whether bodies make waves in it. Turning them off stills it at once.
    pub fn set_wakes(&mut self, water: WaterId, wakes: bool) -> Result {
        self.edit_life(water, LifeEdit::Wakes(wakes))
    }

    /// Sets the most memory that its wakes take. Past that, the faintest go first.
    pub fn set_wake_budget(&mut self, water: WaterId, bytes: usize) -> Result {
        self.edit_life(water, LifeEdit::WakeBudget(bytes.record()))
    }

    /// Lets go a hump of `height * exp(-r² / radius²)` at `position`, in a water that has wakes.
    pub fn add_splash(&mut self, water: WaterId, position: DVec3, radius: f32, height: f32) -> Result {
        Ok(self.medium.splash(water.record(), position, radius, height)?)
    }

    pub(super) fn edit(&mut self, water: WaterId, edit: WaterEdit) -> Result {
        Ok(self.medium.edit_water(water.record(), &edit).map(drop)?)
    }

    pub(super) fn edit_life(&mut self, water: WaterId, edit: LifeEdit) -> Result {
        self.edit(water, WaterEdit::Life(edit))
    }
}
