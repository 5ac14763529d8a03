//! Scenes that between them use every feature. They do no arithmetic that could differ between platforms.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a call of the C surface")]

use super::world::*;

const TILT: m3Quat = m3Quat { x: 0.28, y: 0.0, z: 0.0, w: 0.96 };

pub fn rudder() -> m3LiftSurface {
    let (position, normal) = (v(-1.0, -0.4, 0.0), v(0.0, 0.0, 1.0));
    m3LiftSurface { position, normal, area: 0.2, control_angle: 0.3, ..Default::default() }
}

pub fn leak() -> (m3Compartment, m3Opening, m3Pump) {
    let hole = m3Opening { position: v(0.0, -0.2, 0.0), area: 0.01, ..Default::default() };
    (m3Compartment::default(), hole, m3Pump { rate: -0.001, ..Default::default() })
}

pub fn layers() -> [m3WaterLayer; 2] {
    [(0.0, 900.0, 0.5), (0.2, 1100.0, 0.001)].map(|(depth, density, viscosity)| m3WaterLayer {
        depth,
        density,
        viscosity,
        extra_drag: 0.1,
        reserved: [0; 4],
    })
}

pub fn outline() -> [m3Vec3; 5] {
    [(-4.0, -3.0), (4.0, -4.0), (1.0, 0.5), (4.0, 4.0), (-3.0, 4.0)].map(|(x, z)| v(x, 0.0, z))
}

pub fn course() -> [m3RiverPoint; 3] {
    [v(-6.0, 0.2, 0.0), v(0.0, 0.0, 1.0), v(6.0, -0.3, -2.0)].map(|position| m3RiverPoint {
        position,
        width: 4.0,
        depth: 2.0,
        speed: 1.5,
        reserved: [0; 4],
    })
}

/// A joint of the type, with its spring, motor and limits on.
pub unsafe fn join(w: *mut m3World, kind: m3JointType, bodies: [m3BodyId; 2], anchor: m3Vec3) -> m3Result {
    macro_rules! create {
        ($call:ident, $default:ident $(, $field:ident = $value:expr)*) => {{
            let mut def = $default();
            ([def.body_id_a, def.body_id_b], def.local_anchor_a) = (bodies, anchor);
            $(def.$field = $value;)*
            $call(w, &def, &mut m3JointId::default())
        }};
    }
    let on = true.into();
    match kind {
        m3_sphericalJoint => {
            create!(m3CreateSphericalJoint, m3DefaultSphericalJointDef, enable_cone = on, cone_angle = 0.5)
        }
        m3_revoluteJoint => create!(
            m3CreateRevoluteJoint,
            m3DefaultRevoluteJointDef,
            enable_motor = on,
            enable_limit = on,
            lower_angle = 0.1,
            upper_angle = 0.7,
            motor_speed = 1.0,
            max_motor_effort = 50.0,
            enable_spring = on,
            spring_hertz = 0.5
        ),
        m3_prismaticJoint => create!(
            m3CreatePrismaticJoint,
            m3DefaultPrismaticJointDef,
            enable_limit = on,
            upper_translation = 0.5
        ),
        m3_weldJoint => create!(m3CreateWeldJoint, m3DefaultWeldJointDef),
        _ => create!(
            m3CreateDistanceJoint,
            m3DefaultDistanceJointDef,
            length = 1.0,
            min_length = 0.5,
            max_length = 2.0,
            enable_spring = on,
            spring_hertz = 2.0
        ),
    }
}

