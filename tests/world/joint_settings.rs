//! A joint's settings read back, take effect when they are changed, and are saved. A break is reported.

use crate::scene::*;

fn pair(scene: &Scene, at: m3Pos3) -> (m3BodyId, m3BodyId) {
    (scene.fixed(p(0.0, 0.0, 0.0)), scene.cube(m3BodyDef { enable_sleep: false.into(), ..dynamic(at) }, 10.0))
}

fn socket(
    scene: &Scene,
    (body_id_a, body_id_b): (m3BodyId, m3BodyId),
    def: m3SphericalJointDef,
) -> m3JointId {
    made(|out| unsafe {
        m3CreateSphericalJoint(scene.0, &m3SphericalJointDef { body_id_a, body_id_b, ..def }, out)
    })
}

fn both<T: Default>(
    scene: &Scene,
    joint: m3JointId,
    read: unsafe extern "C" fn(*const m3World, m3JointId, *mut T, *mut T),
) -> [T; 2] {
    let [mut first, mut second] = <[T; 2]>::default();
    unsafe { read(scene.0, joint, &mut first, &mut second) };
    [first, second]
}

#[test]
fn settings_read_back_and_a_part_that_the_type_lacks_reads_zero() {
    let scene = Scene::new();
    let world = scene.0;
    let (body_id_a, body_id_b) = pair(&scene, p(0.0, 0.0, 0.0));
    let def = m3RevoluteJointDef {
        body_id_a,
        body_id_b,
        local_anchor_a: v(1.0, 2.0, 3.0),
        local_anchor_b: v(4.0, 5.0, 6.0),
        enable_spring: true.into(),
        spring_hertz: 7.0,
        spring_damping_ratio: 8.0,
        motor_speed: 9.0,
        max_motor_effort: 10.0,
        enable_limit: true.into(),
        lower_angle: -1.0,
        upper_angle: 2.0,
        ..m3DefaultRevoluteJointDef()
    };
    let hinge = made(|out| unsafe { m3CreateRevoluteJoint(world, &def, out) });
    let def = m3DistanceJointDef {
        body_id_a,
        body_id_b,
        length: 2.0,
        min_length: 1.0,
        max_length: 3.0,
        ..m3DefaultDistanceJointDef()
    };
    let rope = made(|out| unsafe { m3CreateDistanceJoint(world, &def, out) });
    unsafe {
        m3Joint_SetBreakLimits(world, hinge, 11.0, 12.0);
        m3RevoluteJoint_SetTargetAngle(world, hinge, 0.5);
        let numbers = [
            m3Joint_GetSpringHertz,
            m3Joint_GetSpringDampingRatio,
            m3Joint_GetMotorSpeed,
            m3Joint_GetMaxMotorEffort,
            m3RevoluteJoint_GetTargetAngle,
        ];
        assert_eq!(numbers.map(|read| read(world, hinge)), [7.0, 8.0, 9.0, 10.0, 0.5]);
        let switches = [m3Joint_IsSpringEnabled, m3Joint_IsMotorEnabled, m3Joint_IsLimitEnabled];
        assert_eq!(switches.map(|read| read(world, hinge)), [true, false, true]);
        assert_eq!(switches.map(|read| read(world, rope)), [false; 3]);
        assert_eq!(m3DistanceJoint_GetLength(world, rope), 2.0);
    }
    assert_eq!(both(&scene, hinge, m3Joint_GetLocalAnchors), [v(1.0, 2.0, 3.0), v(4.0, 5.0, 6.0)]);
    assert_eq!([hinge, rope].map(|joint| both(&scene, joint, m3Joint_GetLimits)), [[-1.0, 2.0], [0.0; 2]]);
    assert_eq!(both(&scene, hinge, m3Joint_GetBreakLimits), [11.0, 12.0]);
    assert_eq!(both(&scene, rope, m3DistanceJoint_GetLengthRange), [1.0, 3.0]);
    assert_eq!(scene.counters().misuse_count, 0);
    assert_eq!(scene.outcome(|| unsafe { m3DistanceJoint_GetLength(world, hinge) }), (m3_errorInvalid, 1));
}

#[test]
fn a_slider_springs_to_its_target() {
    let scene = Scene::new();
    let (body_id_a, body_id_b) = pair(&scene, p(0.0, 0.0, 0.0));
    let def = m3PrismaticJointDef {
        body_id_a,
        body_id_b,
        enable_spring: true.into(),
        spring_hertz: 2.0,
        spring_damping_ratio: 1.0,
        ..m3DefaultPrismaticJointDef()
    };
    let slider = made(|out| unsafe { m3CreatePrismaticJoint(scene.0, &def, out) });
    unsafe { m3Joint_SetTargetTranslation(scene.0, slider, 0.75) };
    scene.run(120);
    near(scene.position(body_id_b).z, 0.75, 1e-3);
    assert_eq!(unsafe { m3Joint_GetTargetTranslation(scene.0, slider) }, 0.75);
}

