extends Suite
## Compartments fill and drain through openings and pumps, and keep their water through changes.
## An open boat is dry until it swamps.


func test_hole_lets_water_in_by_its_head() -> void:
	var hold := _add_boat()
	add(M3Opening.new(), hold.get_parent()).position.y = -0.5
	await seconds(30)
	# The boat settles as fast as it fills, so the head stays at its first draft.
	var aboard := 0.6 * 0.01 * sqrt(2.0 * 9.81 * 0.5) * 30.0
	near("water aboard", hold.water_volume, aboard, 0.02 * aboard)
	near("draft", draft_of(hold.get_parent().get_parent()), 0.5 + aboard / 16.0, 0.005)
	near("capacity", hold.get_capacity(), 16.0, 1e-3)


func test_pump_wakes_a_boat_and_empties_it() -> void:
	var hold := _add_boat()
	var forces: M3FluidForces = hold.get_parent()
	add(M3Pump.new(), forces).rate = -0.1
	await seconds(5)
	hold.water_volume = 1.6
	await seconds(20)
	near("draft", draft_of(forces.get_parent()), 0.6, 0.005)
	forces.set_control(0, 1.0)
	await seconds(8)
	near("water left", hold.water_volume, 0.8, 0.01)


func test_door_joins_two_compartments_when_it_is_opened() -> void:
	var holds := _add_split_boat()
	var forces: M3FluidForces = holds[0].get_parent()
	var door: M3Opening = add(M3Opening.new(), forces)
	door.position.y = -0.5
	door.area = 0.1
	door.other_compartment = holds[1]
	door.is_controlled = true
	forces.get_parent().lock_rotation = true
	await seconds(2)
	check(holds[1].water_volume == 0.0, "it is shut")
	forces.set_control(0, 1.0)
	await seconds(30)
	near("water that has passed", holds[1].water_volume, 0.5, 0.02)


func test_water_stays_with_its_compartment() -> void:
	var holds := _add_split_boat()
	var forces: M3FluidForces = holds[0].get_parent()
	await ticks(2)
	holds[1].water_volume = 0.25
	forces.move_child(holds[0], 1)
	await ticks(2)
	forces.get_parent().reparent(add(Node3D.new()))
	await ticks(2)
	check(holds[0].water_volume == 1.0 and holds[1].water_volume == 0.25, "through moves")
	var copy: Node = forces.get_parent().duplicate()
	check(forces_of(copy).get_child(0).water_volume == 0.25, "into a copy")
	copy.free()
	holds[1].free()
	await ticks(2)
	check(holds[0].water_volume == 1.0, "and when another is freed")


func test_opening_with_no_compartment_is_named() -> void:
	expected_errors = ["compartment"]
	add_water()
	var forces := forces_of(add_raft())
	add(M3Opening.new(), forces)
	await ticks(2)
	check("compartment" in warnings_of(forces), "it warns")


func test_open_boat_floats_and_keeps_a_crate_dry_while_it_sleeps() -> void:
	var water := add_water()
	var boat := add_open_boat(0.597 * 1500.0, 0.0)
	await seconds(15)
	near("draft", -boat.position.y, 0.149, 0.05 * 0.149)
	var crate := add_floater(box(Vector3(0.8, 0.4, 0.8)), 30.0, Vector3(0, 0.15, 0))
	var splashes: Array[Node3D] = []
	water.body_entered.connect(splashes.append)
	await seconds(20)
	check(boat.sleeping and crate.sleeping, "they sleep")
	await seconds(2)
	check(boat.sleeping and crate.sleeping, "and stay asleep")
	near("draft with the crate", -boat.position.y, 0.154, 0.002)
	near("the crate's bottom over the boat's", crate.position.y - 0.2 - boat.position.y, 0.05, 0.01)
	check(splashes.is_empty() and not forces_of(crate).is_in_water(), "the crate is dry")
	var lid: MeshInstance3D = forces_of(boat).get_node("Lid")
	check(lid.visible, "a lid hides the sea")
	near("its height", lid.get_aabb().end.y, 0.6, 0.02)
	var aboard := Vector3(1, -0.05, 0)
	check(not M3Space.of(self).sample_water(aboard).get("submerged"), "and so is the boat")
	boat.process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(2)
	check(M3Space.of(self).sample_water(aboard).get("submerged", false), "it leaves no hole")


func test_swamped_boat_stays_swamped_when_its_hull_is_rebuilt() -> void:
	add_water()
	var boat := add_open_boat(0.597 * 600.0, -2.0)
	boat.lock_rotation = true
	await seconds(30)
	var awash := boat.position.y
	check(awash > -0.6 and awash < -0.45, "it floats awash")
	check(not forces_of(boat).get_node("Lid").visible, "with the sea drawn in it")
	forces_of(boat).max_triangles = 600
	await seconds(5)
	near("height", boat.position.y, awash, 0.01)


## It is 4 m square, and draws 0.5 m while it is dry.
func _add_boat() -> M3Compartment:
	add_water()
	return add(M3Compartment.new(), forces_of(add_floater(box(Vector3(4, 1, 4)), 8000.0)))


## The first of its halves holds 1 m3.
func _add_split_boat() -> Array[M3Compartment]:
	var holds: Array[M3Compartment] = [_add_boat()]
	holds.append(add(M3Compartment.new(), holds[0].get_parent()))
	for i in 2:
		holds[i].position.x = 2 * i - 1
		holds[i].size.x = 2.0
	holds[0].water_volume = 1.0
	return holds
