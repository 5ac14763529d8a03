extends Suite
## Godot's own bodies float, drift, sleep and wake as physics says they should.


func test_raft_rests_at_its_draft_and_sleeps() -> void:
	add_water()
	var raft := add_raft(Vector3(0, 0.2, 0))
	await seconds(20)
	near("draft", draft_of(raft), 0.5, 0.005)
	check(raft.sleeping, "it sleeps")
	check(raft.can_sleep and raft.gravity_scale == 1.0, "its properties are as they were")


func test_raft_carries_a_loose_load() -> void:
	add_water()
	var rafts: Array[RigidBody3D] = []
	for mass: float in [2000.0, 100.0]:
		var at := Vector3(10 * rafts.size(), 0.5 - mass / 4000.0, 0)
		rafts.append(add_floater(box(RAFT), mass, at))
		add_body(box(Vector3(1, 0.2, 1)), 400.0, at + Vector3(0, 0.6, 0))
	await seconds(20)
	for raft in rafts:
		var draft := (raft.mass + 400.0) / 4000.0
		near("draft of %d kg under 400 kg" % raft.mass, draft_of(raft), draft, 0.01 * draft)
		check(raft.sleeping, "it sleeps under its load")


func test_sleeping_raft_rises_when_its_load_is_taken() -> void:
	add_water()
	var raft := add_raft()
	var cargo := add_body(box(Vector3(1, 0.2, 1)), 400.0, Vector3(0, 0.6, 0))
	await seconds(20)
	check(raft.sleeping, "it sleeps")
	cargo.free()
	await seconds(20)
	near("draft", draft_of(raft), 0.5, 0.005)


func test_light_cube_does_not_launch() -> void:
	add_water()
	var cube := add_floater(box(Vector3.ONE), 1.0, Vector3(0, 1.5, 0))
	var highest := -INF
	await forces_of(cube).entered_water
	for i in 600:
		await ticks(0)
		highest = maxf(highest, -draft_of(cube))
	near("highest rebound", maxf(highest, 0.0), 0.0, 0.1)
	near("draft in mm", 1000.0 * draft_of(cube), 1.0, 0.02)


func test_raft_drifts_with_a_current() -> void:
	add_water().flow = Vector3(1.5, 0, 0)
	var raft := add_raft()
	raft.lock_rotation = true
	forces_of(raft).air_enabled = false
	forces_of(raft).skin_drag = 0.0
	await seconds(30)
	# m dv/dt = rho A (u - v)^2 / 2, with 1 m2 of the raft facing the current.
	near("speed", raft.linear_velocity.x, 1.5 - 1.5 / (1.0 + 0.25 * 1.5 * 30.0), 0.015)


func test_slow_current_does_not_put_it_to_sleep() -> void:
	add_water().flow = Vector3(0.03, 0, 0)
	var raft := add_raft()
	await seconds(10)
	check(not raft.sleeping and raft.linear_velocity.x > 0.001, "it is under way")


func test_raft_rides_a_wave() -> void:
	var water := add_water()
	water.waves = [make_wave(0.5, 100.0)]
	var raft := add_raft(Vector3(0, 0.5, 0))
	var worst := 0.0
	var lowest := 0.0
	await seconds(10)
	for i in 600:
		await ticks(0)
		worst = maxf(worst, absf(raft.position.y - water.space.get_height(raft.position)))
		lowest = minf(lowest, raft.position.y)
	near("farthest from the surface", worst, 0.0, 0.05)
	near("trough", lowest, -0.5, 0.05)


func test_sleeper_wakes_for_tide_current_waves_and_wind() -> void:
	var waters: Array[M3Water] = []
	var rafts: Array[RigidBody3D] = []
	for i in 5:
		waters.append(add_water())
		waters[i].size = Vector3(10, 5, 10)
		waters[i].position.x = 20 * i
		rafts.append(add_raft(waters[i].position))
	await seconds(5)
	check(rafts.all(func(raft: RigidBody3D) -> bool: return raft.sleeping), "they sleep")
	waters[0].position.y = 0.3
	waters[1].flow = Vector3(0.2, 0, 0)
	waters[2].waves = [make_wave(0.1, 10.0)]
	var wind: M3Wind = add(M3Wind.new())
	wind.size = Vector3(10, 10, 10)
	wind.position = waters[3].position
	await seconds(0.5)
	for i in 5:
		check(rafts[i].sleeping == (i == 4), "only raft 4 sleeps; this is %d" % i)
	await seconds(20)
	near("height after the tide", rafts[0].position.y, 0.3, 0.005)


func test_body_on_dry_land_still_sleeps() -> void:
	add_water()
	add_shape(add(StaticBody3D.new()), box(Vector3(10, 2, 10)))
	var crate := add_floater(box(Vector3.ONE), 50.0, Vector3(0, 1.6, 0))
	await seconds(6)
	check(crate.sleeping, "it sleeps")


func test_gravity_scale_and_constant_force_count() -> void:
	add_water()
	var light := add_raft()
	var pressed := add_raft(Vector3(10, 0, 0))
	await seconds(5)
	light.gravity_scale = 0.5
	pressed.constant_force = Vector3(0, -0.1 * 4000.0 * 9.81, 0)
	await seconds(25)
	near("draft at half weight", draft_of(light), 0.25, 0.0025)
	near("draft pressed down", draft_of(pressed), 0.6, 0.006)


