extends Suite
## Runs the scenes that every host must pass, from a copy of tests/conformance/scenes.txt.

var _water: M3Water
var _stage: Node3D
var _shapes: Array[CollisionShape3D] = []
var _bodies: Dictionary[String, PhysicsBody3D] = {}
# By the name of a body, and then of a quantity.
var _counts: Dictionary[String, Dictionary] = {}


func test_scenes() -> void:
	for line in FileAccess.get_file_as_string("res://scenes.txt").split("\n"):
		var words := Array(line.get_slice("#", 0).split(" ", false))
		if words.is_empty():
			continue
		var verb: String = "_" + words.pop_front()
		var arguments := words.map(_parse) if verb != "_scene" else [" ".join(words)]
		if has_method(verb):
			await callv(verb, arguments)
		else:
			check(false, "the runner knows " + verb)
	_gravity(9.81)


func _parse(word: String) -> Variant:
	return word.to_float() as Variant if word.is_valid_float() else word as Variant


func _scene(title: String) -> void:
	print("  ", title)
	if _stage:
		_stage.free()
	_bodies.clear()
	_counts.clear()
	_stage = add(Node3D.new())
	_water = add(M3Water.new(), _stage)
	_water.space.air_density = 0.0
	_gravity(9.81)
	await ticks(0)


func _box(half_x: float, half_y: float, half_z: float, x: float, y: float, z: float) -> void:
	_shapes.append(CollisionShape3D.new())
	_shapes[-1].shape = box(2.0 * Vector3(half_x, half_y, half_z))
	_shapes[-1].position = Vector3(x, y, z)


func _flat(x: float, z: float) -> void:
	_shapes.append(CollisionShape3D.new())
	_shapes[-1].shape = ConvexPolygonShape3D.new()
	_shapes[-1].shape.points = [
		Vector3(x, 0, z), Vector3(-x, 0, z), Vector3(-x, 0, -z), Vector3(x, 0, -z)
	]
	# Godot Physics logs an error of its own about it.
	take_messages("Failed to build convex hull")


func _body(title: String, mass: float, x: float, y: float, z: float) -> void:
	var body := RigidBody3D.new()
	body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	_spawn(body, title, mass, Vector3(x, y, z), _stage)


func _bone(title: String, mass: float, x: float, y: float, z: float) -> void:
	var skeleton: Skeleton3D = add(Skeleton3D.new(), _stage)
	skeleton.add_bone(title)
	skeleton.set_bone_pose_position(0, Vector3(x, y, z))
	var simulator: PhysicalBoneSimulator3D = add(PhysicalBoneSimulator3D.new(), skeleton)
	var bone := PhysicalBone3D.new()
	bone.set("bone_name", title)
	_spawn(bone, title, mass, Vector3(x, y, z), simulator)
	simulator.physical_bones_start_simulation()


func _spawn(body: PhysicsBody3D, title: String, mass: float, at: Vector3, parent: Node) -> void:
	body.name = title
	body.mass = mass
	body.position = at
	for shape in _shapes:
		body.add_child(shape)
	_shapes.clear()
	_bodies[title] = add(body, parent)
	_counts[title] = {splashes = 0}


func _joint(first: String, second: String, x: float, y: float, z: float) -> void:
	var joint: PinJoint3D = add(PinJoint3D.new(), _stage)
	joint.position = Vector3(x, y, z)
	joint.node_a = _bodies[first].get_path()
	joint.node_b = _bodies[second].get_path()


func _float(title: String) -> void:
	var forces: M3FluidForces = add(M3FluidForces.new(), _bodies[title])
	forces.name = "Forces"
	forces.entered_water.connect(_on_crossing.bind(title))
	forces.exited_water.connect(_on_crossing.bind(title))


## A body that is put in the water says so at a speed of 0, which is no crossing.
func _on_crossing(_in: M3Water, _point: Vector3, speed: float, title: String) -> void:
	_counts[title].splashes += int(speed > 0.0)


func _unfloat(title: String) -> void:
	forces_of(_bodies[title]).free()


func _delete(title: String) -> void:
	_bodies[title].free()
	_bodies.erase(title)


func _move(title: String, x: float, y: float, z: float) -> void:
	_bodies[title].position = Vector3(x, y, z)


## Godot wants the shapes scaled and not the body, and refuses 0.
func _scale(title: String, factor: float) -> void:
	for shape in _bodies[title].find_children("", "CollisionShape3D", false, false):
		shape.scale = Vector3.ONE * maxf(factor, 0.02)


func _velocity(title: String, x: float, y: float, z: float) -> void:
	_bodies[title].linear_velocity = Vector3(x, y, z)


func _damping(title: String, damping: float) -> void:
	_bodies[title].linear_damp = damping


func _stand(title: String, mass: float, x: float, y: float, z: float) -> void:
	var walker := Walker.new()
	walker.position = _bodies[title].to_global(Vector3(x, y, z)) + Vector3.UP * 0.91
	walker.swimmer.mass = mass
	add(walker, _stage)


func _moor(title: String, length: float, x: float, y: float, z: float) -> void:
	var line: M3Line = add(M3Line.new(), _bodies[title])
	line.length = length
	line.end = add(Marker3D.new(), _stage)
	line.end.position = Vector3(x, y, z)


func _gravity(strength: float) -> void:
	PhysicsServer3D.area_set_param(
		get_world_3d().space, PhysicsServer3D.AREA_PARAM_GRAVITY, strength
	)


func _level(height: float) -> void:
	_water.level = height


func _flow(speed: float) -> void:
	_water.flow.x = speed


func _swell(amplitude: float, wavelength: float) -> void:
	_water.waves = [make_wave(amplitude, wavelength)]


func _run(duration: float) -> void:
	for title in _bodies:
		_counts[title].merge({highest = -INF, fastest = 0.0}, true)
	for tick in roundi(duration * 60.0):
		await ticks(0)
		for title in _bodies:
			var counts := _counts[title]
			counts.highest = maxf(counts.highest, _bodies[title].global_position.y)
			counts.fastest = maxf(counts.fastest, _velocity_of(_bodies[title]).length())


func _pause(duration: float) -> void:
	PhysicsServer3D.set_active(false)
	await seconds(duration)
	PhysicsServer3D.set_active(true)


func _expect(title: String, quantity: String, value: float, tolerance: float) -> void:
	var body := _bodies[title]
	var rid := body.get_rid()
	var found := {
		x = body.global_position.x,
		y = body.global_position.y,
		vx = _velocity_of(body).x,
		speed = _velocity_of(body).length(),
		tilt = rad_to_deg(body.global_basis.y.angle_to(Vector3.UP)),
		awake = not PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_SLEEPING),
		damping = PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_LINEAR_DAMP),
		mass = PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_MASS),
	}
	if quantity == "warnings":
		found.warnings = take_messages("/%s/Forces" % title)
	near(
		"%s %s" % [title, quantity], float(found.merged(_counts[title])[quantity]), value, tolerance
	)


func _dry(title: String, x: float, y: float, z: float) -> void:
	var point := _bodies[title].to_global(Vector3(x, y, z))
	check(not _water.space.sample_water(point).get("submerged"), "it is dry in " + title)


## Godot Physics leaves a sleeper the velocity that it last had.
func _velocity_of(body: PhysicsBody3D) -> Vector3:
	return Vector3.ZERO if body.get("sleeping") else body.linear_velocity
