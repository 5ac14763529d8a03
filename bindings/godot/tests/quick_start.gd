extends Suite
## The steps and the code of docs/godot.md, whose blocks are copied to helm.gd and example2.gd on.


func test_boat_from_a_mesh_drives_on_waves() -> void:
	for path: String in ["res://boat.obj", "res://skiff.obj"]:
		var stage := add(Node3D.new())
		add(M3Ocean.new(), stage)
		var boat := await _build_boat(load(path), stage)
		check(warnings_of(boat.get_node("M3FluidForces")) == "", "nothing warns")
		Input.action_press("ui_up")
		await seconds(10)
		var speed := boat.linear_velocity.dot(-boat.basis.z)
		check(speed > 2.0, "%s goes ahead, at %.1f m/s" % [path, speed])
		Input.action_press("ui_right")
		var turned := 0.0
		var most_heel := 0.0
		for tick in 900:
			await ticks(0)
			turned -= boat.angular_velocity.y / 60.0
			most_heel = maxf(most_heel, boat.basis.y.angle_to(Vector3.UP))
		Input.action_release("ui_up")
		Input.action_release("ui_right")
		print(
			(
				"    %d kg, %.1f m/s, turned %.1f rad, heeled %.2f"
				% [boat.mass, speed, turned, most_heel]
			)
		)
		check(turned > PI and most_heel < 0.7, "it turns to the right and stays upright")
		stage.free()


func test_examples_run() -> void:
	add_water()
	var swimmer: CharacterBody3D = load("res://example3.gd").new()
	_give_shape(swimmer, CapsuleShape3D.new())
	swimmer.add_child(M3Swimmer.new())
	swimmer.get_child(1).name = "M3Swimmer"
	add(swimmer)
	var crate: RigidBody3D = load("res://example2.gd").new()
	crate.mass = 500.0
	crate.position = Vector3(5, 1, 0)
	_give_shape(crate, box(Vector3.ONE))
	crate.add_child(M3FluidForces.new())
	crate.get_child(1).name = "M3FluidForces"
	add(crate)
	await seconds(8)
	near("the swimmer's height", swimmer.position.y, -0.5, 0.1)
	check(crate.get_child(1).is_in_water(), "the crate has splashed")


func _give_shape(body: Node, shape: Shape3D) -> void:
	body.add_child(CollisionShape3D.new())
	body.get_child(0).shape = shape


func _build_boat(mesh: Mesh, stage: Node) -> RigidBody3D:
	var boat: RigidBody3D = add(RigidBody3D.new(), stage)
	var model: MeshInstance3D = add(MeshInstance3D.new(), boat)
	model.mesh = mesh
	add_shape(boat, mesh.create_convex_shape())
	var forces: M3FluidForces = add(M3FluidForces.new(), boat)
	forces.name = "M3FluidForces"
	forces.model = M3FluidForces.Model.VESSEL
	forces.loading = M3FluidForces.Loading.PROPOSED
	forces.hull_mesh = model
	forces.update_now()
	var motor: M3Thruster = add(M3Thruster.new(), forces)
	motor.position = Vector3(0, mesh.get_aabb().position.y, mesh.get_aabb().end.z)
	motor.thrust = 2.0 * boat.mass
	motor.top_speed = 15.0
	motor.steering_angle = deg_to_rad(20.0)
	boat.set_script(load("res://helm.gd"))
	boat.set_physics_process(true)
	await ticks(1)
	return boat
