//! Which shapes are near which: a tree of roomy boxes, and the pairs of them that overlap.
//!
//! No result may depend on the roomy boxes or on the order of the pairs, which follow the world's history.

use glam::DVec3;
use rapier3d_f64::parry::{
    bounding_volume::{Aabb, BoundingVolume},
    partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace, TraversalAction},
};

use super::{Body, Shape};
use crate::base::{
    error::Result,
    ids::{m3BodyId, m3ShapeId},
    memory,
};

/// How many steps of its present motion a roomy box allows for.
const LOOKAHEAD: f64 = 8.0;
/// When more than one leaf in this many has moved, refitting the tree beats moving each.
const REFIT_RATIO: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Proxy {
    /// The shape's box, with its margin, at its present pose.
    pub bounds: Aabb,
    /// Holds `bounds`, and all that the shape passes through in this step.
    pub swept: Aabb,
    /// Holds `swept`.
    roomy: Aabb,
    pub shape: m3ShapeId,
    pub body: m3BodyId,
    pub awake: bool,
}

/// The solid where normal . p <= offset. It is endless, so it stays out of the tree.
struct Plane {
    slot: u32,
    normal: DVec3,
    offset: f64,
}

impl Plane {
    #[inline]
    fn touches(&self, bounds: &Aabb) -> bool {
        let deepest = DVec3::select(self.normal.cmpgt(DVec3::ZERO), bounds.mins, bounds.maxs);
        // An endless box must not give infinity times zero.
        self.normal.dot(deepest.clamp(DVec3::splat(-1e300), DVec3::splat(1e300))) <= self.offset
    }
}

#[derive(Default)]
pub(super) struct BroadPhase {
    /// By the shape's slot. A disabled body's shapes have none.
    proxies: Vec<Option<Proxy>>,
    tree: Bvh,
    workspace: BvhWorkspace,
    planes: Vec<Plane>,
    /// Slots whose roomy box the tree has yet to learn.
    outgrown: Vec<u32>,
    /// Slots whose pairs are out of date, and the same as a mask.
    changed: Vec<u32>,
    is_changed: Vec<bool>,
    /// Of different bodies, at least one of them awake.
    pairs: Vec<[u32; 2]>,
}

#[inline(always)]
fn slot_of(id: m3ShapeId) -> u32 {
    id.index1 - 1
}

impl BroadPhase {
    #[inline(always)]
    pub fn proxy(&self, id: m3ShapeId) -> Option<&Proxy> {
        self.proxies.get(slot_of(id) as usize)?.as_ref().filter(|proxy| proxy.shape == id)
    }

    pub fn insert(&mut self, id: m3ShapeId, shape: &Shape, body: &Body) {
        let slot = slot_of(id);
        if self.proxies.len() <= slot as usize {
            self.proxies.resize(slot as usize + 1, None);
            self.is_changed.resize(slot as usize + 1, false);
        }
        let (bounds, awake) = (shape.solid.bounds(&body.pose()), body.is_awake());
        let roomy = if awake { with_room(&bounds, DVec3::ZERO) } else { bounds };
        self.proxies[slot as usize] =
            Some(Proxy { bounds, swept: bounds, roomy, shape: id, body: shape.body, awake });
        if let Some(plane) = shape.solid.form.as_halfspace() {
            let pose = body.pose() * shape.solid.pose;
            let normal = pose.rotation * plane.normal;
            self.planes.push(Plane {
                slot,
                normal,
                offset: normal.dot(pose.translation) + shape.solid.margin,
            });
        } else {
            self.tree.insert(roomy, slot);
        }
        self.mark_changed(slot);
    }

    pub fn remove(&mut self, id: m3ShapeId) {
        if self.proxy(id).is_some() {
            let slot = slot_of(id);
            self.proxies[slot as usize] = None;
            self.planes.retain(|plane| plane.slot != slot);
            self.tree.remove(slot);
            self.mark_changed(slot);
        }
    }

    /// Call `sync_tree` after a run of these.
    #[inline]
    pub fn sweep(&mut self, id: m3ShapeId, bounds: Aabb, swept: Aabb, shift: DVec3) {
        let slot = slot_of(id);
        let Some(proxy) = &mut self.proxies[slot as usize] else { return };
        (proxy.bounds, proxy.swept) = (bounds, swept);
        if !proxy.roomy.contains(&swept) {
            proxy.roomy = with_room(&bounds, shift).merged(&swept);
            self.outgrown.push(slot);
            self.mark_changed(slot);
        }
    }

    pub fn set_awake(&mut self, id: m3ShapeId, awake: bool) {
        let slot = slot_of(id);
        if let Some(Some(proxy)) = self.proxies.get_mut(slot as usize) {
            (proxy.awake, proxy.swept) = (awake, proxy.bounds);
            self.mark_changed(slot);
        }
    }

