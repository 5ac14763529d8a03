extends Suite
## The demo can be played: its keys do what its label says, and all of it floats.

var _demo: Node
var _boat: RigidBody3D


func test_boat_drives_turns_and_stays_upright() -> void:
	_start(Vector3(0, 0, 90))
	Input.action_press("ui_up")
	await seconds(6)
	check(_boat.linear_velocity.dot(-_boat.basis.z) > 1.5, "it goes ahead")
	var heading := _boat.basis.z
	Input.action_press("ui_right")
	await seconds(2)
	check(heading.signed_angle_to(_boat.basis.z, Vector3.UP) < -0.3, "it turns to the right")
	_press(KEY_W)
	await seconds(15)
	Input.action_release("ui_up")
	Input.action_release("ui_right")
	check(_boat.basis.y.y > 0.8, "it is upright in foul weather")
	for forces: M3FluidForces in _demo.find_children("M3FluidForces"):
		var title := forces.get_parent().name
		check(forces.get_report().submerged_fraction < 0.95, "%s floats" % title)
		check(warnings_of(forces) == "", "%s has no warning" % title)
	var flag: SoftBody3D = _demo.get_node("Flag")
	check(flag.get_point_transform(0).y > 3.3, "the flag flies")
	check(flag.get_point_transform(8).distance_to(Vector3(-12, 4.3, 2.6)) < 0.6, "from its staff")


func test_crate_is_towed_into_the_harbour() -> void:
	_start(Vector3(-5, 0, 12))
	_demo.get_node("Crate1").position = Vector3(-5, 0, 17)
	_demo.get_node("Skiff1").free()
	_demo.get_node("Skiff2").free()
	_demo.get_node("Buoy1").free()
	await ticks(2)
	var adrift: int = _demo.count_adrift()
	_press(KEY_E)
	Input.action_press("ui_up", 0.7)
	await seconds(12)
	Input.action_release("ui_up")
	check(_demo.count_adrift() == adrift - 1, "it counts: %s" % _demo.get_node("Crate1").position)


func _start(at: Vector3) -> void:
	_demo = load("res://main.tscn").instantiate()
	_boat = _demo.get_node("Boat")
	_boat.transform = Transform3D(Basis(), at)
	add_child(_demo)


func _press(key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = true
	get_viewport().push_input(event)
