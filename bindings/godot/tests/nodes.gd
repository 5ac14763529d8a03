extends Suite
## The nodes signal, answer queries, warn, and come back from a saved scene as they were.

var _events := PackedStringArray()


func test_one_signal_going_in_and_one_coming_out() -> void:
	var water := add_water()
	var raft := add_raft(Vector3(3, 1.5, 0))
	_record(raft, water)
	var entry: Array = await forces_of(raft).entered_water
	check(entry[0] == water, "it names the water")
	near("entry point", entry[1].distance_to(Vector3(3, 0, 0)), 0.0, 0.1)
	near("entry speed", entry[2], sqrt(2.0 * 9.81), 0.2)
	await seconds(10)
	check(forces_of(raft).is_in_water(), "it is in")
	raft.gravity_scale = -0.1
	await seconds(3)
	check(_events == PackedStringArray(["body in", "in", "body out", "out"]), str(_events))


func test_signals_pair_up_through_teleports_and_frees() -> void:
	var water := add_water()
	var raft := add_raft()
	_record(raft, water)
	await ticks(2)
	raft.position.y = 50.0
	await ticks(2)
	raft.position.y = 0.0
	await ticks(2)
	water.density = 1025.0
	await ticks(2)
	raft.free()
	var expected := ["body in", "in", "body out", "out", "body in", "in", "body out"]
	check(_events == PackedStringArray(expected), str(_events))


func test_freeing_the_water_is_an_exit() -> void:
	var water := add_water()
	var raft := add_raft()
	_record(raft, water)
	await seconds(5)
	water.free()
	await seconds(1)
	check(_events[-1] == "out" and raft.position.y < -2.0, "it left, and falls")


func test_seam_between_waters_changes_the_water_only() -> void:
	var waters: Array[M3Water] = [add_water(), add_water()]
	for i in 2:
		waters[i].size = Vector3(10, 5, 10)
		waters[i].position.x = 10 * i
		waters[i].flow = Vector3(2, 0, 0)
	var raft := add_raft()
	_record(raft, waters[1])
	await seconds(8)
	check(_events == PackedStringArray(["in", "body in"]), str(_events))


func test_handler_may_remove_other_bodies() -> void:
	var water := add_water()
	var rafts: Array[RigidBody3D] = [add_raft(), add_raft(Vector3(5, 0, 0))]
	water.body_entered.connect(func(_body: Node) -> void: rafts[1].free())
	await ticks(3)
	check(forces_of(rafts[0]).is_in_water() and not is_instance_valid(rafts[1]), "one is left")


func test_character_gets_signals() -> void:
	var water := add_water()
	var swimmer: CharacterBody3D = add(CharacterBody3D.new())
	swimmer.position.y = 1.2
	add_shape(swimmer, CapsuleShape3D.new())
	add(M3FluidForces.new(), swimmer).name = "Forces"
	_record(swimmer, water)
	for i in 60:
		await ticks(0)
		swimmer.position.y -= 0.02
	await ticks(1)
	check(_events == PackedStringArray(["body in", "in"]), str(_events))
	near("share under water", forces_of(swimmer).get_report().submerged_fraction, 0.5, 0.01)


func test_queries_see_changes_at_once() -> void:
	var water := add_water()
	var space := M3Space.of(self)
	water.waves = [make_wave(1.0, 20.0)]
	near("Gerstner height", space.get_height(Vector3(2.5, 0, 0)), 0.4894, 1e-3)
	water.waves[0].amplitude = 0.5
	var depths := space.get_depths([Vector3.ZERO, Vector3(10, 0, 0)])
	near("crest to trough", depths[0] - depths[1], 1.0, 1e-3)
	var hit := space.intersect_ray(Vector3(0, 5, 0), Vector3(0, -5, 0))
	check(hit.water == water and not hit.from_below, "the ray names the water")
	near("hit", hit.position.y, 0.5, 1e-3)
	space.time = PI / sqrt(9.81 * TAU / 20.0)
	near("half a period later", space.get_height(Vector3.ZERO), -0.5, 1e-3)
	water.size = Vector3(4, 2, 4)
	check(space.sample_water(Vector3(9, 0, 0)).is_empty(), "there is no water beside it")
	check(is_nan(space.get_height(Vector3(9, 0, 0))), "nor a height")


func test_flow_and_wind_turn_with_their_nodes() -> void:
	var water := add_water()
	var wind: M3Wind = add(M3Wind.new())
	water.flow = Vector3(2, 0, 0)
	await ticks(1)
	water.rotate_y(PI / 2.0)
	wind.rotate_y(PI / 2.0)
	await ticks(1)
	near("flow", water.space.sample_water(Vector3.DOWN).velocity.z, -2.0, 1e-4)
	near("wind", water.space.get_wind(Vector3.UP).z, -5.0, 1e-4)


