//! Random calls of every kind. Two worlds in one state get the same calls from the same dice.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a call of the C surface")]

use std::ptr;

use super::{dice::Dice, scenes, world::*};

type W = *mut m3World;

pub fn make_call(world: &World, dice: &mut Dice<'_>) {
    let w = world.0;
    unsafe {
        match dice.below(27) {
            0..3 => create_body(w, dice),
            3..6 => change_body(w, dice),
            6 => change_shape(w, dice),
            7 => create_joint(w, dice),
            8 => change_joint(w, dice),
            9..11 => change_fluid_forces(w, dice),
            11..13 => change_water(w, dice),
            13..15 => change_surroundings(w, dice),
            15 => change_world(w, dice),
            16 => _ = m3World_Step(w, dice.number(1e-4, 0.05), dice.below(9).into()),
            17 => change_soft_body(w, dice),
            18 | 19 => change_character(w, dice),
            _ => (0..=dice.below(4)).for_each(|_| _ = m3World_Step(w, DT, 4)),
        }
    }
}

/// A live id if one of the first slots has one, or now and then a dead one.
unsafe fn pick<I: Id>(
    w: W,
    dice: &mut Dice<'_>,
    is_valid: unsafe extern "C" fn(*const m3World, I) -> bool,
) -> I {
    let ids =
        (1..=24).flat_map(|index1| (0..4).map(move |generation| I::from_raw(RawId { index1, generation })));
    let live: Vec<I> = ids.filter(|&id| is_valid(w, id)).collect();
    match dice.byte() {
        choice if live.is_empty() || choice == 255 => I::from_raw(RawId { index1: 1, generation: 9 }),
        choice => live[usize::from(choice) % live.len()],
    }
}

