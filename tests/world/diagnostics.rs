//! Drawing, timing and comparing a world, and counting a journal, tell the truth and change nothing.

use std::ffi::c_void;

use bytemuck::Zeroable;

use crate::scene::*;

/// The corners and the colour of each mark.
type Picture = Vec<(Vec<DVec3>, u32)>;

unsafe fn note(picture: *mut c_void, corners: &[m3Pos3], color: u32) {
    unsafe { &mut *picture.cast::<Picture>() }.push((corners.iter().map(|&at| at.into()).collect(), color));
}

unsafe extern "C" fn point(at: m3Pos3, _: f32, color: u32, picture: *mut c_void) {
    unsafe { note(picture, &[at], color) }
}

unsafe extern "C" fn segment(a: m3Pos3, b: m3Pos3, color: u32, picture: *mut c_void) {
    unsafe { note(picture, &[a, b], color) }
}

unsafe extern "C" fn triangle(a: m3Pos3, b: m3Pos3, c: m3Pos3, color: u32, picture: *mut c_void) {
    unsafe { note(picture, &[a, b, c], color) }
}

fn picture(scene: &Scene, choose: fn(&mut m3DebugDraw) -> &mut Flag) -> Picture {
    let mut picture = Picture::new();
    let mut draw = m3DebugDraw {
        draw_point: Some(point),
        draw_segment: Some(segment),
        draw_triangle: Some(triangle),
        context: (&raw mut picture).cast(),
        draw_sleep_tint: true.into(),
        ..Zeroable::zeroed()
    };
    *choose(&mut draw) = true.into();
    unsafe { m3World_Draw(scene.0, &draw) };
    picture
}

#[test]
fn the_faces_of_a_shape_enclose_its_volume_and_its_outline_has_its_edges() {
    let def = m3DefaultShapeDef();
    let [point1, point2] = [v(-1.0, 0.0, 0.0), v(1.0, 0.5, 0.0)];
    for (kind, edges, tolerance) in [(0, Some(12), 1e-6), (1, Some(15), 1e-6), (2, None, 0.1), (3, None, 0.1)]
    {
        let scene = Scene::new();
        let body = scene.body(m3BodyDef { rotation: turn(DVec3::ONE), ..dynamic(p(3.0, 4.0, 5.0)) });
        made(|out| unsafe {
            match kind {
                0 => m3CreateBoxShape(scene.0, body, &def, v(1.0, 2.0, 3.0), out),
                1 => m3CreateCylinderShape(
                    scene.0,
                    body,
                    &def,
                    &m3Cylinder { point1, point2, radius: 1.0 },
                    5,
                    out,
                ),
                2 => m3CreateSphereShape(scene.0, body, &def, &m3Sphere { center: point1, radius: 1.0 }, out),
                _ => {
                    m3CreateCapsuleShape(scene.0, body, &def, &m3Capsule { point1, point2, radius: 1.0 }, out)
                }
            }
        });
        let faces = picture(&scene, |draw| &mut draw.draw_solid_shapes);
        let volume: f64 = faces.iter().map(|(at, _)| at[0].dot(at[1].cross(at[2])) / 6.0).sum();
        near(volume / f64::from(unsafe { m3Body_GetMass(scene.0, body) }), 1.0, tolerance);
        let outline = picture(&scene, |draw| &mut draw.draw_shapes);
        assert!(edges.map_or(outline.len() >= 32, |edges| outline.len() == edges), "{}", outline.len());
    }
}

