//! Creating, changing and destroying waters, currents and dry regions. Each returns where the medium changed.

use super::{
    Bounds, Current, DryRegion, Medium, WaterEdit, WaterSpec, m3CurrentDef, placed::Place, water::Water,
};
use crate::base::{
    error::{Error, Result},
    ids::{m3BodyId, m3CurrentId, m3DryRegionId, m3WaterId},
    types::m3Transform,
};

impl Medium {
    pub fn create_water(&mut self, spec: &WaterSpec) -> Result<(m3WaterId, Bounds)> {
        if let Some(name) = spec.name.as_ref().filter(|name| self.names.contains_key(*name)) {
            return Err(Error::invalid(format!("name is \"{name}\", which another water already has")));
        }
        let (id, bounds) = self.waters.insert(Water::new(spec.clone(), self.down)?)?;
        self.names.extend(spec.name.clone().map(|name| (name, id)));
        Ok((id, bounds))
    }

    pub fn destroy_water(&mut self, id: m3WaterId) -> Result<Bounds> {
        if let Some(name) = &self.waters.pool().get(id)?.spec.name {
            self.names.remove(name);
        }
        self.living.remove(&id.index1);
        self.waters.remove(id)
    }

    pub fn edit_water(&mut self, id: m3WaterId, edit: &WaterEdit) -> Result<Option<Bounds>> {
        let changed = self.waters.edit(id, |water| water.edit(edit, self.time))?;
        if self.waters.pool()[id].motion.is_moving() {
            self.moving.insert(id.index1, id);
        }
        if self.waters.pool()[id].life.is_used() {
            self.living.insert(id.index1, id);
        } else {
            self.living.remove(&id.index1);
        }
        Ok(changed)
    }

    pub fn set_current(&mut self, id: m3CurrentId, def: m3CurrentDef) -> Result<Option<Bounds>> {
        self.currents.edit(id, |current| {
            let changed = def != current.def;
            *current = Current::new(def)?;
            current.derive(self.down);
            Ok(changed)
        })
    }

    pub fn create_dry_region(&mut self, region: DryRegion) -> Result<(m3DryRegionId, Bounds)> {
        let key = region.carried_key(self.dry_regions.pool().next_id()?);
        let (id, bounds) = self.dry_regions.insert(region)?;
        self.carried.extend(key.map(|key| (key, id)));
        Ok((id, bounds))
    }

    pub fn destroy_dry_region(&mut self, id: m3DryRegionId) -> Result<Bounds> {
        if let Some(key) = self.dry_regions.pool().get(id)?.carried_key(id) {
            self.carried.remove(&key);
        }
        self.dry_regions.remove(id)
    }

    /// One of the dry regions that a live body carries, or the null id. It stands for them all in a `Reach`.
    #[inline]
    pub fn dry_region_of(&self, body: m3BodyId) -> m3DryRegionId {
        let mut regions = self.carried.range((body.index1, 0)..=(body.index1, u32::MAX));
        regions.next().map(|(_, &id)| id).unwrap_or_default()
    }

    /// Moves each dry region that a body carries to that body's pose, or destroys it if there is none.
    /// Returns the body and the swept box of each that changed.
    pub fn carry_dry_regions(
        &mut self,
        pose_of: impl Fn(m3BodyId) -> Option<m3Transform>,
    ) -> Vec<(m3BodyId, Bounds)> {
        let (regions, mut changes) = (&mut self.dry_regions, Vec::new());
        self.carried.retain(|_, &mut id| {
            let body = regions.pool()[id].def.body;
            let pose = pose_of(body);
            let swept = match pose {
                Some(pose) => regions.edit(id, |region| Ok(region.carry(pose))).unwrap_or(None),
                None => regions.remove(id).ok(),
            };
            changes.extend(swept.map(|swept| (body, swept)));
            pose.is_some()
        });
        changes
    }
}