unsafe fn create_body(w: W, dice: &mut Dice<'_>) {
    let r#type =
        [m3_staticBody, m3_kinematicBody].get(usize::from(dice.below(7))).map_or(m3_dynamicBody, |&t| t);
    let def = m3BodyDef { r#type, position: dice.place(), rotation: dice.turn(), ..m3DefaultBodyDef() };
    let mut body = m3BodyId::default();
    m3CreateBody(w, &def, &mut body);
    add_shape(w, body, dice);
}

unsafe fn add_shape(w: W, body: m3BodyId, dice: &mut Dice<'_>) {
    let (density, is_sensor) = (dice.number(100.0, 1500.0), dice.one_in(8).into());
    let (local_position, local_rotation) =
        (dice.vector(0.3), if dice.one_in(2) { dice.turn() } else { m3Quat::default() });
    let def = &m3ShapeDef { density, is_sensor, local_position, local_rotation, ..m3DefaultShapeDef() };
    let (point1, point2, radius) = (dice.vector(0.5), dice.vector(0.5), dice.number(0.1, 0.6));
    let out = &mut m3ShapeId::default();
    match dice.below(if m3Body_GetType(w, body) == m3_staticBody { 9 } else { 6 }) {
        0 => m3CreateSphereShape(w, body, def, &m3Sphere { center: point1, radius }, out),
        1 => m3CreateCapsuleShape(w, body, def, &m3Capsule { point1, point2, radius }, out),
        2 => m3CreateCylinderShape(w, body, def, &m3Cylinder { point1, point2, radius }, 8, out),
        3 => m3CreateHullShape(w, body, def, [(); 6].map(|()| dice.vector(0.7)).as_ptr(), 6, out),
        4 | 5 => m3CreateBoxShape(w, body, def, dice.size(0.8), out),
        6 => m3CreateMeshShape(
            w,
            body,
            def,
            [(); 4].map(|()| dice.vector(3.0)).as_ptr(),
            4,
            [0, 1, 2, 2, 1, 3].as_ptr(),
            2,
            out,
        ),
        7 => m3CreateHeightFieldShape(
            w,
            body,
            def,
            [(); 9].map(|()| dice.number(-1.0, 0.0)).as_ptr(),
            3,
            3,
            2.0,
            out,
        ),
        _ => m3CreatePlaneShape(w, body, def, &m3Plane { normal: v(0.0, 1.0, 0.0), offset: -3.0 }, out),
    };
}

unsafe fn change_body(w: W, dice: &mut Dice<'_>) {
    let body = pick(w, dice, m3Body_IsValid);
    let locks = m3MotionLocks { linear_z: dice.flag(), angular_x: dice.flag(), ..m3MotionLocks::default() };
    match dice.below(20) {
        0 => _ = m3DestroyBody(w, body),
        1 => _ = m3Body_SetType(w, body, dice.below(3).into()),
        2 => m3Body_SetTransform(w, body, dice.place(), dice.turn()),
        3 => _ = m3Body_SetTargetTransform(w, body, dice.place(), dice.turn()),
        4 => m3Body_SetLinearVelocity(w, body, dice.vector(20.0)),
        5 => m3Body_SetAngularVelocity(w, body, dice.vector(5.0)),
        6 => m3Body_ApplyForceAtPoint(w, body, dice.vector(1e3), dice.place()),
        7 => m3Body_ApplyLinearImpulseAtPoint(w, body, dice.vector(100.0), dice.place()),
        8 => m3Body_SetGravityScale(w, body, dice.number(-1.0, 2.0)),
        9 => m3Body_SetLinearDamping(w, body, dice.number(0.0, 9.0)),
        10 => m3Body_SetMotionLocks(w, body, locks),
        11 | 12 => m3Body_Enable(w, body, dice.flag()),
        13 => m3Body_EnableBullet(w, body, dice.flag()),
        14 => m3Body_SetAwake(w, body, dice.flag()),
        15 => m3Body_SetSleepThreshold(w, body, dice.number(0.0, 5.0)),
        16 => _ = m3Body_SetName(w, body, c"a barrel".as_ptr(), dice.below(9).into()),
        17 => m3Body_SetUserData(w, body, dice.byte().into()),
        _ => add_shape(w, body, dice),
    }
}

unsafe fn change_shape(w: W, dice: &mut Dice<'_>) {
    let (shape, share) = (pick(w, dice, m3Shape_IsValid), dice.number(0.0, 1.0));
    match dice.below(9) {
        0 => _ = m3DestroyShape(w, shape),
        1 => _ = m3Shape_SetDensity(w, shape, 2000.0 * share),
        2 => _ = m3Shape_SetSphere(w, shape, &m3Sphere { center: dice.vector(0.3), radius: share }),
        3 => _ = m3Shape_SetFilter(w, shape, dice.below(4).into(), dice.below(4).into(), 0),
        4 => m3Shape_SetFriction(w, shape, share),
        5 => m3Shape_SetRestitution(w, shape, share),
        6 => m3Shape_SetRollingResistance(w, shape, share),
        7 => m3Shape_SetSurfaceVelocity(w, shape, dice.vector(1.0)),
        _ => m3Shape_EnableHitEvents(w, shape, dice.flag()),
    }
}

unsafe fn create_joint(w: W, dice: &mut Dice<'_>) {
    let bodies = [(); 2].map(|()| pick(w, dice, m3Body_IsValid));
    scenes::join(w, dice.below(5).into(), bodies, dice.vector(1.0));
}

unsafe fn change_joint(w: W, dice: &mut Dice<'_>) {
    let (joint, amount) = (pick(w, dice, m3Joint_IsValid), dice.number(0.0, 3.0));
    match dice.below(7) {
        0 | 1 => _ = m3DestroyJoint(w, joint),
        2 => {
            m3Joint_SetLimits(w, joint, amount - 1.0, amount);
            m3Joint_EnableLimit(w, joint, true.into());
        }
        3 => m3Joint_SetMotorSpeed(w, joint, amount),
        4 => m3Joint_EnableSpring(w, joint, dice.flag()),
        5 => m3Joint_SetBreakLimits(w, joint, 1e3 * amount, 0.0),
        _ => m3DistanceJoint_SetLengthRange(w, joint, amount, 3.0),
    }
}

unsafe fn change_fluid_forces(w: W, dice: &mut Dice<'_>) {
    let surfaces = dice.list(1, |dice| m3LiftSurface { position: dice.vector(1.0), ..scenes::rudder() });
    let thrusters = dice.list(1, |dice| m3Thruster { thrust: dice.number(0.0, 500.0), ..Default::default() });
    let ((hold, hole, _), leaks) = (scenes::leak(), dice.one_in(3).into());
    let forces = m3FluidForcesDef {
        compartments: &hold,
        compartment_count: leaks,
        openings: &hole,
        opening_count: leaks,
        model: dice.below(3).into(),
        drag: dice.number(0.0, 2.0),
        added_mass: dice.number(0.0, 1.0),
        magnus: dice.number(0.0, 1.0),
        hull_size: if dice.one_in(4) { dice.size(2.0) } else { m3Vec3::default() },
        water_body: if dice.one_in(8) { c"bay".as_ptr() } else { ptr::null() },
        lift_surfaces: surfaces.as_ptr(),
        lift_surface_count: surfaces.len() as i32,
        thrusters: thrusters.as_ptr(),
        thruster_count: thrusters.len() as i32,
        ..m3DefaultFluidForcesDef()
    };
    let (body, floater) = (pick(w, dice, m3Body_IsValid), pick(w, dice, m3Floater_IsValid));
    match dice.below(12) {
        0 => _ = m3Body_ClearFluidForces(w, body),
        1 | 2 => _ = m3Body_SetFloater(w, body, floater),
        3 => _ = m3Body_SetControls(w, body, &dice.number(-1.0, 1.0), 1),
        4 => _ = m3DestroyFloater(w, floater),
        5 => _ = m3Floater_SetFluidForces(w, floater, &forces),
        6 | 7 => {
            let (r#type, half_extents, rotation) = (dice.below(6).into(), dice.size(1.0), dice.turn());
            let part = m3HullPart { r#type, half_extents, rotation, ..m3DefaultHullPart() };
            let def = m3FloaterDef { parts: &part, part_count: 1, forces, ..m3DefaultFloaterDef() };
            m3CreateFloater(w, &def, &mut m3FloaterId::default());
        }
        8 => _ = m3Body_SetFloodVolumes(w, body, &dice.number(0.0, 0.3), 1),
        _ => _ = m3Body_SetFluidForces(w, body, &forces),
    }
}

unsafe fn change_water(w: W, dice: &mut Dice<'_>) {
    let water = pick(w, dice, m3Water_IsValid);
    let waves = dice.list(3, |dice| m3Wave {
        direction: if dice.one_in(3) { v(1.0, 0.0, 0.0) } else { dice.vector(1.0) },
        amplitude: dice.number(0.0, 0.3),
        wavelength: dice.number(3.0, 30.0),
        steepness: 0.3,
        phase: 1.0,
    });
    let origin = dice.place();
    let layout = m3GridLayout { origin, count_x: 2, count_z: 2, tiling: dice.flag(), ..Default::default() };
    let (heights, velocities) = ([(); 4].map(|()| dice.number(-0.3, 0.3)), [dice.vector(1.0); 4]);
    let (heights, velocities, time) = (heights.as_ptr(), velocities.as_ptr(), m3World_GetTime(w));
    let (depths, shelter) = ([(); 4].map(|()| dice.number(-1.0, 9.0)), [dice.number(0.0, 1.0); 4]);
    let seabed = m3Seabed { layout, depths: depths.as_ptr(), shelter: shelter.as_ptr(), ..m3DefaultSeabed() };
    match dice.below(18) {
        9 => _ = m3Water_SetSeabed(w, water, &seabed),
        10 => _ = m3Water_SetWakes(w, water, dice.flag()),
        11 | 12 => _ = m3Water_AddSplash(w, water, origin, dice.number(0.1, 3.0), dice.number(-1.0, 1.0)),
        13 => _ = m3Water_BlendWaves(w, water, waves.as_ptr(), waves.len() as i32, dice.number(0.0, 1.0)),
        14 => {
            let level = m3FlowLevel { depth: dice.number(0.0, 3.0), velocity: dice.vector(1.0) };
            m3Water_SetFlowProfile(w, water, &level, dice.below(2).into());
        }
        0 => _ = m3DestroyWater(w, water),
        1 => _ = m3Water_SetLevel(w, water, origin.y),
        2 => _ = m3Water_SetPosition(w, water, origin),
        3 => _ = m3Water_SetFlow(w, water, dice.vector(2.0)),
        4 => _ = m3Water_SetWaves(w, water, waves.as_ptr(), waves.len() as i32),
        5 => _ = m3Water_SetLayers(w, water, scenes::layers().as_ptr(), dice.below(3).into()),
        6 => _ = m3Water_SetFlowMap(w, water, &m3FlowMap { layout, velocities, ..m3DefaultFlowMap() }),
        7 | 8 => {
            _ = m3Water_SetOceanGrid(w, water, &m3OceanGrid { layout, time, heights, ..m3DefaultOceanGrid() })
        }
        _ => {
            let (outline, course) = (scenes::outline(), scenes::course());
            let plain = m3WaterDef {
                position: origin,
                priority: dice.below(3).into(),
                wakes: dice.flag(),
                ..m3DefaultWaterDef()
            };
            let def = match dice.below(5) {
                0 => m3WaterDef { name: c"bay".as_ptr(), size: dice.size(9.0), ..plain },
                1 => m3WaterDef { outline: outline.as_ptr(), outline_count: outline.len() as i32, ..plain },
                2 => m3WaterDef { river: course.as_ptr(), river_count: course.len() as i32, ..plain },
                3 => m3WaterDef { rotation: dice.turn(), ..plain },
                _ => m3WaterDef { waves: waves.as_ptr(), wave_count: waves.len() as i32, ..plain },
            };
            m3CreateWater(w, &def, &mut m3WaterId::default());
        }
    }
}

unsafe fn change_surroundings(w: W, dice: &mut Dice<'_>) {
    let (position, velocity, size) = (dice.place(), dice.vector(9.0), dice.size(5.0));
    let current = m3CurrentDef { position, r#type: dice.below(3).into(), ..m3DefaultCurrentDef() };
    let bounds = m3WorldAabb { lower_bound: p(-9.0, -9.0, -9.0), upper_bound: position };
    match dice.below(13) {
        0 => {
            _ = m3CreateWaterVolume(
                w,
                &m3WaterVolumeDef { bounds, ..m3DefaultWaterVolumeDef() },
                &mut Default::default(),
            )
        }
        1 => _ = m3DestroyWaterVolume(w, pick(w, dice, m3WaterVolume_IsValid)),
        2 => _ = m3CreateCurrent(w, &current, &mut Default::default()),
        3 => _ = m3Current_SetDef(w, pick(w, dice, m3Current_IsValid), &current),
        4 => _ = m3DestroyCurrent(w, pick(w, dice, m3Current_IsValid)),
        5 => _ = m3CreateWind(w, &m3WindDef { velocity, ..m3DefaultWindDef() }, &mut Default::default()),
        6 => _ = m3Wind_SetGust(w, pick(w, dice, m3Wind_IsValid), size.x),
        7 => _ = m3Wind_SetTransform(w, pick(w, dice, m3Wind_IsValid), position, dice.turn()),
        8 => _ = m3DestroyWind(w, pick(w, dice, m3Wind_IsValid)),
        9 => _ = m3DryRegion_SetTransform(w, pick(w, dice, m3DryRegion_IsValid), position, dice.turn()),
        10 => _ = m3DestroyDryRegion(w, pick(w, dice, m3DryRegion_IsValid)),
        _ => {
            let body = if dice.one_in(2) { pick(w, dice, m3Body_IsValid) } else { m3BodyId::default() };
            let def = m3DryRegionDef { position, size, body, ..m3DefaultDryRegionDef() };
            m3CreateDryRegion(w, &def, &mut Default::default());
        }
    }
}

unsafe fn change_soft_body(w: W, dice: &mut Dice<'_>) {
    let ([soft, other], particle) =
        ([(); 2].map(|()| pick(w, dice, m3SoftBody_IsValid)), dice.below(4).into());
    match dice.below(10) {
        0 => _ = m3DestroySoftBody(w, soft),
        1 => _ = m3SoftBody_PinParticle(w, soft, particle),
        2 => _ = m3SoftBody_ReleaseParticle(w, soft, particle),
        3 => _ = m3SoftBody_AnchorParticle(w, soft, particle, pick(w, dice, m3Body_IsValid)),
        4 => _ = m3SoftBody_AnchorToSoftBody(w, soft, particle, other, 0),
        5 | 6 => _ = m3SoftBody_SetFluidForces(w, soft, &m3DefaultFluidForcesDef()),
        _ => {
            let mut def = m3SoftBodyDef { position: dice.place(), ..m3DefaultSoftBodyDef() };
            [def.count_x, def.count_y, def.count_z] = [(); 3].map(|()| 1 + i32::from(dice.below(3)));
            (def.spacing, def.particle_mass) = (dice.number(0.1, 0.5), dice.number(0.1, 5.0));
            m3CreateSoftBody(w, &def, &mut Default::default());
        }
    }
}

unsafe fn change_character(w: W, dice: &mut Dice<'_>) {
    let character = pick(w, dice, m3Character_IsValid);
    match dice.below(10) {
        0 => _ = m3DestroyCharacter(w, character),
        1 => _ = m3Character_SetStance(w, character, dice.number(0.1, 0.8), dice.number(0.2, 0.5)),
        2 => _ = m3Character_SetSwimming(w, character, &m3DefaultSwimDef()),
        3 => _ = m3Character_Steer(w, character, dice.vector(1.0), dice.flag()),
        4 | 5 => {
            let def = m3CharacterDef { position: dice.place(), ..m3DefaultCharacterDef() };
            m3CreateCharacter(w, &def, &mut Default::default());
        }
        _ => m3Character_Move(w, character, dice.vector(1.0)),
    }
}

unsafe fn change_world(w: W, dice: &mut Dice<'_>) {
    let amount = dice.number(0.0, 20.0);
    match dice.below(10) {
        0 => m3World_SetGravity(w, if dice.one_in(2) { v(amount, 0.0, 0.0) } else { dice.vector(10.0) }),
        1 => m3World_SetGravity(w, v(0.0, -amount, 0.0)),
        2 => _ = m3World_SetTime(w, amount.into()),
        3 => _ = m3World_SetAirDensity(w, amount),
        4 => m3World_SetWind(w, v(1.0, 0.0, 0.0), amount, 0.5, 0.3),
        5 => m3World_EnableSleep(w, dice.flag()),
        6 => m3World_EnableContinuous(w, dice.flag()),
        7 => m3World_SetContactTuning(w, 20.0 + amount, 5.0, 2.0),
        8 => m3World_SetMaximumLinearSpeed(w, amount),
        _ => _ = m3World_RebuildBroadphase(w),
    }
}
