//! The published limits. Each `pub const` here is a macro in the header.

/// Largest world coordinate, m.
pub const M3_POSITION_LIMIT: f64 = 1e15;
/// Largest coordinate or size in a body's frame, m.
pub const M3_LOCAL_LIMIT: f32 = 1e4;
/// Largest density, kg/m3.
pub const M3_DENSITY_LIMIT: f32 = 1e6;
/// Largest component of a velocity, m/s, or of a spin, rad/s.
pub const M3_SPEED_LIMIT: f32 = 1e5;
/// Largest component of gravity, m/s2.
pub const M3_ACCEL_LIMIT: f32 = 1e4;
/// Largest ratio or coefficient.
pub const M3_RATIO_LIMIT: f32 = 1e4;
/// Largest component of a force, torque or impulse.
pub const M3_FORCE_LIMIT: f32 = 1e20;
/// Shortest step, s.
pub const M3_MIN_STEP: f32 = 1e-4;
/// Longest step, s.
pub const M3_STEP_LIMIT: f32 = 10.0;
/// Most substeps in a step.
pub const M3_MAX_SUBSTEPS: i32 = 256;
/// Least mass of a dynamic body, kg.
pub const M3_MIN_MASS: f32 = 1e-6;
/// Largest mass, kg.
pub const M3_MASS_LIMIT: f32 = 1e20;
/// Least moment of inertia that is not zero, kg m2.
pub const M3_MIN_INERTIA: f32 = 1e-12;
/// Most threads of a world's own.
pub const M3_MAX_THREADS: i32 = 256;
/// Most water volumes in a world.
pub const M3_MAX_WATER_VOLUMES: i32 = 8;
/// Most floaters in a world.
pub const M3_MAX_FLOATERS: i32 = 1048576;
/// Most lines in a world, or in one call.
pub const M3_MAX_LINES: i32 = 65536;
/// Longest name of a water, in bytes of UTF-8.
pub const M3_MAX_WATER_NAME_BYTES: i32 = 63;
/// Most waters in a world, and likewise most currents, most winds and most dry regions.
pub const M3_MAX_WATERS: i32 = 1048576;
/// Most waves of one water.
pub const M3_MAX_WAVES: i32 = 256;
/// Shortest wave, m.
pub const M3_MIN_WAVELENGTH: f32 = 1e-3;
/// The most memory that one water's wakes take, unless it is given another budget, in bytes.
pub const M3_DEFAULT_WAKE_BUDGET: i32 = 16777216;
/// Least budget of one water's wakes, in bytes.
pub const M3_MIN_WAKE_BUDGET: i32 = 16384;
/// Largest budget of one water's wakes, in bytes.
pub const M3_MAX_WAKE_BUDGET: i32 = 268435456;
/// Most layers of one water, and most levels of its flow profile.
pub const M3_MAX_WATER_LAYERS: i32 = 64;
/// Most points of a lake's outline or of a river's course.
pub const M3_MAX_OUTLINE_POINTS: i32 = 16384;
/// Most nodes of an ocean grid, a flow map, a seabed or a wake map.
pub const M3_MAX_GRID_NODES: i32 = 2097152;
/// Largest size of a water, a wind or a dry region, and longest wave, m.
pub const M3_REGION_LIMIT: f32 = 1e9;
/// Farthest that the clock may be set from 0, s.
pub const M3_TIME_LIMIT: f64 = 1e12;
/// Largest component of a kinematic body's velocity, m/s.
pub const M3_KINEMATIC_SPEED_LIMIT: f32 = 1e10;
/// Farthest that a target transform may lie from its body on any axis, m.
pub const M3_TARGET_REACH_LIMIT: f64 = 1e6;
/// Highest frequency of a spring, a contact or a gust, Hz.
pub const M3_HERTZ_LIMIT: f32 = 1e5;
/// Largest length, translation or angle in a joint, m or rad.
pub const M3_JOINT_LEVER_LIMIT: f32 = 1e10;
/// Farthest that a moving body's shapes may reach from its centre of mass, m.
pub const M3_CONTACT_LEVER_LIMIT: f32 = 1e6;
/// Largest component of a ray's translation, m.
pub const M3_CAST_LIMIT: f32 = 1e18;
/// Largest coordinate of a mesh, a height field or a plane in its body's frame, m.
pub const M3_GEOMETRY_LIMIT: f32 = 1e8;
/// Largest cell of a height field, m.
pub const M3_CELL_LIMIT: f32 = 1e5;
/// Most points that a hull shape is made from. The hull keeps at most 64 of them.
pub const M3_MAX_HULL_POINTS: i32 = 256;
/// Most vertices of a mesh shape.
pub const M3_MAX_MESH_VERTICES: i32 = 65535;
/// Most triangles of a mesh shape.
pub const M3_MAX_MESH_TRIANGLES: i32 = 65535;
/// Most samples along a side of a height field.
pub const M3_MAX_HEIGHTFIELD_SIZE: i32 = 255;
/// Most samples along a side of a height field that is built as a mesh.
pub const M3_MAX_HEIGHTFIELD_MESH_SIZE: i32 = 32;
/// Largest `shapeCapacity`.
pub const M3_MAX_SHAPE_CAPACITY: i32 = 268435455;
/// Largest `pairCapacity`.
pub const M3_MAX_PAIR_CAPACITY: i32 = 268435455;
/// Largest `voxelCapacity`.
pub const M3_MAX_VOXEL_CAPACITY: i32 = 357913941;
/// Longest name of a body, in bytes.
pub const M3_MAX_BODY_NAME_BYTES: i32 = 31;
/// Least half height or radius of a character's stance, m.
pub const M3_MIN_STANCE: f32 = 0.05;
/// Largest half height or radius of a character's stance, m.
pub const M3_STANCE_LIMIT: f32 = 10.0;
/// Most particles of a soft body.
pub const M3_MAX_SOFTBODY_PARTICLES: i32 = 512;
/// Most edges of a soft body, and most triangles.
pub const M3_MAX_SOFTBODY_EDGES: i32 = 5120;
/// Most anchors of a soft body.
pub const M3_MAX_SOFTBODY_ANCHORS: i32 = 32;
/// Largest `pressure` of a soft body.
pub const M3_SOFTBODY_PRESSURE_LIMIT: f32 = 100.0;
/// Most vertices of a host's cloth.
pub const M3_MAX_CLOTH_VERTICES: i32 = 4194304;
/// Most triangles of a host's cloth.
pub const M3_MAX_CLOTH_TRIANGLES: i32 = 8388608;
/// Most parts in a floater, and most shapes of a body whose hull is made of them.
pub const M3_MAX_HULL_PARTS: i32 = 65536;
/// Most vertices in all the parts of a floater.
pub const M3_MAX_PART_VERTICES: i32 = 12582912;
/// Most triangles in all the parts of a floater.
pub const M3_MAX_PART_TRIANGLES: i32 = 4194304;
/// Most corners of a polygon part.
pub const M3_MAX_POLYGON_VERTICES: i32 = 4096;
/// Least `maxTriangles` of a floater.
pub const M3_MIN_HULL_TRIANGLES: i32 = 12;
/// Most triangles in a finished hull, and so the largest `maxTriangles`.
pub const M3_MAX_HULL_TRIANGLES: i32 = 65536;
/// Most bytes in a baked hull.
pub const M3_MAX_BAKED_HULL_BYTES: i32 = 33554432;
/// Least length of a hull or of a part, m.
pub const M3_MIN_HULL_SIZE: f32 = 1e-6;
/// Most probes of a body, authored or in a grid.
pub const M3_MAX_PROBES: i32 = 256;
/// Most lift surfaces of a body, and most of each other kind of fitting.
pub const M3_MAX_FITTINGS: i32 = 256;
/// Most compartments of a body.
pub const M3_MAX_COMPARTMENTS: i32 = 64;
/// Most controls of a body.
pub const M3_MAX_CONTROLS: i32 = 1024;
/// Most points of a hull that is cast or overlapped.
pub const M3_MAX_CAST_POINTS: i32 = 64;
/// Most materials of a mesh shape in m3.
pub const M3_MAX_MESH_MATERIALS: i32 = 8;
/// Most tetrahedra of a soft body in m3.
pub const M3_MAX_SOFTBODY_TETS: i32 = 1024;
/// Largest impulse of an explosion in m3.
pub const M3_EXPLOSION_IMPULSE_LIMIT: f32 = 1e10;
