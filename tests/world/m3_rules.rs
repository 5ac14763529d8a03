//! What m3 refuses, accepts, wakes and counts at the edges of its calls.

use crate::scene::*;

const ACCEPTED: (m3Result, u64) = (m3_success, 0);

fn kinematic(linear_velocity: m3Vec3) -> m3BodyDef {
    m3BodyDef { r#type: m3_kinematicBody, linear_velocity, ..m3DefaultBodyDef() }
}

fn weld(scene: &Scene, body_id_a: m3BodyId, body_id_b: m3BodyId) -> m3Result {
    let def = m3WeldJointDef { body_id_a, body_id_b, ..m3DefaultWeldJointDef() };
    unsafe { m3CreateWeldJoint(scene.0, &def, &mut m3JointId::default()) }
}

fn walker(scene: &Scene, def: m3CharacterDef) -> m3CharacterId {
    let walker = made(|out| unsafe { m3CreateCharacter(scene.0, &def, out) });
    unsafe { m3Character_Move(scene.0, walker, v(0.0, -9.0, 0.0)) };
    walker
}

#[test]
fn a_joint_needs_a_dynamic_body() {
    let scene = Scene::new();
    let [wall, post] = [0.0, 1.0].map(|x| scene.fixed(p(x, 0.0, 0.0)));
    let lift = scene.body(kinematic(m3Vec3::default()));
    for other in [post, lift] {
        assert_eq!(scene.outcome(|| weld(&scene, wall, other)), (m3_errorInvalid, 1));
    }
    assert_eq!(scene.counters().joint_count, 0);
    ok(weld(&scene, lift, scene.body(dynamic(p(0.0, 0.0, 0.0)))));
}

#[test]
fn an_impulse_or_a_sum_of_forces_past_the_limit_is_refused_whole() {
    let scene = Scene::weightless();
    let body = scene.cube(dynamic(p(0.0, 0.0, 0.0)), 6.0);
    let strike =
        |x: f32| scene.outcome(|| unsafe { m3Body_ApplyLinearImpulse(scene.0, body, v(x, 0.0, 0.0)) });
    assert_eq!([strike(3.6e5), strike(3.6e5)], [ACCEPTED, (m3_errorLimit, 1)]);
    let push = || unsafe { m3Body_ApplyForce(scene.0, body, v(0.0, 6e19, 0.0)) };
    assert_eq!(scene.outcome(push), ACCEPTED);
    let hash = scene.hash();
    let refused = [
        scene.outcome(push),
        scene.outcome(|| unsafe { m3Body_ApplyAngularImpulse(scene.0, body, v(0.0, 1.1e5, 0.0)) }),
        scene.outcome(|| unsafe {
            m3Body_ApplyLinearImpulseAtPoint(scene.0, body, v(-6.0, 0.0, 0.0), p(0.0, 1e5, 0.0))
        }),
    ];
    assert_eq!((refused, scene.hash()), ([(m3_errorLimit, 1); 3], hash));
    assert_eq!(scene.velocity(body), dvec3(6e4, 0.0, 0.0));
}

/// The recorder accepts each call. In the player they are those that only release 1.0.0 accepted.
#[test]
fn a_journal_replays_calls_that_a_host_is_refused() {
    let [(recorder, [a, b, load]), (player, _)] =
        [(m3_dynamicBody, 1e4), (m3_staticBody, 1.0)].map(|(r#type, density)| {
            let scene = Scene::new();
            let [a, b] = [0; 2].map(|_| scene.body(m3BodyDef { r#type, ..m3DefaultBodyDef() }));
            let load = scene.cube(dynamic(p(0.0, 0.0, 0.0)), density);
            (scene, [a, b, load])
        });
    let tape = recorder.record(|| unsafe {
        ok(weld(&recorder, a, b));
        m3Body_SetAwake(recorder.0, a, true.into());
        m3Body_ApplyLinearImpulse(recorder.0, load, v(1e7, 0.0, 0.0));
    });
    ok(player.replay(&tape));
    assert_eq!((player.twin().counters().joint_count, player.velocity(load).x), (1, 1e7));
    player.run(1);
}

#[test]
fn a_kinematic_body_may_go_far_faster_than_a_dynamic_one() {
    let scene = Scene::new();
    scene.plane();
    scene.cube(dynamic(p(5.0, 0.5, 0.0)), 1.0);
    let body = scene.cube(kinematic(v(1e9, 0.0, 0.0)), 1.0);
    scene.run(1);
    near(scene.position(body).x, 1e9 * f64::from(DT), 1e-3);
    let set = |x: f32| scene.outcome(|| unsafe { m3Body_SetLinearVelocity(scene.0, body, v(x, 0.0, 0.0)) });
    assert_eq!([set(2e10), set(1e10)], [(m3_errorLimit, 1), ACCEPTED]);
    assert_eq!(
        scene.outcome(|| unsafe { m3Body_SetType(scene.0, body, m3_dynamicBody) }),
        (m3_errorLimit, 0)
    );
    unsafe { m3Body_SetTransform(scene.0, body, p(M3_POSITION_LIMIT, 0.0, 0.0), m3Quat::default()) };
    scene.run(2);
    assert_eq!(scene.twin().position(body).x, M3_POSITION_LIMIT);
    let def = m3BodyDef { r#type: m3_dynamicBody, ..kinematic(v(1e9, 0.0, 0.0)) };
    assert_eq!(unsafe { m3CreateBody(scene.0, &def, &mut m3BodyId::default()) }, m3_errorLimit);
}

#[test]
fn a_character_may_be_a_ball() {
    let scene = Scene::new();
    scene.plane();
    let ball = walker(
        &scene,
        m3CharacterDef { half_height: 0.0, position: p(0.0, 2.0, 0.0), ..m3DefaultCharacterDef() },
    );
    scene.run(2);
    near(unsafe { m3Character_GetPosition(scene.twin().0, ball) }.y, 0.42, 1e-5);
    ok(unsafe { m3Character_SetStance(scene.0, ball, 0.5, 0.4) });
    near(unsafe { m3Character_GetPosition(scene.0, ball) }.y, 0.92, 1e-5);
}

#[test]
fn a_character_pushes_with_its_capsule_and_not_with_its_skin() {
    for stride in [0.05, 0.01] {
        let scene = Scene::new();
        scene.plane();
        let load = scene.cube(dynamic(p(2.0, 0.5, 0.0)), 1.0);
        let start = p(1.08 - 3.6 * f64::from(stride), 2.0, 0.0);
        let hero = walker(&scene, m3CharacterDef { position: start, ..m3DefaultCharacterDef() });
        let walk = || unsafe { m3Character_Move(scene.0, hero, v(stride, 0.0, 0.0)) };
        (0..4).for_each(|_| walk());
        assert_eq!(scene.velocity(load), DVec3::ZERO);
        walk();
        near(scene.velocity(load).x, 80.0 * f64::from(stride), 1e-3);
    }
}

#[test]
fn a_teleport_wakes_the_body_and_the_sleepers_near_both_places() {
    let scene = Scene::new();
    scene.plane();
    let [below, beside, traveller, far] =
        [0.0, 8.5, 10.0, 2.5].map(|x| scene.cube(dynamic(p(x, 0.5, 0.0)), 1.0));
    scene.run(90);
    assert_eq!(scene.counters().awake_count, 0);
    unsafe { m3Body_SetTransform(scene.0, traveller, p(0.0, 2.0, 0.0), m3Quat::default()) };
    assert_eq!([below, beside, traveller, far].map(|body| scene.awake(body)), [true, true, true, false]);
}

#[test]
fn a_disabled_body_drops_its_forces() {
    let scene = Scene::weightless();
    let body = scene.cube(dynamic(p(0.0, 0.0, 0.0)), 1.0);
    for enable in [false, true] {
        unsafe { m3Body_ApplyForceAtPoint(scene.0, body, v(60.0, 0.0, 0.0), p(0.0, 1.0, 0.0)) };
        unsafe { m3Body_Enable(scene.0, body, enable.into()) };
    }
    scene.run(1);
    assert_eq!([scene.velocity(body), scene.spin(body)], [DVec3::ZERO; 2]);
}

#[test]
fn only_a_dynamic_body_is_ever_asleep() {
    let scene = Scene::new();
    for body in [scene.fixed(p(0.0, 0.0, 0.0)), scene.body(kinematic(m3Vec3::default()))] {
        for awake in [false, true] {
            assert_eq!(
                scene.outcome(|| unsafe { m3Body_SetAwake(scene.0, body, awake.into()) }),
                (m3_errorInvalid, 1)
            );
        }
        scene.run(60);
        assert!(scene.awake(body));
    }
}

#[test]
fn what_a_correct_program_can_meet_is_no_misuse() {
    let scene = Scene::new();
    scene.plane();
    assert_eq!(scene.outcome(|| scene.replay(&[7; 64])), (m3_errorFormat, 0));
    let lift = scene.body(kinematic(m3Vec3::default()));
    let aim = |x: f64| {
        scene.outcome(|| unsafe {
            m3Body_SetTargetTransform(scene.0, lift, p(x, 0.0, 0.0), m3Quat::default())
        })
    };
    assert_eq!([aim(2e6), aim(2e15)], [(m3_errorLimit, 0), (m3_errorLimit, 1)]);
    let def = m3CharacterDef { half_height: 0.1, position: p(0.0, 0.6, 0.0), ..m3DefaultCharacterDef() };
    let hero = walker(&scene, def);
    scene.add_box(scene.fixed(p(0.0, 1.8, 0.0)), m3DefaultShapeDef(), v(1.0, 0.5, 1.0));
    let stand = |half: f32| scene.outcome(|| unsafe { m3Character_SetStance(scene.0, hero, half, 0.4) });
    assert_eq!([stand(0.5), stand(11.0)], [(m3_errorState, 0), (m3_errorLimit, 1)]);
    let moon = scene.body(dynamic(p(0.0, 1e6, 0.0)));
    let grow = || unsafe {
        m3CreateBoxShape(scene.0, moon, &dense(1e6), v(1e4, 1e4, 1e4), &mut m3ShapeId::default())
    };
    (0..12).for_each(|_| ok(grow()));
    assert_eq!(scene.outcome(grow), (m3_errorLimit, 0));
    assert_eq!(scene.outcome(|| unsafe { m3World_StopJournal(scene.0, &mut 0) }), (m3_errorState, 1));
}

#[test]
fn a_box_query_has_no_margin() {
    let scene = Scene::new();
    scene.plane();
    scene.add_ball(scene.fixed(p(0.0, 5.0, 0.0)), m3DefaultShapeDef(), 1.0);
    let count = |bottom: f64, top: f64| {
        let bounds = m3WorldAabb { lower_bound: p(-0.1, bottom, -0.1), upper_bound: p(0.1, top, 0.1) };
        unsafe { m3World_OverlapAabb(scene.0, bounds, m3DefaultQueryFilter(), std::ptr::null_mut(), 0) }
    };
    assert_eq!([count(0.001, 3.999), count(-0.001, 3.999), count(-0.001, 4.001)], [0, 1, 2]);
}

#[test]
fn a_shape_lists_its_own_contacts() {
    let scene = Scene::new();
    let floor = scene.plane();
    let body = scene.body(dynamic(p(0.0, 0.5, 0.0)));
    let place = |x: f32, y: f32| m3ShapeDef { local_position: v(x, y, 0.0), ..dense(1.0) };
    let shapes = [place(-1.0, 0.0), place(1.0, 0.0), place(0.0, 2.0)]
        .map(|def| scene.add_box(body, def, v(0.5, 0.5, 0.5)));
    scene.run(5);
    let partners = |shape: m3ShapeId| {
        let mut found = [m3ContactData::default(); 4];
        let count = unsafe { m3Shape_GetContactData(scene.0, shape, found.as_mut_ptr(), 4) };
        found[..count as usize].iter().map(|contact| contact.shape_id_b).collect::<Vec<_>>()
    };
    assert_eq!([floor, shapes[1], shapes[2]].map(partners), [&shapes[..2], &shapes[1..2], &[]]);
    unsafe { m3Shape_EnableHitEvents(scene.0, floor, true.into()) };
    assert_eq!(
        [floor, shapes[0]].map(|shape| unsafe { m3Shape_IsHitEventsEnabled(scene.0, shape) }),
        [true, false]
    );
}
