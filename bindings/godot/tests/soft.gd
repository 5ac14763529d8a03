extends Suite
## Characters swim and ride in boats, and soft bodies feel wind and water.


func test_character_falls_in_swims_dives_and_leaps() -> void:
	var water := add_water()
	water.flow.z = 0.5
	var walker := Walker.new()
	walker.position.y = 3.0
	add(walker)
	var states: Array[M3Swimmer.State] = []
	walker.swimmer.state_changed.connect(states.append)
	var entry: Array = await walker.swimmer.entered_water
	check(entry[0] == water, "it names the water")
	near("entry speed", entry[2], sqrt(2.0 * 9.81 * 2.1), 0.3)
	walker.steering = Vector3.RIGHT
	await seconds(8)
	near("its feet's depth", 0.9 - walker.position.y, 0.75 * 1.8, 0.01)
	near("its velocity's error", walker.velocity.distance_to(Vector3(2, 0, 0.5)), 0.0, 0.01)
	states.clear()
	walker.steering = Vector3.DOWN
	await seconds(1)
	walker.steering = Vector3.ZERO
	await seconds(8)
	walker.jumps = true
	await ticks(2)
	check(
		states == [M3Swimmer.State.DIVING, M3Swimmer.State.SURFACE, M3Swimmer.State.LEAPING],
		str(states)
	)


func test_character_rides_a_boat_through_waves_and_steps_off() -> void:
	var ocean: M3Ocean = add(M3Ocean.new())
	ocean.wind_speed = 5.0
	var boat := add_open_boat(300.0, 0.0)
	var walker := Walker.new()
	walker.position = Vector3(0.5, 1.0, 0.1)
	add(walker)
	await seconds(5)
	var displaced := 0.0
	var wettest := M3Swimmer.State.DRY
	for tick in 1800:
		await ticks(0)
		displaced += 1000.0 * forces_of(boat).get_report().submerged_volume / 1800.0
		wettest = maxi(wettest, walker.swimmer.get_state()) as M3Swimmer.State
	near("mean displacement", displaced, 380.0, 12.0)
	near("its feet over the floor", boat.to_local(walker.position).y - 0.95, 0.0, 0.05)
	check(wettest == M3Swimmer.State.DRY, "it stayed dry")
	ocean.wind_speed = 0.0
	walker.position.z += 20.0
	await seconds(60)
	near(
		"displacement without it",
		1000.0 * forces_of(boat).get_report().submerged_volume,
		300.0,
		3.0
	)
	check(walker.get_collision_exceptions().is_empty(), "nothing is left of the visit")


func test_flag_flies_downwind() -> void:
	add(M3Wind.new()).velocity = Vector3(0, 0, 8)
	var sheet := PlaneMesh.new()
	sheet.orientation = PlaneMesh.FACE_Z
	sheet.size = Vector2(1, 1)
	sheet.subdivide_width = 5
	sheet.subdivide_depth = 5
	var flag := _add_soft_body(sheet, 0.2)
	var corners: PackedVector3Array = sheet.get_mesh_arrays()[Mesh.ARRAY_VERTEX]
	for i in corners.size():
		if corners[i].y > 0.49:
			flag.set_point_pinned(i, true)
	await seconds(6)
	var middle := _middle_of(flag)
	check(middle.z > 0.4 and middle.y > 0.2, "it streams out from its yard: %s" % middle)
	check(flag.get_child(0).get_report().force.z > 0.0, "and pulls on it")


func test_closed_soft_body_floats_by_its_weight() -> void:
	add_water()
	var ball := SphereMesh.new()
	ball.radial_segments = 12
	ball.rings = 6
	var soft := _add_soft_body(ball, 60.0)
	soft.pressure_coefficient = 3000.0
	soft.linear_stiffness = 1.0
	await seconds(15)
	var displaced := 0.0
	for tick in 300:
		await ticks(0)
		displaced += 1000.0 * soft.get_child(0).get_report().submerged_volume / 300.0
	near("displacement", displaced, 60.0, 6.0)


func test_mistakes_get_warnings() -> void:
	check("CharacterBody3D" in warnings_of(add(M3Swimmer.new())), "of a stray swimmer")
	check("shape" in warnings_of(add(M3Swimmer.new(), add(CharacterBody3D.new()))), "of no size")
	check("SoftBody3D" in warnings_of(add(M3Cloth.new())), "of a stray cloth")


func _add_soft_body(mesh: Mesh, mass: float) -> SoftBody3D:
	var soft := SoftBody3D.new()
	soft.mesh = mesh
	soft.total_mass = mass
	soft.add_child(M3Cloth.new())
	return add(soft)


func _middle_of(soft: SoftBody3D) -> Vector3:
	var count: int = soft.mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX].size()
	var sum := Vector3.ZERO
	for i in count:
		sum += soft.get_point_transform(i)
	return sum / count