func test_moved_and_copied_nodes_keep_working() -> void:
	var water := add_water()
	var raft := add_raft()
	await seconds(5)
	var copy: RigidBody3D = raft.duplicate()
	copy.position.x = 10.0
	add(copy)
	add(water.duplicate()).position.y = 1.0
	water.free()
	raft.reparent(add(Node3D.new()))
	await seconds(25)
	near("height of the moved raft", raft.position.y, 1.0, 0.005)
	near("height of the copy", copy.position.y, 1.0, 0.005)


func test_control_set_by_index_counts() -> void:
	add_water()
	var forces := forces_of(add_raft())
	add(M3Thruster.new(), forces).position.y = -0.3
	forces.controls = [0.0]
	await seconds(5)
	forces.controls[0] = 1.0
	await seconds(0.5)
	near("thrust", forces.get_report().thrust.length(), 1000.0, 1.0)


func test_pause_stops_the_clock() -> void:
	var water := add_water()
	await ticks(1)
	get_tree().paused = true
	await ticks(0)
	var before := water.space.time
	await ticks(5)
	check(before > 0.0 and water.space.time == before, "it stands still")
	get_tree().paused = false


func test_forces_follow_a_server_that_runs_in_a_paused_tree() -> void:
	add_water()
	var raft := add_raft(Vector3(0, 0.2, 0))
	await ticks(2)
	get_tree().paused = true
	PhysicsServer3D.set_active(true)
	await seconds(20)
	near("draft", draft_of(raft), 0.5, 0.005)
	get_tree().paused = false


func test_no_force_builds_up_in_a_paused_tree_or_a_stopped_space() -> void:
	add_water()
	var raft := add_raft(Vector3(0, -0.1, 0))
	await ticks(2)
	get_tree().paused = true
	await seconds(5)
	get_tree().paused = false
	await ticks(1)
	PhysicsServer3D.space_set_active(get_world_3d().space, false)
	await seconds(5)
	PhysicsServer3D.space_set_active(get_world_3d().space, true)
	await ticks(1)
	# Five steps of 0.1 m of extra draft in 0.5.
	near("speed", raft.linear_velocity.y, 0.2 * 9.81 * 5.0 / 60.0, 0.02)


func test_waves_start_again_with_the_scene() -> void:
	var space := M3Space.of(self)
	var heights: Array[float] = []
	await ticks(0)
	for load_count in 2:
		var ocean: M3Ocean = add(M3Ocean.new())
		await seconds(3)
		heights.append(space.get_height(Vector3.ZERO))
		ocean.reparent(add(Node3D.new()))
		check(space.time > 2.9, "but not when a water is moved in the tree")
		ocean.free()
	check(heights[0] == heights[1], "the same sea")
	space.time = 100.0
	add_water()
	check(space.time == 100.0, "nor once the game keeps the clock")


func test_mistakes_get_warnings() -> void:
	var water := add_water()
	var raft := add_floater(null, 1.0)
	await ticks(1)
	check("no hull" in warnings_of(forces_of(raft)), "of no hull")
	add_shape(raft, box(RAFT))
	await ticks(2)
	check(warnings_of(forces_of(raft)) + warnings_of(water) == "", "of nothing once it has one")
	raft.custom_integrator = true
	add(M3Probe.new(), forces_of(raft))
	add(M3FluidForces.new(), raft)
	forces_of(raft).hull_mesh = add(MeshInstance3D.new())
	for part: String in ["custom integrator", "M3Probe", "another", "same body"]:
		check(part in warnings_of(forces_of(raft)), "of " + part)
	check("RigidBody3D" in warnings_of(add(M3FluidForces.new())), "of a wrong parent")
	check("M3FluidForces" in warnings_of(add(M3Thruster.new())), "of a stray fitting")
	water.scale = Vector3(2, 2, 2)
	check("size" in warnings_of(water), "of a scaled water")


func test_refused_settings_are_named_and_can_be_put_right() -> void:
	expected_errors = ["density", "drag", "control"]
	var water := add_water()
	var raft := add_raft()
	water.density = -1.0
	forces_of(raft).drag = NAN
	await ticks(2)
	check("density" in warnings_of(water) and "drag" in warnings_of(forces_of(raft)), "both warn")
	water.density = 1000.0
	forces_of(raft).drag = 1.0
	forces_of(raft).controls = [NAN]
	await ticks(2)
	forces_of(raft).controls = [0.0]
	await seconds(20)
	check(water.get_error() + forces_of(raft).get_error() == "", "neither does now")
	near("draft", draft_of(raft), 0.5, 0.005)


