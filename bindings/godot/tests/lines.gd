extends Suite
## Moorings and tow lines pull as statics says, and follow the nodes at their ends.


func test_chain_hangs_as_a_catenary_and_follows_its_anchor() -> void:
	add_water()
	var raft := add_raft()
	raft.constant_force.x = 200.0
	raft.linear_damp = 0.5
	var line := _add_line(raft, add(Marker3D.new()), 30.0)
	line.end.position = Vector3(-27, -8, 0)
	await seconds(60)
	# H = w (s^2 - h^2) / 2h, for the length s off the bottom.
	var weight := 9.81 * (1.0 - 1000.0 / 7850.0)
	var lifted := sqrt(2.0 * 8.0 * 200.0 / weight + 64.0)
	near("level pull", -line.get_report().force.x, 200.0, 4.0)
	near("length on the bottom", line.get_report().length_on_bottom, 30.0 - lifted, 0.3)
	var rested := raft.position.x
	line.end.position.x += 3.0
	await seconds(60)
	near("how far it followed", raft.position.x - rested, 3.0, 0.1)
	near("gap at the anchor", line.get_points()[-1].distance_to(line.end.position), 0.0, 1e-3)
	line.end.free()
	await seconds(10)
	check(raft.position.x > rested + 4.0 and line.get_report().is_empty(), "then it is adrift")
	check("other end" in warnings_of(line), "and says why")


func test_tow_line_pulls_with_the_drag_of_its_tow() -> void:
	add_water()
	var tug := add_raft()
	var tow := add_raft(Vector3(-9, 0, 0))
	tug.constant_force.x = 1000.0
	var line := _add_line(tug, add(Marker3D.new(), tow), 10.0)
	await seconds(20)
	tow.reparent(add(Node3D.new()))
	await seconds(40)
	near("pull on one of two like rafts", line.get_report().end_force.x, 500.0, 15.0)
	line.length = 9.8
	await seconds(20)
	near("gap after winching", tug.position.distance_to(tow.position), 9.8, 0.03)
	tow.free()
	await ticks(2)
	check(line.get_report().is_empty(), "it holds nothing once the tow is freed")


func test_mistakes_get_warnings() -> void:
	check("M3FluidForces" in warnings_of(add(M3Line.new())), "of no body")
	var line: M3Line = add(M3Line.new(), add_raft())
	line.end = add(Marker3D.new(), line)
	check("top level" in warnings_of(line), "of both ends on one body")
	line.end.top_level = true
	line.end.position.x = 50.0
	check("too short" in warnings_of(line), "of too little line")


func _add_line(body: Node, end: Node3D, length: float) -> M3Line:
	var line: M3Line = add(M3Line.new(), body)
	line.end = end
	line.length = length
	return line
