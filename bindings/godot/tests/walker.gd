class_name Walker
extends CharacterBody3D
## A person 1.8 m tall, moved as a game would move one.

var swimmer := M3Swimmer.new()
var steering := Vector3.ZERO
var jumps := false


func _init() -> void:
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = 0.3
	shape.shape.height = 1.8
	add_child(shape)
	add_child(swimmer)


func _physics_process(delta: float) -> void:
	if not swimmer.swim(steering, jumps):
		velocity = Vector3(steering.x, velocity.y, steering.z) + get_gravity() * delta
	move_and_slide()