/// Every kind of shape and joint, piled on every kind of ground, half in a water volume.
pub fn quay(world: &World) {
    let (w, def) = (world.0, m3ShapeDef { density: 400.0, ..m3DefaultShapeDef() });
    let ground = world.body(m3_staticBody, p(-2.0, 0.0, -2.0));
    let heights = [0.0, 0.1, 0.0, 0.2, 0.0, 0.1, 0.0, 0.3, 0.0];
    let ramp = [v(4.0, 0.0, 0.0), v(4.0, 0.0, 4.0), v(7.0, 1.0, 0.0), v(7.0, 1.0, 4.0)];
    let (point1, point2) = (v(-0.3, 0.0, 0.0), v(0.3, 0.1, 0.0));
    let gem = [v(0.5, 0.0, 0.0), v(-0.4, 0.1, 0.0), v(0.0, 0.4, 0.1), v(0.0, -0.3, 0.0), v(0.0, 0.0, 0.6)];
    let bouncy =
        m3ShapeDef { restitution: 0.5, rolling_resistance: 0.05, enable_hit_events: true.into(), ..def };
    let at = |x, y| world.body(m3_dynamicBody, p(x, y, 0.1 * y));
    let bounds = m3WorldAabb { lower_bound: p(-9.0, -2.0, -9.0), upper_bound: p(0.0, 0.8, 9.0) };
    unsafe {
        made(|id| {
            m3CreatePlaneShape(w, ground, &def, &m3Plane { normal: v(0.0, 1.0, 0.0), offset: -0.1 }, id)
        });
        made(|id| m3CreateHeightFieldShape(w, ground, &def, heights.as_ptr(), 3, 3, 2.0, id));
        made(|id| m3CreateMeshShape(w, ground, &def, ramp.as_ptr(), 4, [0, 1, 2, 2, 1, 3].as_ptr(), 2, id));
        made(|id| {
            m3CreateBoxShape(w, ground, &m3ShapeDef { is_sensor: true.into(), ..def }, v(3.0, 1.0, 3.0), id)
        });
        made(|id| {
            m3CreateSphereShape(w, at(3.0, 1.2), &bouncy, &m3Sphere { center: point1, radius: 0.3 }, id)
        });
        made(|id| {
            m3CreateCapsuleShape(w, at(0.0, 0.6), &def, &m3Capsule { point1, point2, radius: 0.2 }, id)
        });
        made(|id| {
            m3CreateCylinderShape(w, at(0.1, 1.3), &def, &m3Cylinder { point1, point2, radius: 0.3 }, 8, id)
        });
        made(|id| m3CreateHullShape(w, at(0.2, 2.0), &def, gem.as_ptr(), 5, id));
        let volume = m3WaterVolumeDef { bounds, flow: v(0.3, 0.0, 0.1), ..m3DefaultWaterVolumeDef() };
        made(|id| m3CreateWaterVolume(w, &volume, id));
        let mut link = world.body(m3_kinematicBody, p(-3.0, 1.5, 4.0));
        m3Body_SetAngularVelocity(w, link, v(0.0, 0.4, 0.0));
        for kind in m3_sphericalJoint..=m3_distanceJoint {
            let next = world.block(p(f64::from(kind) * 1.25 - 1.75, 1.5, 4.0));
            ok(join(w, kind, [link, next], v(1.25, 0.0, 0.0)));
            link = next;
        }
        let bullet = world.block(p(-9.0, 0.6, 0.0));
        m3Body_EnableBullet(w, bullet, true.into());
        m3Body_SetLinearVelocity(w, bullet, v(60.0, 0.0, 0.0));
        _ = m3Body_SetName(w, bullet, c"bullet".as_ptr(), 6);
        m3Body_SetUserData(w, bullet, 0xC0FFEE);
        ok(m3DestroyBody(w, world.block(p(0.0, 9.0, 0.0))));
    }
}