#[test]
fn each_layer_shows_what_the_world_holds() {
    let scene = Scene::new();
    scene.plane();
    let [body_id_a, _, body_id_b] =
        [(0.0, 0.5), (5.0, 0.5), (0.0, 1.5)].map(|(x, y)| scene.cube(dynamic(p(x, y, 0.0)), 1.0));
    let def = m3WeldJointDef { body_id_a, body_id_b, ..m3DefaultWeldJointDef() };
    made(|out| unsafe { m3CreateWeldJoint(scene.0, &def, out) });
    scene.run(90);
    let hash = scene.hash();
    let colours = |marks: Picture| marks.into_iter().map(|(_, colour)| colour).collect::<Vec<_>>();
    assert_eq!(
        colours(picture(&scene, |draw| &mut draw.draw_shapes)),
        [vec![0x66BB66; 5], vec![0x777788; 36]].concat()
    );
    assert_eq!(colours(picture(&scene, |draw| &mut draw.draw_aabbs)), [0x333344; 36]);
    assert_eq!(colours(picture(&scene, |draw| &mut draw.draw_contacts)), [0xFF5544; 4]);
    assert_eq!(colours(picture(&scene, |draw| &mut draw.draw_joints)), [0xFFFFFF; 3]);
    assert_eq!(picture(&scene, |draw| &mut draw.draw_mass_axes).len(), 9);
    assert_eq!(picture(&scene, |draw| &mut draw.draw_tree_boxes).len(), 12);
    let islands = colours(picture(&scene, |draw| &mut draw.draw_islands));
    assert!(islands.len() == 3 && islands[0] == islands[1] && islands[1] != islands[2]);
    assert_eq!(scene.hash(), hash);
}

#[test]
fn a_comparison_lists_the_worst_first() {
    let scene = Scene::new();
    let bodies = [0.0, 3.0, 6.0, 9.0].map(|x| scene.body(dynamic(p(x, 0.0, 0.0))));
    let twin = scene.twin();
    let compare = || {
        let mut rows = [m3BodyDiff::zeroed(); 8];
        let mut total = -1;
        ok(unsafe { m3World_Compare(scene.0, twin.0, rows.as_mut_ptr(), 8, &mut total) });
        rows[..total as usize].to_vec()
    };
    assert!(compare().is_empty());
    let extra = twin.fixed(p(0.0, 0.0, 0.0));
    unsafe {
        m3Body_SetTransform(twin.0, bodies[0], p(0.0, 0.5, 0.0), turn(DVec3::Y));
        m3Body_SetLinearVelocity(twin.0, bodies[2], v(3.0, 0.0, 4.0));
        ok(m3DestroyBody(twin.0, bodies[3]));
    }
    let rows = compare();
    assert_eq!(
        rows.iter().map(|row| row.body_id).collect::<Vec<_>>(),
        [bodies[3], extra, bodies[2], bodies[0]]
    );
    assert!(rows[0].only_in_a.get() && rows[1].only_in_b.get());
    assert_eq!((rows[2].velocity_error, rows[3].position_error), (5.0, 0.5));
    near(rows[3].rotation_error, 1.0 - libm::cos(0.5), 1e-6);
    let mut total = -1;
    let alone = || unsafe { m3World_Compare(std::ptr::null(), twin.0, std::ptr::null_mut(), 0, &mut total) };
    assert_eq!((twin.outcome(alone), total), ((m3_errorInvalid, 1), 0));
}

#[test]
fn the_phases_of_a_step_fit_into_the_whole() {
    let scene = Scene::new();
    scene.plane();
    scene.cube(dynamic(p(0.0, 0.5, 0.0)), 1.0);
    assert_eq!(unsafe { m3World_GetProfile(scene.0) }.step, 0.0);
    scene.run(1);
    let time = unsafe { m3World_GetProfile(scene.0) };
    let phases = time.prepare + time.events + time.solve + time.characters + time.soft_bodies + time.sleep;
    assert!(time.solve > 0.0 && phases <= 1.001 * time.step, "{time:?}");
}

#[test]
fn a_journal_tells_its_calls_and_steps() {
    let scene = Scene::new();
    let tape = scene.record(|| {
        scene.cube(dynamic(p(0.0, 0.0, 0.0)), 1.0);
        scene.run(5);
    });
    let mut info = m3JournalInfo::default();
    let mut describe =
        |size: usize| unsafe { m3DescribeJournal(tape.as_ptr().cast(), size as i64, &mut info) };
    assert_eq!([describe(tape.len()), describe(tape.len() - 1)], [m3_success, m3_errorFormat]);
    assert_eq!((info.op_count, info.step_count), (7, 5));
}
