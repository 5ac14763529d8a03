//! The shipped shader functions draw the water that the library samples. Their text is run as C++.

use std::{fmt::Write, fs, path::Path, process::Command};

use crate::{records::harbour, setup::*};

const FILES: [&str; 2] = ["m3_waves.glsl", "m3_waves.hlsl"];

/// What a game would upload.
#[derive(Clone, Copy)]
struct Upload<'a> {
    water: m3WaterId,
    origin: DVec3,
    up: DVec3,
    /// How long before the world's time the waves were asked for.
    seconds: f64,
    wake_map: Option<&'a m3GridLayout>,
}

fn compiled(file: &str, test: &str, macros: &[&str]) -> std::path::PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{file}.{test}.exe"));
    let mut compile = Command::new(std::env::var("CXX").unwrap_or("c++".into()));
    compile.arg(format!("-DSHADER=\"{file}\"")).args(macros).arg("-I").arg(root.join("shaders"));
    assert!(
        compile
            .arg(root.join("tests/living/shader_host.cpp"))
            .arg("-o")
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program
}

/// A row for each place: the height, the normal, the velocity and the foam over it, and where its particle has gone.
fn run_shader(program: &Path, sim: &Sim, upload: &Upload<'_>, places: &[DVec3]) -> Vec<Vec<f64>> {
    let (world, Upload { water, origin, up, seconds, wake_map }) = (sim.world, *upload);
    let (mut waves, layout) = ([m3ShaderWave::default(); 16], wake_map.copied().unwrap_or_default());
    let mut map = vec![m3ShaderTexel::default(); (layout.count_x * layout.count_z) as usize];
    let arrays: [Vec<m3ShaderTexel>; 4] = unsafe {
        assert!(
            m3Water_GetShaderWaves(world, water, origin.into(), sim.time() - seconds, waves.as_mut_ptr(), 16)
                <= 16
        );
        let mut seabed = vec![
            m3ShaderTexel::default();
            m3Water_GetShaderSeabed(world, water, std::ptr::null_mut(), 0) as usize
        ];
        m3Water_GetShaderSeabed(world, water, seabed.as_mut_ptr(), seabed.len() as i32);
        ok(m3Water_GetWakeMap(world, water, &layout, map.as_mut_ptr()));
        let frame =
            m3Water_GetShaderWater(world, water, origin.into(), wake_map.map_or(std::ptr::null(), |it| it));
        [
            std::mem::transmute::<[m3ShaderWave; 16], [m3ShaderTexel; 32]>(waves).to_vec(),
            frame.data.to_vec(),
            seabed,
            map,
        ]
    };
    let mut input = format!("{} {} {} {seconds}\n", up.x, up.y, up.z);
    for array in arrays {
        writeln!(input, "{}", array.len()).unwrap();
        array
            .iter()
            .for_each(|texel| writeln!(input, "{} {} {} {}", texel.x, texel.y, texel.z, texel.w).unwrap());
    }
    places.iter().for_each(|place| writeln!(input, "{} {} {}", place.x, place.y, place.z).unwrap());
    let input_file = program.with_extension("txt");
    fs::write(&input_file, input).unwrap();
    let output = Command::new(program).stdin(fs::File::open(input_file).unwrap()).output().unwrap();
    let row = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let rows: Vec<_> = String::from_utf8(output.stdout).unwrap().lines().map(row).collect();
    assert_eq!(rows.len(), places.len());
    rows
}

