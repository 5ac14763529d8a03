@tool
class_name M3Swimmer
extends M3Node3D
## Lets its parent [CharacterBody3D] wade, swim, dive and leap out, and weigh on the boats that it
## stands in. Its size is that of the character's first collision shape.
##
## [codeblock]
## func _physics_process(delta: float) -> void:
##     if not $M3Swimmer.swim(steering, wants_to_jump):
##         walk(delta)
##     move_and_slide()
## [/codeblock]

## Its feet have touched the water.
signal entered_water(water: M3Water, point: Vector3, speed: float)
## They are clear of it.
signal exited_water(water: M3Water, point: Vector3, speed: float)
## It has gone from one [enum State] to another.
signal state_changed(state: State)

enum State {
	DRY,  ## Out of the water, or in a dry boat.
	WADING,  ## In water too shallow to swim in.
	SURFACE,  ## Afloat, with its head out.
	DIVING,  ## With its head under.
	LEAPING,  ## In a jump from the surface, until it lands or falls back.
}

## How far under its feet a deck is looked for, m.
const _REACH := 0.3

## What it weighs on a body with an [M3FluidForces]. At 0 it meets that body as Godot's characters
## do, which nothing can move.
@export_range(0, 200, 0.1, "or_greater", "suffix:kg") var mass := 80.0
## Through the water at full steering.
@export_range(0, 10, 0.01, "or_greater", "suffix:m/s") var speed := 2.0
## How fast its velocity follows the steering and the water. Less plunges deeper and glides farther.
@export_range(0.1, 20, 0.01, "or_greater", "suffix:/s") var response := 6.0
## The share of its height that is under water when it starts to swim.
@export_range(0.1, 0.9) var swim_depth := 0.65
## The share that is under as it floats, which is no less.
@export_range(0.1, 0.9) var float_depth := 0.75
## How fast a diver that does not steer down comes up. Below 0 it sinks.
@export_range(-2, 2, 0.01, "or_greater", "or_less", "suffix:m/s") var rise_speed := 0.5
## How far a jump lifts its feet over the surface.
@export_range(0, 3, 0.01, "or_greater", "suffix:m") var jump_height := 0.5
## The share of a current that carries it along.
@export_range(0, 1, 0.01, "or_greater") var drift := 1.0

var _body: CharacterBody3D
var _report := {}
# The deck that it does not collide with during the engine's step.
var _deck: RID


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if get_parent() is not CharacterBody3D:
		warnings.append("M3Swimmer does nothing unless it is a child of a CharacterBody3D.")
	elif _body and not _get_bounds().has_volume():
		warnings.append("The character has no collision shape to give it a size.")
	if swim_depth > float_depth:
		warnings.append("The swim depth must be no more than the float depth.")
	return warnings


## Call it once in each [method Node._physics_process], before moving. In water that is deep enough
## it sets the character's velocity and returns true; otherwise walk as you would on land.
## [param steering] is where to swim, in the world, with a length of 1 for full speed.
func swim(steering: Vector3, jump := false) -> bool:
	if not _body:
		return false
	var bounds := _get_bounds()
	var radius := minf(bounds.size.x, bounds.size.y) / 2.0
	var def := {from = self, steering = steering, jump = jump, last = _report, radius = radius}
	def.half_height = bounds.size.y / 2.0 - radius
	def.position = _body.to_global(bounds.get_center())
	def.velocity = _body.velocity
	def.grounded = _body.is_on_floor()
	var last := get_state()
	space.apply_changes()
	_report = space.native.swim(def, get_physics_process_delta_time())
	if _error or not _report:
		_set_error("" if _report else space.native.get_error())
	var state := get_state()
	if state >= State.SURFACE:
		_body.velocity = _report.velocity
	if _report.get("crossing"):
		var crossed := entered_water if _report.in_water else exited_water
		crossed.emit(
			space.waters.get(_report.water), _report.crossing_point, _report.crossing_speed
		)
	if state != last:
		state_changed.emit(state)
	return state >= State.SURFACE


## As of the last [method swim].
func get_state() -> State:
	return _report.get("state", State.DRY)


## The fields of [code]m3SwimReport[/code] in snake case, such as [code]depth[/code] and
## [code]water_velocity[/code], as of the last [method swim].
func get_report() -> Dictionary:
	return space.with_water_node(_report.duplicate()) if _report else {}


func _enter_space() -> void:
	_body = get_parent() as CharacterBody3D
	space.stepping.connect(_press_on_deck)
	get_tree().physics_frame.connect(_meet_deck)
	get_tree().process_frame.connect(_meet_deck)


func _exit_space() -> void:
	space.stepping.disconnect(_press_on_deck)
	get_tree().physics_frame.disconnect(_meet_deck)
	get_tree().process_frame.disconnect(_meet_deck)
	_meet_deck()


## A ring where the water stands on it as it floats.
func _outline() -> PackedVector3Array:
	var bounds := _get_bounds() if _body else AABB()
	var ring := M3Gizmo.ring(
		bounds.size.x * 0.7, 0.0, bounds.position.y + float_depth * bounds.size.y
	)
	return transform.affine_inverse() * ring


func _get_bounds() -> AABB:
	for holder in _body.get_shape_owners():
		if not _body.is_shape_owner_disabled(holder) and _body.shape_owner_get_shape_count(holder):
			var shape := _body.shape_owner_get_shape(holder, 0)
			return _body.shape_owner_get_transform(holder) * shape.get_debug_mesh().get_aabb()
	return AABB()


## To a rigid body a character is a wall, which would hold a boat down in every wave. So for the
## engine's step the two pass through each other, and the boat gets the character's weight instead.
func _press_on_deck(_delta: float) -> void:
	if not _body or mass <= 0.0 or not PhysicsServer3D.body_get_space(_body.get_rid()):
		return
	var touch := _body.move_and_collide(-_body.up_direction * _REACH, true, _body.safe_margin, true)
	var forces := M3FluidForces.find_for(touch.get_collider() as PhysicsBody3D) if touch else null
	if not forces or forces.slot < 0:
		return
	_deck = touch.get_collider_rid()
	PhysicsServer3D.body_add_collision_exception(_body.get_rid(), _deck)
	if _body.is_on_floor():
		var weight: Vector3 = (
			space.get_gravity() * mass * (1.0 - _report.get("submerged_fraction", 0.0))
		)
		space.native.add_load(forces.slot, weight, _body.to_global(_get_bounds().get_center()))


func _meet_deck() -> void:
	if _deck:
		PhysicsServer3D.body_remove_collision_exception(_body.get_rid(), _deck)
		_deck = RID()
