//! Bodies that have no closed form. Each is summed with a triangle or a probe in each lane, and then all take their
//! step together.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::shapes::{Bath, Hulls, Shapes, Summed};
use crate::{
    base::{
        lanes::{BLOCK, Lanes, Quad},
        simd,
        vector::{V3, v3},
    },
    forces::{
        algebra::{Six, Sym3, Sym6},
        floater::Floater,
        probes::{self, Flow, ProbeDrag, ProbeFluid, Probes, SumProbes},
        step::Bulk,
        sums::{Displaced, Fluid, Plane, Resistance, Waterplane},
        triangles::{Drain, Pass, Resisted, SumFlat, Tally, fold},
    },
    hull::{Hull, pack::Packed},
};

pub struct Meshes;

impl Shapes for Meshes {
    type Response<F: Lanes> = Sym6<F>;

    #[inline(always)]
    fn bulk<F: Lanes>(hulls: &Hulls<'_, F>) -> Bulk<F> {
        let (scale, mut words) = (hulls.scale, [hulls.scale; 11]);
        for (word, row) in words.iter_mut().zip(hulls.bulk) {
            *word = scale.load(&row[hulls.at..]);
        }
        let [volume, area, x, y, z, a, b, c, d, e, f] = words;
        Bulk {
            volume: volume * (scale * scale * scale),
            area: area * (scale * scale),
            centroid: hulls.size.center + v3(x, y, z) * scale,
            radius: hulls.size.radius + hulls.size.center.length(),
            spread: Sym3 { diagonal: v3(a, b, c), off: v3(d, e, f) } * (scale * scale),
        }
    }

    #[inline(always)]
    #[rustfmt::skip]
    fn sum<F: Lanes>(hulls: &Hulls<'_, F>, bath: &Bath<F>) -> Summed<F, Sym6<F>> {
        let (zero, m, Plane { normal: n, .. }) = (hulls.scale.splat(0.0), hulls.size.center, bath.surface);
        let no_air = Fluid { flow: V3::all(zero), drag: zero, skin: zero, wave: zero, added: zero };
        let (Six { linear: v, angular: s }, w, a) = (bath.motion, bath.water, bath.air.unwrap_or(no_air));
        let (mut given, mut found) = ([[[0.0; 4]; 8]; BLOCK], [[[0.0; 4]; 4]; BLOCK]);
        F::store_records([
            m.x, m.y, m.z, hulls.scale, n.x, n.y, n.z, bath.surface.depth_at(m), v.x, v.y, v.z, hulls.size.radius, s.x, s.y, s.z, bath.densities[0],
            w.flow.x, w.flow.y, w.flow.z, bath.densities[1], w.drag, w.skin, w.wave, w.added,
            a.flow.x, a.flow.y, a.flow.z, bath.densities[2], a.drag, a.skin, a.wave, a.added,
        ], &mut given);
        let mut resisted = ArrayVec::new();
        sum_meshes(hulls.floaters, &given, bath.is_stiff, &mut found, &mut resisted);
        // Spare lanes repeat the first.
        let mut records = [&resisted[0]; BLOCK];
        for (record, own) in records.iter_mut().zip(&resisted) {
            *record = own;
        }

        let f: [F; 16] = zero.load_records(&found);
        let spread = Sym3 { diagonal: v3(f[9], f[10], f[11]), off: v3(f[12], f[13], f[14]) };
        let waterplane = Waterplane { area: f[5], center: v3(f[6], f[7], f[8]), spread };
        let mut sum = Resistance {
            drag: Six::from_array(totals(zero, &records, 0)),
            damping: Sym6::from_array(totals(zero, &records, 6)),
            added: Sym6::zero(zero),
        };
        let [heave, x, y, z] = totals(zero, &records, 27);
        sum.add_heave_damping(n, heave, v3(x, y, z));
        if F::any((w.added.abs() + a.added.abs()).is_positive()) {
            sum.added = Sym6::from_array(totals(zero, &records, 31));
        }
        let displaced = Displaced { volume: f[0], moment: v3(f[1], f[2], f[3]), depth: f[4], waterplane };
        Summed { displaced, resistance: sum, probe_drag: Some(f[15]) }
    }
}

#[inline(always)]
fn totals<F: Lanes, const N: usize>(zero: F, records: &[&Resisted; BLOCK], first: usize) -> [F; N] {
    let mut totals = [zero; N];
    for (i, total) in totals.iter_mut().enumerate() {
        *total = fold(zero.unzip(records, first + i));
    }
    totals
}

