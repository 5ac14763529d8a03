//! Equal hulls are built once and stored once.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hasher},
    sync::{Arc, Weak},
};

use glam::{DVec3, Vec3};

use super::{Hull, Recipe, vessel::Vessel};
use crate::base::{error::Result, memory};

/// What a digest is of.
const RECIPE: u8 = 0;
const BAKED: u8 = 1;
const VESSEL: u8 = 2;

/// Holds no hull alive: one is freed with its last user. It never changes a result, so it is not world state.
#[derive(Clone, Debug, Default)]
pub struct HullCache {
    /// By the digest of a recipe, and by that of the hull itself.
    hulls: HashMap<u128, Weak<Hull>>,
    /// The size at which entries of freed hulls are swept out.
    sweep_at: usize,
}

impl HullCache {
    /// Validates the recipe, unless an equal one has been built.
    pub fn build(&mut self, recipe: &Recipe) -> Result<Arc<Hull>> {
        memory::ensure(recipe.working_memory())?;
        let key = digest(RECIPE, &postcard::to_stdvec(recipe).expect("plain data always encodes"));
        if let Some(hull) = self.find(key) {
            return Ok(hull);
        }
        let hull = self.share(recipe.build()?);
        self.remember(key, &hull);
        Ok(hull)
    }

    pub fn share(&mut self, hull: Hull) -> Arc<Hull> {
        let key = digest(BAKED, &hull.bake());
        self.find(key).unwrap_or_else(|| {
            let hull = Arc::new(hull);
            self.remember(key, &hull);
            hull
        })
    }

    /// The hull with its hydrodynamics. `up` serves if it was built with none of its own. It takes those of the hull
    /// that it was edited from while they serve, so that placing a block does not wait for a solve.
    pub fn as_vessel(&mut self, hull: Arc<Hull>, up: Vec3, before: Option<&Hull>) -> Arc<Hull> {
        if hull.vessel.is_some() {
            return hull;
        }
        let with = |vessel| Hull { vessel, ..Hull::clone(&hull) };
        if let Some(kept) = before.and_then(|it| it.vessel.as_ref()).filter(|it| it.serves(&hull)) {
            return self.share(with(Some(kept.clone())));
        }
        let up = if hull.up == Vec3::ZERO { up } else { hull.up };
        let key = digest(VESSEL, &[&hull.bake(), bytemuck::bytes_of(&up.to_array())].concat());
        self.find(key).unwrap_or_else(|| {
            let solved =
                self.share(with(Vessel::solve(&hull, up.as_dvec3().normalize_or(DVec3::Y)).map(Box::new)));
            self.remember(key, &solved);
            solved
        })
    }

    /// The hull of baked bytes, which are checked unless it is already here.
    pub fn load(&mut self, baked: &[u8]) -> Result<Arc<Hull>> {
        self.find(digest(BAKED, baked)).map_or_else(|| Ok(self.share(Hull::from_baked(baked)?)), Ok)
    }

    fn find(&self, key: u128) -> Option<Arc<Hull>> {
        self.hulls.get(&key)?.upgrade()
    }

    fn remember(&mut self, key: u128, hull: &Arc<Hull>) {
        if self.hulls.len() >= self.sweep_at {
            self.hulls.retain(|_, hull| hull.strong_count() > 0);
            self.sweep_at = 2 * self.hulls.len() + 16;
        }
        self.hulls.insert(key, Arc::downgrade(hull));
    }
}

/// 128 bits stand for the value, so that a recipe's million triangles need not be kept.
fn digest(kind: u8, bytes: &[u8]) -> u128 {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        hasher.write(&[kind, salt]);
        hasher.write(bytes);
        u128::from(hasher.finish())
    };
    half(0) << 64 | half(1)
}
