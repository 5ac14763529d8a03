extends CharacterBody3D
## Walks, swims and dives where the game steers it.

const WALKING_SPEED := 3.0
const JUMP_SPEED := 4.5

var steering := Vector3.ZERO
var wants_to_jump := false

@onready var _swimmer: M3Swimmer = $M3Swimmer


func _physics_process(delta: float) -> void:
	if not _swimmer.swim(steering, wants_to_jump):
		velocity = Vector3(steering.x * WALKING_SPEED, velocity.y, steering.z * WALKING_SPEED)
		velocity += get_gravity() * delta
		if wants_to_jump and is_on_floor():
			velocity.y = JUMP_SPEED
	move_and_slide()