#[test]
fn the_waves_alone_need_no_more_than_their_two_macros() {
    for (file, up, floor) in [(FILES[0], DVec3::Y, 0.0), (FILES[1], DVec3::Z, 0.0), (FILES[0], DVec3::Y, 3.0)]
    {
        let (mut random, sim) = (Random(6), Sim::new(Way::World).with_gravity(-up * G));
        let turn = DQuat::from_rotation_arc(DVec3::Y, up);
        let def = m3SeaDef {
            direction: (turn * DVec3::X).into(),
            gravity: (-up * G).into(),
            spread: 3.0,
            ..m3MakeBeaufortSea(6.0)
        };
        let water = sim.water(m3WaterDef { size: narrow(0.0, floor, 0.0), ..sea(&wind_sea(def, 9)) });
        sim.set_time(9e4 + 1.5);
        let upload = Upload { water, origin: turn * dvec3(3e5, 0.0, -2e5), up, seconds: 1.5, wake_map: None };
        let places: Vec<_> = (0..500).map(|_| turn * random.within(dvec3(100.0, 0.0, 100.0))).collect();
        for (row, &place) in
            run_shader(&compiled(file, "waves", &[]), &sim, &upload, &places).iter().zip(&places)
        {
            let sample = sim.sample(upload.origin + place + up * row[0]);
            near(sample.depth, 0.0, 1e-3);
            near_vector(sample.normal, DVec3::from_slice(&row[1..]), 0.01);
            near_vector(sample.velocity, DVec3::from_slice(&row[4..]), 0.01);
        }
    }
}

#[test]
fn wakes_shallows_shelter_and_blends_are_drawn_as_bodies_ride_them() {
    let (mut random, mut sim) = (Random(7), Sim::new(Way::World));
    let (water, map) = (harbour(&mut sim), grid([-30.0, -50.0], [320, 256], [0.25, 0.25]));
    sim.run(7.0);
    let upload =
        Upload { water, origin: dvec3(10.0, 0.0, -20.0), up: DVec3::Y, seconds: 0.0, wake_map: Some(&map) };
    let thinned = m3GridLayout { tiling: true.into(), ..grid([-90.0, 70.0], [300, 260], [0.5, -0.4]) };
    for file in FILES {
        let program = compiled(file, "living", &["-DLIVING"]);
        let in_wakes = (0..1500).map(|_| random.within(dvec3(35.0, 0.0, 25.0))).collect::<Vec<_>>();
        let around =
            (0..4000).map(|_| random.within(dvec3(130.0, 0.0, 130.0))).filter(|place| place.z.abs() > 60.0);
        let places: Vec<_> = in_wakes.into_iter().chain(around).collect();
        let (mut worst, mut foamy) = (0.0_f32, 0);
        for (row, &place) in run_shader(&program, &sim, &upload, &places).iter().zip(&places) {
            for point in [place + DVec3::Y * row[0], place + DVec3::from_slice(&row[8..])] {
                worst = worst.max(sim.sample(upload.origin + point).depth.abs());
            }
            assert!((0.0..=1.0).contains(&row[7]));
            foamy += usize::from(row[7] > 0.3);
        }
        println!("{file}: the worst height is {worst:.4} m out, and {foamy} places have foam");
        assert!(worst < 0.01 && (1..places.len() / 2).contains(&foamy), "{file}");
        sim.set_seabed(
            water,
            thinned,
            &nodes(&thinned, |x, z| 9.0 + 3.0 * (x / 24.0).sin() * (z / 16.0).cos()),
            &[],
        );
    }
}

#[test]
fn a_boat_leaves_foam_on_its_track_alone() {
    let ((mut sim, water), layout) = (Sim::rippling(Way::Host), grid([0.0, -20.0], [121, 81], [0.5, 0.5]));
    sim.add(on_a_carriage(Spec::barge(), 5.0));
    tow(&mut sim, 5.0, 10.0);
    let mut map = vec![m3ShaderTexel::default(); 121 * 81];
    ok(unsafe { m3Water_GetWakeMap(sim.world, water, &layout, map.as_mut_ptr()) });
    let foam = |x: usize, z: usize| map[2 * x + 121 * (40 + 2 * z)].w;
    assert!(foam(46, 0) > 0.6 && foam(46, 0) > foam(30, 0) && foam(30, 0) > 0.1);
    assert!(foam(30, 15) == 0.0 && foam(58, 0) == 0.0);
}
