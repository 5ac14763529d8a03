extends ReleaseSuite
## What scenes that were saved with 1.0 rely on, and a game that uses each of its calls and signals.


func test_scripts_and_defaults() -> void:
	is_script(M3Compartment, "m3_compartment.gd", "M3Fitting")
	saves(
		M3Compartment,
		{
			density = 0.0,
			open_side = Vector3.ZERO,
			permeability = 1.0,
			size = Vector3.ZERO,
			water_volume = 0.0
		}
	)
	is_script(M3Current, "m3_current.gd", "M3Node3D")
	saves(
		M3Current,
		{
			depth = 5.0,
			downdraft = 0.0,
			height = 2.0,
			inflow = 0.5,
			radius = 5.0,
			speed = 2.0,
			type = M3Current.Type.WHIRLPOOL,
			width = 0.0
		}
	)
	is_script(M3Fitting, "m3_fitting.gd", "M3Marker")
	is_script(M3FluidForces, "m3_fluid_forces.gd", "M3Node3D")
	saves(
		M3FluidForces,
		{
			added_mass = 0.0,
			air_buoyancy = 0.0,
			air_enabled = true,
			buoyancy = 1.0,
			cancel_default_damp = true,
			controls = PackedFloat32Array(),
			drag = 1.0,
			dry_cockpit = false,
			enabled = true,
			hull_mesh = &"MeshInstance3D",
			magnus = 0.0,
			max_triangles = 512,
			model = M3FluidForces.Model.SURFACE,
			only_water = &"M3Water",
			probe_angular_drag = 0.0,
			probe_linear_drag = 500.0,
			probe_quadratic_drag = 500.0,
			probe_resolution = 3,
			probe_volume_scale = 1.0,
			probe_water_velocity = true,
			relative_density = 0.0,
			skin_drag = 0.004,
			water_enabled = true,
			wave_damping = 1.0
		}
	)
	is_script(M3LiftSurface, "m3_lift_surface.gd", "M3Fitting")
	saves(
		M3LiftSurface,
		{
			area = 1.0,
			aspect_ratio = 4.0,
			control = 0,
			control_angle = 0.0,
			profile_drag = 0.01,
			stall_angle = 0.26
		}
	)
	is_script(M3Marker, "m3_marker.gd", "Marker3D")
	is_script(M3Node3D, "m3_node_3d.gd", "Node3D")
	is_script(M3Ocean, "m3_ocean.gd", "M3Water")
	saves(
		M3Ocean,
		{
			fetch = 20000.0,
			min_wavelength = 0.0,
			spread = 1.0,
			steepness = 1.0,
			wave_count = 16,
			wave_seed = 0,
			wind_direction = Vector3.RIGHT,
			wind_speed = 7.0
		}
	)
	is_script(M3Opening, "m3_opening.gd", "M3Port")
	saves(M3Opening, {area = 0.01, discharge_coefficient = 0.6, is_controlled = false})
	is_script(M3Port, "m3_port.gd", "M3Fitting")
	saves(
		M3Port, {compartment = &"M3Compartment", control = 0, other_compartment = &"M3Compartment"}
	)
	is_script(M3Probe, "m3_probe.gd", "M3Fitting")
	saves(M3Probe, {volume = 0.25})
	is_script(M3Pump, "m3_pump.gd", "M3Port")
	saves(M3Pump, {rate = -0.01})
	is_script(M3River, "m3_river.gd", "M3Water")
	saves(M3River, {banking = 1.0, centering = 0.0})
	is_script(M3RiverPoint, "m3_river_point.gd", "M3Marker")
	saves(M3RiverPoint, {depth = 2.0, speed = 1.0, width = 6.0})
	is_script(M3Space, "m3_space.gd", "RefCounted")
	is_script(M3Thruster, "m3_thruster.gd", "M3Fitting")
	saves(
		M3Thruster,
		{
			control = 0,
			in_air = false,
			radius = 0.1,
			steering_angle = 0.0,
			steering_control = 1,
			thrust = 1000.0,
			top_speed = 0.0
		}
	)
	is_script(M3Water, "m3_water.gd", "M3Node3D")
	saves(
		M3Water,
		{
			cell_size = 0.5,
			density = 1000.0,
			draw_surface = true,
			flow = Vector3.ZERO,
			layers = [] as Array[M3WaterLayer],
			material = &"ShaderMaterial",
			priority = 0,
			size = Vector3.ZERO,
			waves = [] as Array[M3Wave]
		}
	)
	is_script(M3WaterLayer, "m3_water_layer.gd", "Resource")
	saves(M3WaterLayer, {density = 1000.0, depth = 0.0, extra_drag = 0.0, viscosity = 0.0})
	is_script(M3Wave, "m3_wave.gd", "Resource")
	saves(
		M3Wave,
		{
			amplitude = 0.2,
			direction = Vector3.RIGHT,
			phase = 0.0,
			steepness = 1.0,
			wavelength = 10.0
		}
	)
	is_script(M3Wind, "m3_wind.gd", "M3Node3D")
	saves(
		M3Wind,
		{
			gust = 0.0,
			gust_period = 4.0,
			gust_seed = 0,
			gust_size = 20.0,
			size = Vector3.ZERO,
			velocity = Vector3(5, 0, 0)
		}
	)
	numbers(M3Current.Type, {WHIRLPOOL = 0, GEYSER = 1, WATERFALL = 2})
	numbers(M3FluidForces.Model, {SURFACE = 0, PROBES = 1})


