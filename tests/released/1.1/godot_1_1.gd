extends ReleaseSuite
## What is new in scenes that were saved with 1.1, and a game that uses each new call and signal.


func test_scripts_and_defaults() -> void:
	is_script(M3Cloth, "m3_cloth.gd", "M3Node3D")
	saves(
		M3Cloth,
		{
			air_buoyancy = 0.0,
			air_enabled = true,
			buoyancy = 1.0,
			drag = 1.0,
			relative_density = 0.0,
			skin_drag = 0.004,
			water_enabled = true
		}
	)
	is_script(M3DryRegion, "m3_dry_region.gd", "M3Node3D")
	saves(M3DryRegion, {size = Vector3(2, 2, 2)})
	is_script(M3FlowLevel, "m3_flow_level.gd", "Resource")
	saves(M3FlowLevel, {depth = 0.0, velocity = Vector3.ZERO})
	is_script(M3FlowMap, "m3_flow_map.gd", "M3Grid")
	saves(M3FlowMap, {speed = 1.0, texture = &"Texture2D"})
	saves(
		M3FluidForces,
		{
			debug_draw = false,
			hydrodynamics = &"M3Hydrodynamics",
			loading = M3FluidForces.Loading.AS_SET,
			sheet_meshes = [] as Array[MeshInstance3D],
			baked_hull = &"M3Hull"
		}
	)
	is_script(M3FluidForces2D, "m3_fluid_forces_2d.gd", "Node2D")
	saves(
		M3FluidForces2D,
		{
			added_mass = 0.0,
			cancel_default_damp = true,
			drag = 1.0,
			enabled = true,
			relative_density = 0.5,
			thickness = 1.0,
			wave_damping = 1.0
		}
	)
	is_script(M3Grid, "m3_grid.gd", "Resource")
	saves(M3Grid, {origin = Vector2.ZERO, spacing = Vector2.ONE, tiling = false})
	is_script(M3Hydrodynamics, "m3_hydrodynamics.gd", "Resource")
	saves(M3Hydrodynamics, {added_mass = PackedFloat32Array(), damping = PackedFloat32Array()})
	is_script(M3Lake, "m3_lake.gd", "M3Water")
	saves(M3Lake, {depth = 0.0})
	is_script(M3Line, "m3_line.gd", "M3Node3D")
	saves(
		M3Line,
		{
			bottom = M3Line.Bottom.IF_SUNK,
			damping_time = 0.1,
			density = 7850.0,
			end = &"Node3D",
			length = 10.0,
			mass_per_meter = 1.0,
			material = &"Material",
			stiffness = 0.0,
			thickness = 0.04
		}
	)
	saves(M3Ocean, {beaufort = 0.0, blend_time = 4.0, peak_period = 0.0, significant_height = 0.0})
	is_script(M3OceanGrid, "m3_ocean_grid.gd", "M3Grid")
	saves(M3OceanGrid, {count = Vector2i(64, 64), wavelength = 0.0})
	is_script(M3Seabed, "m3_seabed.gd", "M3Marker")
	saves(M3Seabed, {cell_size = 2.0, collision_mask = 1, size = Vector2(200, 200)})
	is_script(M3Shelter, "m3_shelter.gd", "M3Marker")
	saves(M3Shelter, {margin = 6.0, size = Vector2(20, 20), wave_scale = 0.1})
	is_script(M3Shore, "m3_shore.gd", "Path3D")
	is_script(M3Swimmer, "m3_swimmer.gd", "M3Node3D")
	saves(
		M3Swimmer,
		{
			drift = 1.0,
			float_depth = 0.75,
			jump_height = 0.5,
			mass = 80.0,
			response = 6.0,
			rise_speed = 0.5,
			speed = 2.0,
			swim_depth = 0.65
		}
	)
	saves(M3Thruster, {screw = M3Thruster.Screw.RIGHT_HANDED})
	saves(
		M3Water,
		{
			flow_map = &"M3FlowMap",
			flow_profile = [] as Array[M3FlowLevel],
			level = 0.0,
			ocean_grid = &"M3OceanGrid",
			wake_budget = 4096,
			wake_cell_size = 0.25,
			wakes = false
		}
	)
	is_script(M3Water2D, "m3_water_2d.gd", "Node2D")
	saves(
		M3Water2D,
		{
			color = Color(0.1, 0.45, 0.7, 0.6),
			density = 1000.0,
			flow = Vector2.ZERO,
			layers = [] as Array[M3WaterLayer],
			priority = 0,
			size = Vector2.ZERO,
			surface_color = Color(0.85, 0.95, 1.0, 0.9),
			wakes = false,
			waves = [] as Array[M3Wave]
		}
	)
	is_script(M3Hull, "m3_hull.gd", "Resource")
	saves(M3Hull, {key = "", bytes = PackedByteArray(), warning = ""})
	numbers(M3FluidForces.Loading, {AS_SET = 0, BALANCED = 1, PROPOSED = 2})
	numbers(M3FluidForces.Model, {VESSEL = 3})
	numbers(M3Line.Bottom, {IF_SUNK = 0, ALWAYS = 1, NEVER = 2})
	numbers(M3Swimmer.State, {DRY = 0, WADING = 1, SURFACE = 2, DIVING = 3, LEAPING = 4})
	numbers(M3Thruster.Screw, {RIGHT_HANDED = 0, LEFT_HANDED = 1, JET = 2})