func test_native_class_refuses_bad_input() -> void:
	var native := M3World.new()
	check(
		native.create_water({size = "wide"}) == 0 and "size" in native.get_error(), "a wrong type"
	)
	check(native.get_report(7).is_empty() and not native.set_controls(-1, [1.0]), "a dead slot")
	check(not native.set_flow_map(0, {count_x = 9, velocities = [Vector3.ZERO]}), "a short grid")
	check(native.make_sea_waves({}, 257).is_empty(), "too many waves")
	var part := {
		type = M3World.PART_MESH,
		vertices = [Vector3.ZERO, Vector3.UP, Vector3.LEFT],
		indices = [0, 1, -5]
	}
	check(native.bake_hull({parts = [part]}).is_empty(), "a wild index")
	check(native.call("set_time", 3) == true, "an untyped call converts its arguments")


func test_saved_scene_comes_back_and_moves_the_same() -> void:
	var boat := _add_harbour()
	var scene := PackedScene.new()
	scene.pack(self)
	ResourceSaver.save(scene, "res://saved.tscn")
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	var loaded: PackedScene = ResourceLoader.load(
		"res://saved.tscn", "", ResourceLoader.CACHE_MODE_IGNORE
	)
	var copy := loaded.instantiate()
	viewport.add_child(copy)
	add_child(viewport)
	var twin: RigidBody3D = copy.get_node(get_path_to(boat))
	check(forces_of(twin).only_water.get_parent() == copy, "nodes name their own scene's nodes")
	check(forces_of(twin).get_child_count() == 3, "the fittings are there")
	await seconds(5)
	check(boat.position.length() > 1.0, "the boat is under way")
	near("gap between the boats", twin.position.distance_to(boat.position), 0.0, 1e-3)


## The file is never rewritten: it stands for the scenes that users have saved.
func test_scene_of_the_first_release_opens_with_its_values() -> void:
	var scene: PackedScene = load("res://version1.tscn")
	var saved := scene.get_state()
	var harbour := scene.instantiate()
	for i in saved.get_node_count():
		var node := harbour.get_node(saved.get_node_path(i))
		for j in saved.get_node_property_count(i):
			var property := saved.get_node_property_name(i, j)
			var value: Variant = saved.get_node_property_value(i, j)
			var found: Variant = node.get(property)
			var expected: Variant = node.get_node(value) if value is NodePath else value
			check(found == expected, "%s keeps its %s" % [node.name, property])
	add_child(harbour)
	await seconds(2)
	var report := forces_of(harbour.get_node("Boat")).get_report()
	check(report.water is M3Ocean and report.thrust.length() > 100.0, "the boat is under way")
	check(harbour.get_node("Boat/Forces/Hold").water_volume > 0.2, "and leaks")
	near(
		"density of the mud", M3Space.of(self).sample_water(Vector3(0, -9, 0)).density, 1400.0, 0.0
	)


## A scene in which every kind of node has settings that change where the boat goes.
func _add_harbour() -> RigidBody3D:
	var ocean: M3Ocean = add(M3Ocean.new())
	ocean.wind_speed = 4.0
	ocean.wave_seed = 7
	ocean.flow = Vector3(0.3, 0, 0)
	ocean.waves = [make_wave(0.2, 40.0)]
	add(M3Wind.new()).gust = 3.0
	var boat := add_raft()
	var forces := forces_of(boat)
	forces.hull_mesh = add(MeshInstance3D.new(), boat)
	forces.hull_mesh.mesh = BoxMesh.new()
	forces.hull_mesh.scale = Vector3(3, 1, 4)
	forces.only_water = ocean
	forces.added_mass = 0.5
	forces.controls = [0.8, 0.3]
	add(M3Probe.new(), forces).volume = 2.0
	add(M3LiftSurface.new(), forces).position = Vector3(0, -1, 0)
	var motor: M3Thruster = add(M3Thruster.new(), forces)
	motor.position = Vector3(0, -0.7, 2)
	motor.steering_angle = 0.4
	return boat


func _record(body: Node, water: M3Water) -> void:
	forces_of(body).entered_water.connect(_note.bind("in").unbind(3))
	forces_of(body).exited_water.connect(_note.bind("out").unbind(3))
	water.body_entered.connect(_note.bind("body in").unbind(1))
	water.body_exited.connect(_note.bind("body out").unbind(1))


func _note(event: String) -> void:
	_events.append(event)
