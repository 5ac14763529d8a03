extends Suite
## A hull is what the body's shapes or its mesh fill, now.


func test_each_kind_of_shape_displaces_its_volume() -> void:
	add_water()
	var capsule := CapsuleShape3D.new()
	var wedge := ConvexPolygonShape3D.new()
	wedge.points = PrismMesh.new().get_faces()
	var volumes: Dictionary[Shape3D, float] = {
		box(Vector3(1, 2, 3)): 6.0,
		SphereShape3D.new(): PI / 6.0,
		CylinderShape3D.new(): PI / 2.0,
		capsule: PI / 4.0 + PI / 6.0,
		wedge: 0.5,
	}
	for shape in volumes:
		var body := add_floater(shape, 1000.0, Vector3(10 * get_child_count(), -10, 0))
		body.get_child(0).rotation = Vector3(0.3, 0.5, 0.7)
		near(shape.get_class(), await _displaced(body), volumes[shape], 1e-3)


func test_hull_follows_its_shapes() -> void:
	add_water()
	var body := add_floater(box(Vector3.ONE), 1000.0, Vector3(0, -10, 0))
	var first: CollisionShape3D = body.get_child(0)
	var second := add_shape(body, box(Vector3.ONE), Vector3(0.5, 0, 0))
	near("overlapping", await _displaced(body), 1.5, 1e-3)
	second.position.x = 3.0
	near("moved apart", await _displaced(body), 2.0, 1e-3)
	second.shape.size = Vector3(2, 1, 1)
	near("resized", await _displaced(body), 3.0, 1e-3)
	first.disabled = true
	near("one disabled", await _displaced(body), 2.0, 1e-3)
	second.shape = box(Vector3(4, 1, 1))
	near("replaced", await _displaced(body), 4.0, 1e-3)
	second.free()
	near("none left", await _displaced(body), 0.0, 0.0)
	first.disabled = false
	near("enabled again", await _displaced(body), 1.0, 1e-3)


func test_mesh_replaces_the_shapes_and_is_followed() -> void:
	add_water()
	var body := add_floater(box(Vector3.ONE), 1000.0, Vector3(0, -10, 0))
	var model: Node3D = add(Node3D.new(), body)
	var mesh: MeshInstance3D = add(MeshInstance3D.new(), model)
	mesh.mesh = PrismMesh.new()
	model.scale = Vector3(2, 3, -1)
	forces_of(body).hull_mesh = mesh
	near("scaled and mirrored", await _displaced(body), 3.0, 1e-3)
	mesh.mesh.size.z = 2.0
	near("edited", await _displaced(body), 6.0, 1e-3)
	mesh.free()
	near("freed", await _displaced(body), 1.0, 1e-3)


func test_sleeper_feels_a_larger_hull() -> void:
	add_water()
	var raft := add_raft()
	await seconds(5)
	raft.get_child(0).shape.size = Vector3(4, 1, 2)
	await seconds(20)
	near("draft", draft_of(raft), 0.25, 0.0025)


func test_shapes_with_no_volume_cost_one_warning() -> void:
	add_water()
	var line := ConvexPolygonShape3D.new()
	line.points = [Vector3.ZERO, Vector3.UP, Vector3.UP * 2.0]
	var odd: Array[Shape3D] = [SeparationRayShape3D.new(), line, box(Vector3(1, 0, 1))]
	for shape in odd:
		var raft := add_raft(Vector3(10 * get_child_count(), 0.2, 0))
		add_shape(raft, shape).shape.margin = 0.0
		await seconds(20)
		near("draft with a %s" % shape.get_class(), draft_of(raft), 0.5, 0.005)
		check(take_messages("does not float it") == 1, "one warning")
		check("does not float it" in warnings_of(forces_of(raft)), "which the editor shows too")
		# Godot has complaints of its own about them.
		take_messages("Jolt")
		take_messages("Too few vertices")


func test_sheet_drags_and_does_not_float() -> void:
	add_water().flow = Vector3.UP
	var body := add_floater(box(Vector3.ONE), 1e6, Vector3(0, -10, 0))
	var sheet: MeshInstance3D = add(MeshInstance3D.new(), body)
	sheet.mesh = PlaneMesh.new()
	sheet.position.x = 3.0
	body.gravity_scale = 0.0
	body.lock_rotation = true
	forces_of(body).sheet_meshes = [sheet]
	near("volume", await _displaced(body), 1.0, 1e-3)
	near("drag of 5 m2", forces_of(body).get_report().drag.y, 2500.0, 50.0)