func test_sleeper_feels_more_mass_and_a_dropped_load() -> void:
	add_water()
	var heavier := add_raft()
	var struck := add_raft(Vector3(10, 0, 0))
	await seconds(5)
	check(heavier.sleeping and struck.sleeping, "they sleep")
	heavier.mass = 3000.0
	add_body(box(Vector3(1, 0.2, 1)), 400.0, Vector3(10, 1, 0))
	await seconds(25)
	near("draft at 3000 kg", draft_of(heavier), 0.75, 0.0075)
	near("draft under the load", draft_of(struck), 0.6, 0.006)


func test_locked_axes_hold() -> void:
	add_water().flow = Vector3(0.5, 0, 0.5)
	var raft := add_floater(box(RAFT), 100.0, Vector3(0, 0.6, 0))
	raft.rotation.z = 0.1
	raft.axis_lock_linear_z = true
	raft.axis_lock_angular_x = true
	raft.axis_lock_angular_y = true
	await seconds(15)
	near("travel on the locked axis", raft.position.z, 0.0, 1e-4)
	near("draft", draft_of(raft), 0.025, 0.00025)
	near("heel about the free axis", raft.rotation.z, 0.0, 0.01)
	check(raft.position.x > 3.0, "it drifts on the free axis")


func test_offset_centre_of_mass_heels_a_barge() -> void:
	add_water()
	var barge := add_floater(null, 4000.0, Vector3(-10, 0, 0))
	add_shape(barge, box(Vector3(4, 1, 2)), Vector3(10, 0, 0))
	barge.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	barge.center_of_mass = Vector3(10, 0, 0.1)
	barge.rotate_y(1.0)
	await seconds(60)
	# The wall-sided formula: tan(heel) (GM + BM tan(heel)^2 / 2) = 0.1.
	near("heel in degrees", rad_to_deg(asin(-barge.basis.z.y)), 12.97, 0.3)


func test_wind_blows_a_raft_along() -> void:
	add_water()
	add(M3Wind.new()).velocity = Vector3(0, 0, 10)
	var raft := add_raft()
	raft.lock_rotation = true
	forces_of(raft).skin_drag = 0.0
	await seconds(60)
	# Equal areas meet air and water, so their drags balance at sqrt(1.225) (10 - v) = sqrt(1000) v.
	near("speed", raft.linear_velocity.z, 10.0 / (1.0 + sqrt(1000.0 / 1.225)), 0.01)


func test_thruster_wakes_drives_and_steers() -> void:
	add_water()
	var raft := add_raft()
	var motor: M3Thruster = add(M3Thruster.new(), forces_of(raft))
	motor.position = Vector3(0, -0.3, 1)
	motor.steering_angle = 0.5
	await seconds(5)
	forces_of(raft).set_control(0, 0.5)
	await seconds(3)
	near("thrust", -forces_of(raft).get_report().thrust.z, 500.0, 5.0)
	check(raft.linear_velocity.z < -0.4, "it moves toward -Z")
	forces_of(raft).set_control(1, 1.0)
	await seconds(1)
	check(raft.angular_velocity.y < -0.05, "it turns to the right")


func test_vessel_model_makes_a_thruster_a_propeller() -> void:
	add_water()
	var raft := add_raft()
	forces_of(raft).model = M3FluidForces.Model.VESSEL
	var motor: M3Thruster = add(M3Thruster.new(), forces_of(raft))
	motor.position = Vector3(0, -0.5, 1)
	motor.screw = M3Thruster.Screw.LEFT_HANDED
	forces_of(raft).set_control(0, 0.5)
	await seconds(1)
	# A propeller's thrust goes as the square of its throttle.
	near("thrust", forces_of(raft).get_report().thrust.length(), 250.0, 5.0)
	check(raft.basis.x.y < -0.0005, "a left-handed screw lowers the right side")


func test_lift_surface_follows_its_control() -> void:
	add_water().flow = Vector3(0, 0, 2)
	var diver := add_floater(box(Vector3.ONE), 1e6, Vector3(0, -5, 0))
	diver.gravity_scale = 0.0
	add(M3LiftSurface.new(), forces_of(diver)).control_angle = 0.1
	forces_of(diver).controls = [1.0]
	await ticks(2)
	var slope := TAU * 4.0 / (2.0 + sqrt(20.0))
	near("lift", forces_of(diver).get_report().lift.y, 2000.0 * slope * 0.1, 78.0)


func test_probes_float_a_body_with_no_shape() -> void:
	add_water()
	var buoy := add_floater(null, 500.0, Vector3(0, 0.2, 0))
	forces_of(buoy).model = M3FluidForces.Model.PROBES
	forces_of(buoy).probe_linear_drag = 2000.0
	add(M3Probe.new(), forces_of(buoy)).volume = 1.0
	await seconds(20)
	near("volume under water", forces_of(buoy).get_report().submerged_volume, 0.5, 0.005)


func test_disabled_or_removed_node_lets_a_sleeper_sink() -> void:
	add_water()
	var rafts: Array[RigidBody3D] = [add_raft(), add_raft(Vector3(10, 0, 0))]
	await seconds(5)
	forces_of(rafts[0]).enabled = false
	forces_of(rafts[1]).free()
	await seconds(1)
	check(rafts[0].position.y < -4.0 and rafts[1].position.y < -4.0, "both fall freely")
	check(not forces_of(rafts[0]).is_in_water(), "it is out of the water")