func test_crate_floats_and_signals() -> void:
	var water: M3Water = add(M3Water.new())
	var crate := add_body(box(Vector3.ONE), 150.0, Vector3(0, 2, 0))
	var forces: M3FluidForces = add(M3FluidForces.new(), crate)
	var hold: M3Compartment = add(M3Compartment.new(), forces)
	hold.size = Vector3(0.5, 0.5, 0.5)
	var heard := {}
	var on_body := func(body: PhysicsBody3D, event: String) -> void: heard[event] = body == crate
	var on_splash := func(where: M3Water, point: Vector3, speed: float, event: String) -> void:
		heard[event] = where == water and point.is_finite() and speed >= 0.0
	water.body_entered.connect(on_body.bind("body in"))
	water.body_exited.connect(on_body.bind("body out"))
	forces.entered_water.connect(on_splash.bind("in"))
	forces.exited_water.connect(on_splash.bind("out"))
	forces.set_control(0, 0.5)
	forces.queue_update()
	forces.update_now()
	await seconds(15)

	var report: Dictionary = forces.get_report()
	var is_wet: bool = forces.is_in_water()
	var error: String = forces.get_error()
	var capacity: float = hold.get_capacity()
	near("the share under water", report.submerged_fraction, 0.15, 0.005)
	near("the hold's capacity", capacity, 0.125, 1e-4)
	check(is_wet and error == "" and forces.controls[0] == 0.5, "it is wet, sound and steered")
	crate.apply_central_impulse(Vector3.UP * 150.0 * 8.0)
	await seconds(0.5)
	check(heard.values() == [true, true, true, true], "each signal came: %s" % heard)


func test_space_answers() -> void:
	var water: M3Water = add(M3Water.new())
	add(M3Wind.new())
	var space: M3Space = M3Space.of(self)
	check(space.time == 0.0 and space.air_density == 1.225, "the clock's and the air's defaults")
	space.time = 100.0
	space.air_density = 1.0
	await ticks(1)
	var under := Vector3(0, -2, 0)
	var sample: Dictionary = space.sample_water(under)
	var hit: Dictionary = space.intersect_ray(Vector3.UP, under)
	var depths: PackedFloat32Array = space.get_depths(PackedVector3Array([under]))
	var wind: Vector3 = space.get_wind(Vector3.UP)
	var gravity: Vector3 = space.get_gravity()
	check(water.space == space and sample.water == water and hit.water == water, "one water")
	check(sample.has_all(["submerged", "depth", "normal", "velocity", "density"]), "a sample")
	check(hit.has_all(["position", "normal", "velocity", "from_below"]), "a hit")
	check(depths[0] == 2.0 and space.get_height(under) == 0.0, "the surface is at 0")
	check(wind == Vector3(5, 0, 0) and gravity.y < -9.8, "the wind and gravity")
	near("the time that is drawn", space.get_render_time(), 100.0, 0.1)
	water.waves = [M3Wave.new()]
	await ticks(1)
	var waves: PackedVector4Array = water.get_shader_waves(Vector3.ZERO, space.time)
	check(not waves.is_empty(), "a wave for the shader")
	check(load("res://addons/m3_water/m3_ocean.gdshader") is Shader, "the material's shader")