func test_late_boat_floats_at_once_and_stalls_no_tick() -> void:
	add_water()
	await ticks(2)
	var boat := _add_launch()
	var longest := 0
	var lowest := 0.0
	var count := 0
	var started := Time.get_ticks_usec()
	while forces_of(boat).get_hydrodynamics() == null:
		var before := Time.get_ticks_usec()
		await ticks(0)
		longest = maxi(longest, Time.get_ticks_usec() - before)
		lowest = minf(lowest, boat.position.y)
		count += 1
		# As a game waits for the screen.
		OS.delay_msec(17)
	print(
		"    longest tick %d us, in a build of %d us" % [longest, Time.get_ticks_usec() - started]
	)
	check(count > 2, "ticks passed while it was built")
	check(lowest > -0.3, "and it floated through them")
	var twin := _add_launch()
	twin.position.x = 10.0
	await ticks(1)
	check(forces_of(twin).get_hydrodynamics() != null, "the next of its kind has its hull at once")


## editor.gd saves the scene.
func test_hull_from_the_editor_serves_until_its_mesh_changes() -> void:
	add_water()
	await ticks(2)
	var boat: Node = load("res://baked.tscn").instantiate()
	var forces: M3FluidForces = boat.get_node("M3FluidForces")
	add_child(boat)
	await ticks(1)
	check(forces.get_hydrodynamics() != null, "it is a vessel from its first tick")
	check(M3Space.of(self).hulls.is_empty(), "and nothing is built")
	var volume: float = forces.get_hull_info().volume
	forces.hull_mesh.scale *= 2.0
	await ticks(11)
	near("at twice the size", forces.get_hull_info().volume, 8.0 * volume, 1e-3 * volume)


func test_loading_floats_a_boat_level() -> void:
	add_water()
	var boats: Array[RigidBody3D] = [_add_launch(), _add_launch()]
	boats[1].position.x = 10.0
	boats[1].mass = 1.0
	forces_of(boats[1]).loading = M3FluidForces.Loading.PROPOSED
	for boat in boats:
		boat.rotation.z = 0.8
	await seconds(30)
	for boat in boats:
		near("tilt", boat.basis.y.angle_to(Vector3.UP), 0.0, 0.01)
		near(
			"displacement", 1000.0 * forces_of(boat).get_report().submerged_volume, boat.mass, 10.0
		)
	check(boats[0].mass == 1500.0 and boats[1].mass > 500.0, "only one was given a mass")


func test_given_added_mass_slows_a_dive() -> void:
	add_water()
	var diver := add_floater(box(Vector3.ONE), 2000.0, Vector3(0, -20, 0))
	var forces := forces_of(diver)
	forces.model = M3FluidForces.Model.VESSEL
	forces.hydrodynamics = M3Hydrodynamics.new()
	forces.hydrodynamics.added_mass.resize(36)
	forces.hydrodynamics.damping.resize(36)
	forces.hydrodynamics.added_mass[7] = 8000.0
	await seconds(0.5)
	near("speed", -diver.linear_velocity.y, 0.5 * 9.81 * 1000.0 / 10000.0, 0.025)
	near("read back", forces.get_hydrodynamics().added_mass[7], 8000.0, 1.0)


func test_waterline_runs_round_a_raft() -> void:
	add_water()
	var raft := add_raft()
	forces_of(raft).debug_draw = true
	await ticks(3)
	var segments := forces_of(raft).get_waterline()
	var length := 0.0
	for i in range(0, segments.size(), 4):
		length += segments[i].distance_to(segments[i + 1])
	near("length", length, 8.0, 1e-3)
	check(forces_of(raft).get_node("ForceDisplay").get_aabb().size.x >= 2.0, "and is drawn")


func _add_launch() -> RigidBody3D:
	var boat := add_floater(box(Vector3.ONE), 1500.0)
	forces_of(boat).hull_mesh = add(MeshInstance3D.new(), boat)
	forces_of(boat).hull_mesh.mesh = load("res://boat.obj")
	forces_of(boat).model = M3FluidForces.Model.VESSEL
	forces_of(boat).loading = M3FluidForces.Loading.BALANCED
	return boat


func _displaced(body: RigidBody3D) -> float:
	await ticks(11)
	return forces_of(body).get_report().get("submerged_volume", 0.0)
