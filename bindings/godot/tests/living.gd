extends Suite
## Wakes, splashes, shallows, shelter and weather act as their nodes say.


func test_moving_raft_rocks_a_sleeper_only_with_wakes() -> void:
	var rocked: Array[float] = []
	for has_wakes: bool in [false, true]:
		var water := add_water()
		water.wakes = has_wakes
		var moored := add_floater(box(Vector3(0.6, 0.3, 0.6)), 54.0, Vector3(10, 0, 5))
		var raft := add_raft()
		await seconds(3)
		var most := 0.0
		for tick in 720:
			raft.linear_velocity.x = 3.0
			await ticks(0)
			most = maxf(most, absf(moored.position.y))
		rocked.append(most)
		for node: Node in [water, moored, raft]:
			node.free()
	check(rocked[0] < 1e-4 and rocked[1] > 0.01, "it heaves by %s" % [rocked])


func test_splash_is_a_hump_that_spreads() -> void:
	expected_errors = ["wakes"]
	var water := add_water()
	water.add_splash(Vector3(3, 0, 0), 1.0, 0.2)
	water.wakes = true
	water.add_splash(Vector3(3, 0, 0), 1.0, 0.2)
	near("its top", water.space.get_height(Vector3(3, 0, 0)), 0.2, 0.01)
	near("a radius out", water.space.get_height(Vector3(3, 0, 1)), 0.2 / exp(1.0), 0.01)
	var flat: M3Water2D = add(M3Water2D.new())
	flat.wakes = true
	flat.add_splash(Vector2(50, 0), 100.0, 20.0)
	near("and in 2D", flat.get_depth(Vector2(50, 0)), 20.0, 1.0)
	await seconds(3)
	check(absf(water.space.get_height(Vector3(3, 0, 0))) < 0.02, "it has run out")


func test_waves_break_on_a_beach_of_the_terrain() -> void:
	var water := add_water()
	water.waves = [make_wave(0.5, 60.0)]
	# It rises 1 in 20 toward +X, and is dry from x = 0.
	var beach: StaticBody3D = add(StaticBody3D.new())
	beach.rotation.z = atan(0.05)
	add_shape(beach, box(Vector3(2000, 20, 400)), Vector3(0, -10, 0))
	add_shape(add(StaticBody3D.new()), box(Vector3(8, 0.2, 8)), Vector3(-20, 2, 0))
	add_floater(box(Vector3(8, 1, 8)), 32000.0, Vector3(-10, -0.2, 0)).freeze = true
	var seabed: M3Seabed = add(M3Seabed.new(), water)
	seabed.size = Vector2(640, 200)
	seabed.position.x = -280.0
	seabed.cell_size = 4.0
	await ticks(3)
	# A breaker's height is 0.78 of the depth.
	near("amplitude in 1 m, under a pier", _find_amplitude(Vector3(-20, 0, 0)), 0.39, 0.02)
	near("in 0.5 m, under a body", _find_amplitude(Vector3(-10, 0, 0)), 0.195, 0.02)
	near("far out", _find_amplitude(Vector3(-560, 0, 0)), 0.5, 0.03)
	seabed.collision_mask = 2
	await ticks(3)
	check("No ground" in warnings_of(seabed), "it warns of a wrong mask")
	seabed.free()
	near("without it", _find_amplitude(Vector3(-20, 0, 0)), 0.5, 0.01)


func test_shelter_calms_a_harbour() -> void:
	var water := add_water()
	water.waves = [make_wave(0.5, 30.0)]
	var shelter: M3Shelter = add(M3Shelter.new(), water)
	shelter.size = Vector2(60, 10)
	shelter.position.x = 100.0
	shelter.rotate_y(PI / 2.0)
	near("inside", _find_amplitude(Vector3(100, 0, 25)), 0.05, 0.002)
	near("outside", _find_amplitude(Vector3(125, 0, 0)), 0.5, 0.01)
	shelter.wave_scale = 0.5
	near("once it is changed", _find_amplitude(Vector3(100, 0, 25)), 0.25, 0.01)
	check("M3Water" in warnings_of(add(M3Shelter.new())), "a stray one warns")


func test_sea_by_its_height_or_its_force() -> void:
	var ocean: M3Ocean = add(M3Ocean.new())
	ocean.significant_height = 2.5
	ocean.peak_period = 8.0
	near("significant height", _find_significant_height(ocean), 2.5, 0.05)
	ocean.beaufort = 6.0
	near("at force 6", _find_significant_height(ocean), 3.0, 0.3)


func test_animated_wind_moves_the_surface_no_faster_than_the_rougher_sea() -> void:
	var ocean: M3Ocean = add(M3Ocean.new())
	await ticks(2)
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
	tween.tween_property(ocean, "wind_speed", 15.0, 30.0)
	tween.tween_property(ocean, "wind_direction", Vector3(1, 0, 1), 30.0)
	var changing := await _find_fastest_rise(30.0)
	await seconds(2.0 * ocean.blend_time)
	var height := _find_significant_height(ocean)
	var rough := await _find_fastest_rise(60.0)
	print("    fastest rise %.2f m/s in the change, and %.2f after it" % [changing, rough])
	check(changing <= rough, "it does not jump")
	var twin: M3Ocean = add(ocean.duplicate())
	near("the height that it ends with", height, _find_significant_height(twin), 1e-4)


func test_current_varies_with_depth() -> void:
	var water := add_water()
	water.rotate_y(PI / 2.0)
	water.flow_profile = [M3FlowLevel.new(), M3FlowLevel.new()]
	water.flow_profile[0].velocity.x = 2.0
	water.flow_profile[1].depth = 10.0
	near(
		"a quarter of the way down",
		water.space.sample_water(Vector3(0, -2.5, 0)).velocity.z,
		-1.5,
		1e-4
	)


func _find_amplitude(point: Vector3) -> float:
	var depths: Array[float] = []
	for i in 100:
		depths.append(M3Space.of(self).sample_water_at(point, 0.07 * i).depth)
	return (depths.max() - depths.min()) / 2.0


func _find_significant_height(ocean: M3Ocean) -> float:
	var waves := ocean.get_shader_waves(Vector3.ZERO, ocean.space.time)
	var variance := 0.0
	for i in range(1, waves.size(), 2):
		variance += waves[i].x * waves[i].x / 2.0
	return 4.0 * sqrt(variance)


## At the origin and 2 km out, m/s.
func _find_fastest_rise(duration: float) -> float:
	var points := PackedVector3Array([Vector3.ZERO, Vector3(2000, 0, 0)])
	var last := M3Space.of(self).get_depths(points)
	var fastest := 0.0
	for tick in roundi(60.0 * duration):
		await ticks(0)
		var depths := M3Space.of(self).get_depths(points)
		fastest = maxf(fastest, 60.0 * maxf(absf(depths[0] - last[0]), absf(depths[1] - last[1])))
		last = depths
	return fastest