#[inline(never)]
fn sum_meshes(
    floaters: &[&Floater],
    given: &[[Quad; 8]],
    is_stiff: u32,
    found: &mut [[Quad; 4]],
    resisted: &mut ArrayVec<Resisted, BLOCK>,
) {
    let mut tally = Tally::new();
    for (lane, floater) in floaters.iter().enumerate() {
        resisted.push([[0.0; 4]; _]);
        let pass = pass_of(floater, given[lane], is_stiff >> lane & 1 != 0);
        let (displaced, probe_drag) = match (&floater.probes, &floater.hull) {
            (Some(probes), _) => {
                let [_, _, _, [.., water], [.., felt], _, [.., air], _] = given[lane];
                sum_probes(floater, probes, &pass, [felt / water, air / water], &mut tally)
            }
            (None, Some(hull)) => (sum_hull(hull, &pass, &mut tally), -1.0),
            (None, None) => continue,
        };
        let Displaced { volume, moment: m, depth, waterplane: Waterplane { area, center: c, spread } } =
            displaced;
        let Sym3 { diagonal: d, off: o } = spread;
        let words =
            [volume, m.x, m.y, m.z, depth, area, c.x, c.y, c.z, d.x, d.y, d.z, o.x, o.y, o.z, probe_drag];
        found[lane] = bytemuck::cast(words.map(|word| word as f32));
        simd::run(Drain(&mut tally, &mut resisted[lane]));
    }
}

#[inline(always)]
fn sum_hull(hull: &Hull, pass: &Pass, tally: &mut Tally) -> Displaced<f64> {
    let Packed { blocks, facets, .. } = &hull.packed;
    simd::run(SumFlat { pass, blocks, facets, tally });
    let (mut displaced, down) = (tally.displaced(pass), -Vec3::from(pass.surface.normal).as_dvec3());
    if let Some(lowest) = hull.farthest_if_round(down) {
        let under_middle = (lowest - hull.center.as_dvec3()).dot(down) * f64::from(pass.scale.x);
        let excess = f64::from(pass.surface.depth) + under_middle - displaced.depth;
        displaced.depth = Hull::true_depth(displaced.depth, excess);
    }
    displaced
}

/// `factors` scale the drags in the water and in the air. It also returns `Sampled::most_drag`.
#[inline(never)]
fn sum_probes(
    floater: &Floater,
    probes: &Probes,
    pass: &Pass,
    factors: [f32; 2],
    tally: &mut Tally,
) -> (Displaced<f64>, f64) {
    let drags = factors.map(|factor| ProbeDrag::new(&floater.settings.probes, factor.into()));
    for group in &probes.groups {
        let wet = &mut [0.0; _];
        let sides = [(ProbeFluid::Calm, pass.water, true), (ProbeFluid::Air, pass.air, factors[1] > 0.0)];
        for ((fluid, given, acts), drag) in sides.into_iter().zip(drags) {
            if acts {
                let flow = Flow::Even(given.unwrap_or_default().flow.into());
                simd::run(SumProbes { pass, group, fluid, drag, flow, axes: Vec3::AXES, wet, tally });
            }
        }
    }
    let displaced = tally.displaced(pass);
    if let Some(water) = pass.water.filter(|water| water.added > 0.0) {
        let added = probes::added_mass(&displaced, water.added.into());
        tally.added.get_or_insert_default().add::<f32>(0, added.to_array().map(|entry| entry as f32));
    }
    let volume = floater.brief.volume * pass.scale.element_product();
    (displaced, (2.0 * (drags[0].quadratic + drags[1].quadratic) * volume).into())
}

#[inline(always)]
fn pass_of(
    floater: &Floater,
    [middle, surface, velocity, spin, flow, water, wind, air]: [Quad; 8],
    is_stiff: bool,
) -> Pass {
    let vector = |quad: Quad| Vec3::from_slice(&quad);
    let fluid = |flow, quad @ [drag, skin, wave, added]: Quad| {
        (quad != [0.0; 4] || floater.probes.is_some()).then_some(Fluid {
            flow: vector(flow).into(),
            drag,
            skin,
            wave,
            added,
        })
    };
    Pass {
        scale: Vec3::splat(middle[3]),
        middle: vector(middle),
        radius: 1.001 * velocity[3],
        entrained: floater.brief.entrained * middle[3],
        velocity: vector(velocity),
        spin: vector(spin),
        surface: Plane { normal: vector(surface).into(), depth: surface[3] },
        ahead: None,
        level: is_stiff.then(|| vector(surface).any_orthonormal_pair().into()),
        water: fluid(flow, water),
        air: fluid(wind, air),
    }
}
