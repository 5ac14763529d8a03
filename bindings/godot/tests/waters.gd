extends Suite
## Rivers, layers and currents act as their nodes say.


func test_river_carries_a_raft_round_its_bend() -> void:
	var river := add_river(
		[Vector3(-5, 0, 0), Vector3(20, 0, 0), Vector3(40, 0, 20), Vector3(40, 0, 90)]
	)
	river.centering = 0.3
	var raft := add_raft()
	await seconds(45)
	check(
		raft.position.z > 30.0 and forces_of(raft).get_report().water == river, str(raft.position)
	)
	near("distance from the middle", raft.position.x, 40.0, 5.0)
	near("draft", draft_of(raft), 0.5, 0.05)


func test_river_follows_its_points() -> void:
	var river := add_river([Vector3(0, 1, 0), Vector3(20, 0, 0)])
	var space := M3Space.of(self)
	near("height half way", space.get_height(Vector3(10, 0, 0)), 0.5, 1e-3)
	check(space.sample_water(Vector3(10, 0, 7)).is_empty(), "there is no water past its bank")
	river.get_child(1).width = 20.0
	river.get_child(0).position.y = 0.0
	near(
		"speed there, once it is wider",
		space.sample_water(Vector3(10, -1, 7)).velocity.x,
		2.0,
		1e-3
	)
	river.get_child(1).free()
	check(space.sample_water(Vector3.DOWN).is_empty(), "one point makes no river")
	check("M3RiverPoint" in warnings_of(river), "and it says so")


func test_raft_rests_between_two_layers() -> void:
	var water := add_water()
	water.layers = [M3WaterLayer.new(), M3WaterLayer.new()]
	water.layers[1].depth = 3.0
	var raft := add_floater(box(RAFT), 4000.0 * 950.0 / 1000.0, Vector3(0, -3, 0))
	await ticks(1)
	water.layers[0].density = 800.0
	for layer in water.layers:
		layer.viscosity = 2.0
	await seconds(30)
	# 800 (1 - s) + 1000 s = 950, for the share s in the lower layer.
	near("height", raft.position.y, -3.25, 0.01)


func test_whirlpool_swirls_the_water_around_its_node() -> void:
	var space := add_water().space
	var current: M3Current = add(M3Current.new())
	current.position.x = 10.0
	current.inflow = 0.0
	await ticks(1)
	var fastest := 0.0
	for i in 100:
		fastest = maxf(fastest, space.sample_water(Vector3(10, -1, 0.05 * i)).velocity.x)
	near("fastest swirl", fastest, 2.0, 0.02)
	near("funnel", space.get_height(Vector3(10, 0, 0)), -1.75 * 4.0 / 9.81, 0.02)
	current.type = M3Current.Type.GEYSER
	check(space.sample_water(Vector3(10, -0.1, 0)).velocity.y > 1.5, "a geyser drives it up")
	current.free()
	check(space.sample_water(Vector3(10, -1, 1)).velocity == Vector3.ZERO, "it is still again")


func test_lake_lies_inside_its_shore() -> void:
	var lake := add_lake(
		[
			Vector2(0, 0),
			Vector2(20, 0),
			Vector2(20, 8),
			Vector2(8, 8),
			Vector2(8, 20),
			Vector2(0, 20)
		]
	)
	var space := M3Space.of(self)
	lake.depth = 3.0
	var rafts: Array[RigidBody3D] = [add_raft(Vector3(4, 0.2, 15)), add_raft(Vector3(15, 0.2, 15))]
	await seconds(20)
	near("draft", draft_of(rafts[0]), 0.5, 0.005)
	check(rafts[1].position.y < -100.0, "there is no water in the crook of the shore")
	check(not space.sample_water(Vector3(4, -3.1, 4)).submerged, "nor under its floor")
	lake.get_child(0).curve.set_point_position(3, Vector3(19, 0, 19))
	check(space.sample_water(Vector3(15, -1, 15)).get("water") == lake, "it follows its curve")
	lake.get_child(0).free()
	check("M3Shore" in warnings_of(lake), "and asks for one")