func test_moored_vessel_floats() -> void:
	var water := add_water()
	water.wakes = true
	var raft := add_raft()
	var forces: M3FluidForces = M3FluidForces.find_for(raft)
	forces.model = M3FluidForces.Model.VESSEL
	var line: M3Line = add(M3Line.new(), raft)
	line.end = add(Node3D.new())
	line.end.position = Vector3(1, -2, 0)
	line.mass_per_meter = 0.1
	water.add_splash(Vector3(50, 0, 0), 0.5, 0.1)
	await seconds(10)
	var info: Dictionary = forces.get_hull_info()
	var matrices: M3Hydrodynamics = forces.get_hydrodynamics()
	var waterline: PackedVector3Array = forces.get_waterline()
	var points: PackedVector3Array = line.get_points()
	var pull: Dictionary = line.get_report()
	near("the draft", draft_of(raft), 0.5, 0.005)
	near("the volume", info.volume, 4.0, 1e-4)
	check(matrices.added_mass.size() == 36 and waterline.size() >= 8, "a vessel with a waterline")
	check(points.size() > 2 and pull.tension > 0.0, "a line that hangs")


func test_own_ocean_over_a_seabed() -> void:
	var water := add_water()
	var bed: M3Seabed = add(M3Seabed.new(), water)
	bed.size = Vector2(10, 10)
	water.ocean_grid = M3OceanGrid.new()
	water.ocean_grid.count = Vector2i(2, 2)
	await ticks(1)
	bed.sound()
	var heights := PackedFloat32Array([1, 1, 1, 1])
	var still := PackedVector3Array([Vector3.ZERO, Vector3.ZERO, Vector3.ZERO, Vector3.ZERO])
	water.ocean_grid.deliver(0.0, heights)
	water.ocean_grid.deliver(1.0, heights, still, still)
	await seconds(1)
	var sample: Dictionary = M3Space.of(self).sample_water_at(Vector3(0.5, 0, 0.5), 1.0)
	near("the depth", sample.depth, 1.0, 1e-4)


func test_swimmer_and_cloth() -> void:
	var water := add_water()
	var body: CharacterBody3D = add(CharacterBody3D.new())
	body.position.y = 3.0
	add_shape(body, CapsuleShape3D.new())
	var swimmer: M3Swimmer = add(M3Swimmer.new(), body)
	var heard := {}
	var on_splash := func(where: M3Water, point: Vector3, speed: float, event: String) -> void:
		heard[event] = where == water and point.is_finite() and speed >= 0.0
	swimmer.entered_water.connect(on_splash.bind("in"))
	swimmer.exited_water.connect(on_splash.bind("out"))
	swimmer.state_changed.connect(func(_state: M3Swimmer.State) -> void: heard.state = true)
	for tick in 960:
		await ticks(0)
		if tick == 900:
			var state: M3Swimmer.State = swimmer.get_state()
			var report: Dictionary = swimmer.get_report()
			check(state == M3Swimmer.State.SURFACE, "it swims")
			# Three quarters of this capsule's height hold four fifths of its volume.
			near("the share under water", report.submerged_fraction, 0.8, 0.01)
		if not (swimmer.swim(Vector3.ZERO) if tick < 900 else swimmer.swim(Vector3.ZERO, true)):
			body.velocity.y -= 9.81 / 60.0
		body.move_and_slide()
	check(heard.values() == [true, true, true], "each signal came: %s" % heard)
	var cloth := M3Cloth.new()
	var unused: Dictionary = cloth.get_report()
	check(unused.is_empty(), "a cloth with no soft body has no report")
	cloth.free()


func test_ball_floats_in_2d() -> void:
	var water: M3Water2D = add(M3Water2D.new())
	var ball: RigidBody2D = add(RigidBody2D.new())
	ball.position.y = -100.0
	var outline: CollisionShape2D = add(CollisionShape2D.new(), ball)
	outline.shape = CircleShape2D.new()
	outline.shape.radius = 50.0
	var forces: M3FluidForces2D = add(M3FluidForces2D.new(), ball)
	var heard := {}
	var on_body := func(body: PhysicsBody2D, event: String) -> void: heard[event] = body == ball
	var on_splash := func(where: M3Water2D, point: Vector2, speed: float, event: String) -> void:
		heard[event] = where == water and point.is_finite() and speed >= 0.0
	water.body_entered.connect(on_body.bind("body in"))
	water.body_exited.connect(on_body.bind("body out"))
	forces.entered_water.connect(on_splash.bind("in"))
	forces.exited_water.connect(on_splash.bind("out"))
	await seconds(15)
	var is_wet: bool = forces.is_in_water()
	near("the share under water", forces.get_submerged_fraction(), 0.5, 0.01)
	near("the depth", water.get_depth(Vector2(500, 30)), 30.0, 0.01)
	water.wakes = true
	water.add_splash(Vector2(500, 0), 50.0, 10.0)
	ball.apply_central_impulse(Vector2.UP * ball.mass * 1500.0)
	await seconds(0.5)
	check(is_wet and heard.values() == [true, true, true, true], "each signal came: %s" % heard)