/// Every kind of water, current and wind, 20 m apart along x.
pub fn waters(world: &World) {
    let (w, outline, course, layers) = (world.0, outline(), course(), layers());
    let waves = [(v(1.0, 0.0, 0.0), 0.25, 18.0), (v(0.5, 0.0, 1.0), 0.0625, 2.5)].map(
        |(direction, amplitude, wavelength)| m3Wave {
            direction,
            amplitude,
            wavelength,
            steepness: 0.5,
            phase: 1.0,
        },
    );
    let layout = m3GridLayout { count_x: 2, count_z: 2, spacing_x: 3.0, ..Default::default() };
    let swirl = [v(0.1, 0.0, 0.0), v(0.0, 0.0, 0.2), v(-0.3, 0.0, 0.0), v(0.0, 0.0, -0.1)];
    let open = |x| m3WaterDef { position: p(x, 0.0, 0.0), ..m3DefaultWaterDef() };
    let pool = |x| m3WaterDef { size: v(12.0, 6.0, 90.0), ..open(x) };
    unsafe {
        let [.., tide, _] = [
            m3WaterDef { name: c"sound".as_ptr(), density: 1025.0, flow: v(0.2, 0.0, 0.0), ..pool(20.0) },
            m3WaterDef { waves: waves.as_ptr(), wave_count: 2, ..pool(40.0) },
            m3WaterDef { layers: layers.as_ptr(), layer_count: 2, ..pool(60.0) },
            m3WaterDef { outline: outline.as_ptr(), outline_count: 5, ..open(80.0) },
            m3WaterDef { river: course.as_ptr(), river_count: 3, banking: 1.0, ..open(100.0) },
            pool(120.0),
            pool(140.0),
        ]
        .map(|def| made(|id| m3CreateWater(w, &def, id)));
        ok(m3Water_SetFlowMap(
            w,
            tide,
            &m3FlowMap { layout, velocities: swirl.as_ptr(), ..m3DefaultFlowMap() },
        ));
        for (time, heights) in [(-0.1, [0.0, 0.1, -0.1, 0.2]), (0.0, [0.05, 0.08, -0.06, 0.2])] {
            let (heights, displacements) = (heights.as_ptr(), swirl.as_ptr());
            let grid =
                m3OceanGrid { layout, time, heights, displacements, wavelength: 6.0, ..m3DefaultOceanGrid() };
            ok(m3Water_SetOceanGrid(w, tide, &grid));
        }
        for (r#type, z) in [(m3_whirlpool, 0.0), (m3_geyser, 9.0), (m3_waterfall, -9.0)] {
            made(|id| {
                m3CreateCurrent(
                    w,
                    &m3CurrentDef { r#type, position: p(141.0, 0.0, z), ..m3DefaultCurrentDef() },
                    id,
                )
            });
        }
        made(|id| {
            m3CreateWind(
                w,
                &m3WindDef { velocity: v(6.0, 0.0, 2.0), gust: 3.0, seed: 7, ..m3DefaultWindDef() },
                id,
            )
        });
        m3World_SetWind(w, v(0.0, 0.0, 1.0), 4.0, 0.5, 0.25);
        let dry = m3DryRegionDef { position: p(20.0, 0.0, 3.0), rotation: TILT, ..m3DefaultDryRegionDef() };
        made(|id| m3CreateDryRegion(w, &dry, id));
    }
}

/// A box, a ball, a capsule, a union with fittings, a leaking mesh to repair, a sheet, probes and bounds.
pub fn floaters(world: &World) -> Vec<m3FloaterId> {
    let part =
        |r#type| m3HullPart { r#type, half_extents: v(0.6, 0.25, 0.4), radius: 0.3, ..m3DefaultHullPart() };
    let corners = [v(1.0, 0.3, 0.0), v(-0.8, 0.3, 0.5), v(-0.8, 0.3, -0.5), v(-0.2, -0.5, 0.0)];
    let indices = [0, 1, 3, 1, 2, 3, 0, 2, 3];
    let mesh = |r#type| m3HullPart {
        vertices: corners.as_ptr(),
        vertex_count: 4,
        indices: indices.as_ptr(),
        triangle_count: 3,
        ..part(r#type)
    };
    let (rudder, screw) =
        (rudder(), m3Thruster { position: v(-0.6, -0.3, 0.0), thrust: 200.0, ..Default::default() });
    let plain = m3DefaultFluidForcesDef();
    let fitted = m3FluidForcesDef {
        lift_surfaces: &rudder,
        lift_surface_count: 1,
        thrusters: &screw,
        thruster_count: 1,
        ..plain
    };
    let (hold, hole, pump) = leak();
    let leaking = m3FluidForcesDef {
        compartments: &hold,
        compartment_count: 1,
        openings: &hole,
        opening_count: 1,
        pumps: &pump,
        pump_count: 1,
        ..plain
    };
    let kinds = [
        (vec![part(m3_boxPart)], plain),
        (
            vec![part(m3_spherePart)],
            m3FluidForcesDef { magnus: 1.0, added_mass: 0.5, air_buoyancy: 1.0, ..plain },
        ),
        (vec![part(m3_capsulePart)], plain),
        (vec![part(m3_wedgePart), m3HullPart { rotation: TILT, ..part(m3_cylinderPart) }], fitted),
        (vec![mesh(m3_meshPart)], leaking),
        (vec![mesh(m3_sheetPart)], plain),
        (vec![part(m3_boxPart)], m3FluidForcesDef { model: m3_probeModel, ..plain }),
        (vec![part(m3_boxPart)], m3FluidForcesDef { model: m3_boundsModel, ..plain }),
        (vec![part(m3_cylinderPart)], plain),
        (vec![part(m3_spherePart)], plain),
        (vec![part(m3_wedgePart)], plain),
    ];
    let create = |(parts, forces): &(Vec<m3HullPart>, _)| {
        let (parts, part_count) = (parts.as_ptr(), parts.len() as i32);
        let def =
            m3FloaterDef { parts, part_count, forces: *forces, max_triangles: 96, ..m3DefaultFloaterDef() };
        made(|id| unsafe { m3CreateFloater(world.0, &def, id) })
    };
    kinds.iter().map(create).collect()
}

/// Where the nth of a fleet starts: seven in a row, one in each water.
pub fn berth(index: usize) -> m3Pos3 {
    let row = (index / 7) as f64;
    p(
        20.0 * (1 + index % 7) as f64,
        0.1,
        if (index / 7).is_multiple_of(2) { 0.9 * row } else { -0.9 - 0.9 * row },
    )
}

/// Bodies with each floater in turn, and with hulls of their own shapes. Call `waters` first.
pub fn fleet(world: &World, count: usize) {
    let floaters = floaters(world);
    for index in 0..count {
        let (w, body) = (world.0, world.block(berth(index)));
        unsafe {
            ok(match floaters.get(index % (floaters.len() + 1)) {
                Some(&floater) => m3Body_SetFloater(w, body, floater),
                None => m3Body_SetFluidForces(w, body, &m3DefaultFluidForcesDef()),
            });
            ok(m3Body_SetControls(w, body, &0.75, 1));
            m3Body_SetAngularVelocity(w, body, v(0.5, 1.0, -0.25));
            if index == 0 {
                made(|id| m3CreateDryRegion(w, &m3DryRegionDef { body, ..m3DefaultDryRegionDef() }, id));
            }
        }
    }
}

/// A flag on a buoy, a jelly in the quay's water, a walker and a swimmer. Call `quay` and `waters` first.
pub fn crew(world: &World) {
    let (w, buoy) = (world.0, world.block(p(41.0, 0.0, 30.0)));
    let lattice = |position, [count_x, count_y, count_z]: [i32; 3]| {
        let def = m3SoftBodyDef { position, count_x, count_y, count_z, ..m3DefaultSoftBodyDef() };
        made(|id| unsafe { m3CreateSoftBody(w, &def, id) })
    };
    let (flag, jelly) = (lattice(p(41.0, -0.25, 30.5), [3, 4, 1]), lattice(p(-1.5, 0.5, -1.5), [2, 2, 2]));
    unsafe {
        let [walker, swimmer] = [p(1.5, 1.4, -1.0), p(38.0, -0.7, -30.0)].map(|position| {
            made(|id| m3CreateCharacter(w, &m3CharacterDef { position, ..m3DefaultCharacterDef() }, id))
        });
        ok(m3SoftBody_AnchorParticle(w, flag, 0, buoy));
        ok(m3SoftBody_SetFluidForces(w, flag, &m3DefaultFluidForcesDef()));
        ok(m3SoftBody_PinParticle(w, jelly, 7));
        m3Character_Move(w, walker, v(-0.25, 0.0, 0.0));
        ok(m3Character_SetSwimming(w, swimmer, &m3DefaultSwimDef()));
        ok(m3Character_Steer(w, swimmer, v(0.5, 0.0, 0.5), false.into()));
    }
}

/// One of everything.
pub fn harbour(world: &World) {
    quay(world);
    waters(world);
    crew(world);
    fleet(world, 9);
}

/// Two vessels under power on a rising tide with waves: one on a mooring, and one with the other in tow. A host has an
/// open boat there.
pub fn marina(world: &World) {
    let w = world.0;
    let wave =
        m3Wave { direction: v(0.6, 0.0, 0.8), amplitude: 0.1, wavelength: 6.0, steepness: 0.5, phase: 0.0 };
    let sea = m3WaterDef { waves: &wave, wave_count: 1, ..m3DefaultWaterDef() };
    let water = made(|id| unsafe { m3CreateWater(w, &sea, id) });
    let floater = |parts: &[m3HullPart], forces| {
        let def = m3FloaterDef {
            parts: parts.as_ptr(),
            part_count: parts.len() as i32,
            forces,
            ..m3DefaultFloaterDef()
        };
        made(|id| unsafe { m3CreateFloater(w, &def, id) })
    };
    let corners =
        [v(1.6, 0.4, 0.0), v(-1.0, 0.4, 0.7), v(-1.0, 0.4, -0.7), v(-1.0, -0.4, 0.0), v(0.8, -0.4, 0.0)];
    let hull = m3HullPart {
        r#type: m3_convexPart,
        vertices: corners.as_ptr(),
        vertex_count: 5,
        ..m3DefaultHullPart()
    };
    let rudder = rudder();
    let screw =
        m3Thruster { position: v(-0.8, -0.4, 0.0), thrust: 900.0, top_speed: 9.0, ..Default::default() };
    let forces = m3FluidForcesDef {
        model: m3_vesselModel,
        lift_surfaces: &rudder,
        lift_surface_count: 1,
        thrusters: &screw,
        thruster_count: 1,
        ..m3DefaultFluidForcesDef()
    };
    let launch = floater(&[hull], forces);
    let side = |position, half_extents| m3HullPart { position, half_extents, ..m3DefaultHullPart() };
    let tub = [
        side(v(0.0, -0.45, 0.0), v(1.0, 0.05, 1.0)),
        side(v(0.95, 0.0, 0.0), v(0.05, 0.5, 1.0)),
        side(v(-0.95, 0.0, 0.0), v(0.05, 0.5, 1.0)),
        side(v(0.0, 0.0, 0.95), v(1.0, 0.5, 0.05)),
        side(v(0.0, 0.0, -0.95), v(1.0, 0.5, 0.05)),
    ];
    let tub = m3FloaterState {
        floater: floater(&tub, m3DefaultFluidForcesDef()),
        position: p(0.0, 0.0, 20.0),
        ..m3DefaultFloaterState()
    };
    let boats = [p(0.0, 0.0, 0.0), p(6.0, 0.0, 0.0)].map(|position| world.block(position));
    unsafe {
        ok(m3World_PlaceBoats(w, &tub, std::ptr::null(), 1));
        for body in boats {
            ok(m3Body_SetFloater(w, body, launch));
            ok(m3Body_SetControls(w, body, &0.75, 1));
            m3Body_SetLinearVelocity(w, body, v(4.0, 0.0, 0.5));
        }
        let chain = m3LineDef { anchor: p(-8.0, -4.0, 0.0), ..m3DefaultLineDef() };
        made(|id| m3CreateLine(w, boats[0], m3BodyId::default(), &chain, id));
        made(|id| m3CreateLine(w, boats[0], boats[1], &m3LineDef { length: 6.5, ..m3DefaultLineDef() }, id));
        for step in 0..4 {
            ok(m3Water_SetLevel(w, water, f64::from(step) / 256.0));
            world.step(1);
        }
    }
}

/// A beach with shelter, a sea that is changing, a splash, a block that falls in and one that leaves a wake.
pub fn cove(world: &World) -> m3WaterId {
    let (w, wave) = (world.0, |direction, wavelength| m3Wave {
        direction,
        amplitude: 0.1,
        wavelength,
        steepness: 0.5,
        phase: 0.0,
    });
    let (before, after) =
        (wave(v(0.6, 0.0, 0.8), 20.0), [wave(v(1.0, 0.0, 0.0), 30.0), wave(v(0.8, 0.0, -0.6), 9.0)]);
    let sea = m3WaterDef { waves: &before, wave_count: 1, wakes: true.into(), ..m3DefaultWaterDef() };
    let (depths, shelter) = ([9.0, 3.0, -1.0, 8.0, 2.0, -2.0], [1.0, 1.0, 1.0, 1.0, 0.25, 0.0]);
    let (origin, tiling) = (p(-20.0, 0.0, -10.0), false.into());
    let layout = m3GridLayout {
        origin,
        count_x: 3,
        count_z: 2,
        spacing_x: 30.0,
        spacing_z: 30.0,
        tiling,
        reserved: [0; 3],
    };
    let seabed = m3Seabed { layout, depths: depths.as_ptr(), shelter: shelter.as_ptr(), ..m3DefaultSeabed() };
    unsafe {
        let water = made(|id| m3CreateWater(w, &sea, id));
        ok(m3Water_SetSeabed(w, water, &seabed));
        ok(m3Water_BlendWaves(w, water, after.as_ptr(), 2, 5.0));
        ok(m3Water_SetFlowProfile(w, water, &m3FlowLevel { depth: 2.0, velocity: v(0.0, 0.0, 0.125) }, 1));
        ok(m3Water_SetWakeBudget(w, water, 1 << 20));
        ok(m3Water_AddSplash(w, water, p(2.0, 0.0, 2.0), 1.0, 0.25));
        for (position, velocity) in
            [(p(0.0, 0.0, 0.0), v(6.0, 0.0, 0.0)), (p(3.0, 0.5, -2.0), v(0.0, -4.0, 0.0))]
        {
            let body = world.block(position);
            ok(m3Body_SetFluidForces(w, body, &m3DefaultFluidForcesDef()));
            m3Body_SetLinearVelocity(w, body, velocity);
        }
        world.step(20);
        water
    }
}