#[test]
fn a_socket_springs_to_its_target_in_its_frames_and_a_snapshot_keeps_it() {
    for axis in [DVec3::Z, DVec3::X, dvec3(1.0, 2.0, -2.0) / 3.0] {
        let scene = Scene::weightless();
        let bodies = pair(&scene, p(0.0, 0.0, 0.0));
        let def = m3SphericalJointDef {
            local_axis_a: axis.into(),
            local_axis_b: axis.into(),
            enable_spring: true.into(),
            spring_hertz: 3.0,
            spring_damping_ratio: 1.0,
            ..m3DefaultSphericalJointDef()
        };
        let joint = socket(&scene, bodies, def);
        let target = turn(dvec3(0.5, -0.3, 0.8));
        let hash = scene.hash();
        unsafe { m3SphericalJoint_SetTargetRotation(scene.0, joint, target) };
        assert_ne!(scene.hash(), hash);
        let twin = scene.twin();
        assert_eq!(unsafe { m3SphericalJoint_GetTargetRotation(twin.0, joint) }, target);
        twin.run(180);
        let [a, b] = both(&twin, joint, m3Joint_GetLocalFrames).map(m3Quat::unit);
        near((a * DVec3::Z).distance(axis), 0.0, 1e-6);
        near((target.unit().inverse() * a.inverse() * twin.rotation(bodies.1) * b).xyz().length(), 0.0, 1e-3);
    }
}

#[test]
fn a_cone_that_is_switched_on_holds_a_falling_arm() {
    let scene = Scene::new();
    let bodies = pair(&scene, p(0.0, 0.0, 1.0));
    let joint = socket(
        &scene,
        bodies,
        m3SphericalJointDef { local_anchor_b: v(0.0, 0.0, -1.0), ..m3DefaultSphericalJointDef() },
    );
    unsafe {
        m3SphericalJoint_SetConeAngle(scene.0, joint, 0.4);
        m3SphericalJoint_EnableCone(scene.0, joint, true.into());
        assert!(
            m3SphericalJoint_IsConeEnabled(scene.0, joint)
                && m3SphericalJoint_GetConeAngle(scene.0, joint) == 0.4
        );
    }
    scene.run(120);
    near(scene.position(bodies.1).y, -libm::sin(0.4), 0.01);
}

#[test]
fn jointed_bodies_collide_only_while_the_joint_lets_them() {
    let scene = Scene::new();
    let (body_id_a, body_id_b) = pair(&scene, p(0.0, 1.0, 0.0));
    scene.add_box(body_id_a, m3DefaultShapeDef(), v(2.0, 0.5, 2.0));
    let def = m3DistanceJointDef { body_id_a, body_id_b, max_length: 3.0, ..m3DefaultDistanceJointDef() };
    let rope = made(|out| unsafe { m3CreateDistanceJoint(scene.0, &def, out) });
    for (collides, height) in [(true, 1.0), (false, -3.0)] {
        unsafe { m3Joint_EnableConnectedCollision(scene.0, rope, collides.into()) };
        assert_eq!(unsafe { m3Joint_IsConnectedCollisionEnabled(scene.0, rope) }, collides);
        scene.run(120);
        near(scene.position(body_id_b).y, height, 0.02);
    }
}

#[test]
fn breaks_are_reported_once_and_in_order() {
    let scene = Scene::new();
    let joints = [50.0, 200.0, 50.0].map(|limit| {
        let x = 3.0 * scene.counters().joint_count as f32;
        let def = m3SphericalJointDef { local_anchor_a: v(x, 0.0, 0.0), ..m3DefaultSphericalJointDef() };
        let joint = socket(&scene, pair(&scene, p(x.into(), 0.0, 0.0)), def);
        unsafe { m3Joint_SetBreakLimits(scene.0, joint, limit, 0.0) };
        joint
    });
    let broken = || {
        scene.run(1);
        let events = unsafe { m3World_GetJointEvents(scene.0) };
        listed(events.break_events, events.break_count).iter().map(|event| event.joint_id).collect::<Vec<_>>()
    };
    assert_eq!([broken(), broken()], [vec![joints[0], joints[2]], vec![]]);
}
