extends Suite
## A RigidBody2D floats by its outline. A metre is 100 pixels, and Y points down.


func test_each_kind_of_shape_floats_at_its_density() -> void:
	add(M3Water2D.new()).position.y = 300.0
	var wedge := ConvexPolygonShape2D.new()
	wedge.points = [Vector2(-80, 0), Vector2(80, 0), Vector2(0, 40)]
	var areas: Dictionary[Shape2D, float] = {
		_rectangle(Vector2(200, 50)): 1.0,
		CircleShape2D.new(): PI * 0.01,
		CapsuleShape2D.new(): PI * 0.01 + 0.02,
		wedge: 0.32,
	}
	var floats: Array[RigidBody2D] = []
	for shape in areas:
		floats.append(_add_float(shape, Vector2(500 * floats.size(), 250)))
		floats[-1].mass = 300.0 * 0.5 * areas[shape]
		floats[-1].get_node("Forces").relative_density = 0.0
		floats[-1].get_node("Forces").thickness = 0.5
	await seconds(30)
	for body in floats:
		near("share under water", body.get_node("Forces").get_submerged_fraction(), 0.3, 0.003)
	near("the plank's height", floats[0].position.y, 300.0 - 25.0 + 15.0, 0.2)
	check(floats[0].sleeping, "it sleeps")


func test_default_body_splashes_once_rights_itself_and_floats_half_under() -> void:
	var water: M3Water2D = add(M3Water2D.new())
	var plank := _add_float(_rectangle(Vector2(200, 40)), Vector2(70, -200))
	var entered: Array[Node] = []
	water.body_entered.connect(entered.append)
	var entry: Array = await plank.get_node("Forces").entered_water
	check(entry[0] == water, "it names the water")
	near("entry point", entry[1].distance_to(Vector2(70, 0)), 0.0, 10.0)
	near("entry speed", entry[2], sqrt(2.0 * 980.0 * 180.0), 20.0)
	await seconds(5)
	PhysicsServer2D.body_set_state(
		plank.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, Transform2D(0.6, plank.position)
	)
	await seconds(25)
	near("height", plank.position.y, 0.0, 0.2)
	near("angle", plank.rotation, 0.0, 0.005)
	check(entered == [plank], "the water told of it once")


func test_body_rides_waves_and_drifts_out_of_a_pool() -> void:
	var water: M3Water2D = add(M3Water2D.new())
	water.waves = [make_wave(0.3, 40.0)]
	var plank := _add_float(_rectangle(Vector2(100, 30)), Vector2(0, -30))
	await seconds(10)
	var worst := 0.0
	var lowest := 0.0
	for tick in 400:
		await ticks(0)
		worst = maxf(worst, absf(water.get_depth(plank.position)))
		lowest = maxf(lowest, plank.position.y)
	near("farthest from the surface", worst, 0.0, 3.0)
	near("trough", lowest, 30.0, 3.0)
	water.waves = []
	water.size = Vector2(2000, 300)
	water.flow.x = 150.0
	await plank.get_node("Forces").exited_water
	check(plank.position.x > 950.0, "it left by the right end")
	check(is_nan(water.get_depth(Vector2(1100, 10))), "where there is no water")
	check(M3Space.of(self).sample_water(Vector3.ZERO).is_empty(), "nor is there any in 3D")


func test_sleeping_raft_rises_when_its_load_is_freed() -> void:
	add(M3Water2D.new())
	var raft := _add_float(_rectangle(Vector2(400, 50)), Vector2.ZERO)
	var cargo := _add_float(_rectangle(Vector2(50, 20)), Vector2(0, -36))
	cargo.mass = 0.4
	cargo.get_node("Forces").free()
	await seconds(20)
	near("height under 0.4 of its mass", raft.position.y, 10.0, 0.3)
	check(raft.sleeping, "it sleeps")
	cargo.free()
	await seconds(20)
	near("height", raft.position.y, 0.0, 0.3)
	check("RigidBody2D" in warnings_of(add(M3FluidForces2D.new())), "a stray node warns")


func _rectangle(size: Vector2) -> Shape2D:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shape


func _add_float(shape: Shape2D, at: Vector2) -> RigidBody2D:
	var body := RigidBody2D.new()
	body.position = at
	add(body)
	add(CollisionShape2D.new(), body).shape = shape
	add(M3FluidForces2D.new(), body).name = "Forces"
	return body