func test_level_raises_the_surface_and_leaves_the_floor() -> void:
	var lock := add_water()
	lock.size = Vector3(10, 2, 10)
	var plank := add_floater(box(Vector3(2, 0.1, 2)), 200.0)
	for tick in 600:
		lock.level += 0.2 / 60.0
		await ticks(0)
	near("the plank's speed", plank.linear_velocity.y, 0.2, 0.01)
	near("its height over the surface", plank.position.y - lock.level, 0.0, 0.01)
	lock.position.x = 1.0
	near("surface", lock.space.get_height(Vector3.ZERO), 2.0, 1e-4)
	check(lock.space.sample_water(Vector3(0, -1.9, 0)).submerged, "the floor has stayed")


func test_flow_map_adds_its_currents() -> void:
	var water := add_water()
	var image := Image.create_empty(2, 2, false, Image.FORMAT_RGB8)
	image.fill(Color8(128, 128, 0))
	image.set_pixel(1, 0, Color8(255, 128, 0))
	image.set_pixel(0, 1, Color8(128, 0, 0))
	water.flow_map = M3FlowMap.new()
	water.flow_map.texture = ImageTexture.create_from_image(image)
	water.flow_map.spacing = Vector2(10, 10)
	water.rotate_y(PI / 2.0)
	water.space.apply_changes()
	water.flow_map.speed = 3.0
	var flows := {
		Vector3(0, -1, 0): Vector3.ZERO,
		Vector3(10, -1, 0): Vector3(3, 0, 0),
		Vector3(0, -1, 10): Vector3(0, 0, -3)
	}
	for place: Vector3 in flows:
		var flow: Vector3 = water.space.sample_water(water.to_global(place)).velocity
		near("error at %s" % place, flow.distance_to(water.basis * flows[place]), 0.0, 1e-4)
	water.flow_map = null
	check(not water.space.sample_water(Vector3(0, -1, -10)).velocity, "it can be taken away")


func test_raft_rides_an_ocean_grid() -> void:
	expected_errors = ["each of its nodes"]
	var water := add_water()
	water.ocean_grid = M3OceanGrid.new()
	water.ocean_grid.count = Vector2i(2, 2)
	water.ocean_grid.tiling = true
	var raft := add_raft()
	var worst := 0.0
	for frame in 400:
		var height := 0.5 * sin(0.3 * water.space.time)
		worst = maxf(worst, absf(raft.position.y - height) if frame > 100 else 0.0)
		water.ocean_grid.deliver(water.space.time, [height, height, height, height])
		await ticks(5)
	near("farthest from the surface", worst, 0.0, 0.02)
	water.ocean_grid.deliver(water.space.time, [1.0])
	await ticks(1)


func test_dry_region_keeps_water_out_but_not_from_its_carrier() -> void:
	var space := add_water().space
	var barge := add_floater(box(Vector3(6, 4, 6)), 72000.0)
	var hold: M3DryRegion = add(M3DryRegion.new(), barge)
	hold.size = Vector3(5, 3, 5)
	add(M3DryRegion.new(), barge).position.x = 2.5
	barge.linear_velocity.x = 3.0
	await seconds(15)
	near("the barge's height", barge.position.y, 0.0, 0.01)
	check(barge.position.x > 8.0, "it has moved")
	check(space.sample_water(barge.position + Vector3.DOWN).is_empty(), "its hold is dry")
	check(space.sample_water(Vector3.DOWN).submerged, "and has left no hole")
	hold.free()
	check(space.sample_water(barge.position + Vector3(-2, -1, 0)).submerged, "nor once it is freed")
	await seconds(2)
	near("its height then", barge.position.y, 0.0, 0.01)


func test_every_medium_has_a_gizmo() -> void:
	get_tree().debug_collisions_hint = true
	var pool := add_water()
	pool.size = Vector3(4, 2, 6)
	var nodes: Array[Node] = [pool, add(M3Wind.new()), add(M3Current.new()), add(M3DryRegion.new())]
	nodes.append(add_river([Vector3.ZERO, Vector3(9, 0, 0)]))
	nodes.append(add_lake([Vector2.ZERO, Vector2(9, 0), Vector2(0, 9)]))
	nodes.append(forces_of(add_raft()))
	nodes.append(add(Walker.new()).swimmer)
	await ticks(1)
	get_tree().debug_collisions_hint = false
	for node in nodes:
		check(node.get_node("Gizmo").get_aabb().size.length() > 0.5, "%s has one" % node.name)
	check(
		pool.get_node("Gizmo").get_aabb().is_equal_approx(AABB(Vector3(-2, -2, -3), pool.size)),
		"of its size"
	)
