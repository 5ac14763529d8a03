class_name Suite
extends Node3D
## The checks and the pieces of scenes that the tests share. Water is at y = 0, and g is 9.81.

const RAFT := Vector3(2, 1, 2)

var checks := 0
var failures := 0
## Part of the text of each error that the test means to cause.
var expected_errors := PackedStringArray()
## What Godot has logged so far.
var messages: Array[String]


func check(condition: bool, claim: String) -> void:
	checks += 1
	if not condition:
		failures += 1
		print("    untrue: ", claim)


func near(what: String, value: float, expected: float, tolerance: float) -> void:
	print("    %s: %.5f, expected %.5f" % [what, value, expected])
	check(absf(value - expected) <= tolerance, "%s is within %s" % [what, tolerance])


## Counts the errors and warnings with this in their text, which then do not fail the test.
func take_messages(part: String) -> int:
	var found := messages.filter(func(text: String) -> bool: return part in text)
	found.map(messages.erase)
	return found.size()


func seconds(duration: float) -> void:
	await ticks(roundi(duration * Engine.physics_ticks_per_second))


## Returns once that many ticks have pushed and moved the bodies.
func ticks(count: int) -> void:
	for i in count + 1:
		await get_tree().physics_frame


func add(node: Node, parent: Node = self) -> Node:
	parent.add_child(node, true)
	node.owner = self
	return node


func add_water() -> M3Water:
	return add(M3Water.new())


func add_shape(body: Node, shape: Shape3D, at := Vector3.ZERO) -> CollisionShape3D:
	var node := CollisionShape3D.new()
	node.shape = shape
	node.position = at
	return add(node, body)


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func add_body(shape: Shape3D, mass: float, at := Vector3.ZERO) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.mass = mass
	body.position = at
	add(body)
	if shape:
		add_shape(body, shape)
	return body


func add_floater(shape: Shape3D, mass: float, at := Vector3.ZERO) -> RigidBody3D:
	var body := add_body(shape, mass, at)
	var forces := M3FluidForces.new()
	forces.name = "Forces"
	add(forces, body)
	return body


## It floats at a draft of 0.5, with its origin on the surface.
func add_raft(at := Vector3.ZERO) -> RigidBody3D:
	return add_floater(box(RAFT), 2000.0, at)


func forces_of(body: Node) -> M3FluidForces:
	return body.get_node("Forces")


## Of a level body that is 1 m high.
func draft_of(body: Node3D) -> float:
	return 0.5 - body.global_position.y


func make_wave(amplitude: float, wavelength: float) -> M3Wave:
	var wave := M3Wave.new()
	wave.amplitude = amplitude
	wave.wavelength = wavelength
	return wave


## It is 12 m wide, and runs at 2 m/s.
func add_river(course: Array[Vector3]) -> M3River:
	var river: M3River = add(M3River.new())
	for place in course:
		var point: M3RiverPoint = add(M3RiverPoint.new(), river)
		point.position = place
		point.width = 12.0
		point.speed = 2.0
	return river


func add_lake(corners: Array[Vector2]) -> M3Lake:
	var lake: M3Lake = add(M3Lake.new())
	var shore: M3Shore = add(M3Shore.new(), lake)
	shore.curve = Curve3D.new()
	for corner in corners:
		shore.curve.add_point(Vector3(corner.x, 0.0, corner.y))
	return lake


## Five boxes, 4 x 0.6 x 1.5 m and 5 cm thick, with the origin in the bottom.
func add_open_boat(mass: float, height: float) -> RigidBody3D:
	var boat := add_floater(null, mass, Vector3.UP * height)
	add_shape(boat, box(Vector3(4, 0.05, 1.5)), Vector3(0, 0.025, 0))
	for side: float in [-1, 1]:
		add_shape(boat, box(Vector3(4, 0.55, 0.05)), Vector3(0, 0.325, 0.725 * side))
		add_shape(boat, box(Vector3(0.05, 0.55, 1.4)), Vector3(1.975 * side, 0.325, 0))
	return boat


func warnings_of(node: Node) -> String:
	return "\n".join(node.call("_get_configuration_warnings"))