    #[inline]
    fn mark_changed(&mut self, slot: u32) {
        if !std::mem::replace(&mut self.is_changed[slot as usize], true) {
            self.changed.push(slot);
        }
    }

    pub fn sync_tree(&mut self) {
        let refits = self.outgrown.len() * REFIT_RATIO > self.tree.leaf_count() as usize;
        for slot in self.outgrown.drain(..) {
            let Some(proxy) = &self.proxies[slot as usize] else { continue };
            if refits {
                self.tree.insert_or_update_partially(proxy.roomy, slot, 0.0);
            } else {
                self.tree.remove(slot);
                self.tree.insert(proxy.roomy, slot);
            }
        }
        if refits {
            self.tree.refit(&mut self.workspace);
            self.tree.optimize_incremental(&mut self.workspace);
            self.tree.refit(&mut self.workspace);
        }
    }

    pub fn rebuild(&mut self) {
        // Parry takes a lone leaf or two to be numbered from 0, and such a tree needs no rebuilding.
        if self.tree.leaf_count() <= 2 {
            return;
        }
        let leaves =
            (0..self.proxies.len()).filter_map(|slot| Some((slot, self.tree.leaf_node(slot as u32)?.aabb())));
        self.tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
    }

    /// Whether any shape has been placed, or has gone far, since the pairs were found.
    pub fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn find_pairs(&mut self) {
        self.try_find_pairs().expect("there is memory for the pairs of shapes");
    }

    /// If there is no room for them, it may be called again.
    pub fn try_find_pairs(&mut self) -> Result {
        self.sync_tree();
        if self.changed.is_empty() {
            return Ok(());
        }
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.retain(|pair| !pair.iter().any(|&slot| self.is_changed[slot as usize]));
        let found = self.changed.iter().try_for_each(|&slot| {
            let Some(proxy) = &self.proxies[slot as usize] else { return Ok(()) };
            for other in self.near(&proxy.roomy) {
                let other_slot = slot_of(other.shape);
                let is_mine = !self.is_changed[other_slot as usize] || slot < other_slot;
                if is_mine && (proxy.awake || other.awake) && proxy.body != other.body {
                    memory::reserve(&mut pairs, 1)?;
                    pairs.push([slot, other_slot]);
                }
            }
            Result::Ok(())
        });
        self.pairs = pairs;
        found?;
        self.changed.drain(..).for_each(|slot| self.is_changed[slot as usize] = false);
        Ok(())
    }

    /// The pairs whose swept boxes meet, as of the last `find_pairs`.
    #[inline]
    pub fn meeting(&self) -> impl Iterator<Item = [&Proxy; 2]> {
        self.pairs.iter().filter_map(|&[a, b]| {
            let (a, b) = (self.proxies[a as usize].as_ref()?, self.proxies[b as usize].as_ref()?);
            a.swept.intersects(&b.swept).then_some([a, b])
        })
    }

    /// Whether the shape, if it is a plane, comes into the box.
    #[inline]
    pub fn plane_touches(&self, id: m3ShapeId, bounds: &Aabb) -> bool {
        self.planes.iter().any(|plane| plane.slot == slot_of(id) && plane.touches(bounds))
    }

    /// Every shape whose box touches this one, and some more, in no set order.
    pub fn near<'a>(&'a self, bounds: &'a Aabb) -> impl Iterator<Item = &'a Proxy> {
        let planes = self.planes.iter().filter(|plane| plane.touches(bounds)).map(|plane| plane.slot);
        self.tree.intersect_aabb(bounds).chain(planes).filter_map(|slot| self.proxies[slot as usize].as_ref())
    }

    /// Every plane, and every shape whose roomy box passes the test, as do all boxes around it.
    pub fn select<'a>(&'a self, test: impl Fn(&Aabb) -> bool + 'a) -> impl Iterator<Item = &'a Proxy> {
        let leaves = self.tree.leaves(move |node| test(&node.aabb()));
        leaves
            .chain(self.planes.iter().map(|plane| plane.slot))
            .filter_map(|slot| self.proxies[slot as usize].as_ref())
    }

    /// The boxes of the tree's inner nodes.
    pub fn branches(&self) -> Vec<Aabb> {
        let mut boxes = Vec::new();
        self.tree.traverse(|node| {
            boxes.extend((!node.is_leaf()).then(|| node.aabb()));
            TraversalAction::Continue
        });
        boxes
    }

    pub fn height(&self) -> u32 {
        if self.tree.is_empty() { 0 } else { self.tree.subtree_depth(0) }
    }
}

fn with_room(bounds: &Aabb, shift: DVec3) -> Aabb {
    let room = (0.1 * bounds.extents().element_sum()).min(2.0);
    let ahead = (LOOKAHEAD * shift).clamp_length_max(16.0 * room);
    Aabb::new(bounds.mins - room + ahead.min(DVec3::ZERO), bounds.maxs + room + ahead.max(DVec3::ZERO))
}
