@tool
class_name M3FluidForces2D
extends Node2D
## Floats its parent [RigidBody2D] in an [M3Water2D], by the outline of its collision shapes. A
## frozen body, or another kind of [PhysicsBody2D], gets the signals and no force.

## Some of the body is now under water. The speed is in pixels a second.
signal entered_water(water: M3Water2D, point: Vector2, speed: float)
## All of it is out. [param water] is null if that was freed.
signal exited_water(water: M3Water2D, point: Vector2, speed: float)

## Turns the node off without removing it.
@export var enabled := true:
	set(value):
		enabled = value
		_forces.enabled = value
## Above 0, this share of the body floats under, whatever its mass; above 1 it sinks. At 0, its
## mass, area and thickness decide.
@export_range(0, 2, 0.001, "or_greater") var relative_density := 0.5:
	set(value):
		relative_density = value
		_forces.relative_density = value
## Of the body, into the screen.
@export_range(0.01, 10, 0.01, "or_greater", "suffix:m") var thickness := 1.0:
	set(value):
		thickness = value
		_forces.floater.source.thickness = value
		_forces.floater.mark_stale()
## The coefficient of an edge that meets the flow head on.
@export_range(0, 2, 0.001, "or_greater") var drag := 1.0:
	set(value):
		drag = value
		_forces.drag = value
## The factor on the damping that settles bobbing and rolling.
@export_range(0, 4, 0.001, "or_greater") var wave_damping := 1.0:
	set(value):
		wave_damping = value
		_forces.wave_damping = value
## The factor on the water that moves with the body. 1 is true to life.
@export_range(0, 2, 0.001, "or_greater") var added_mass := 0.0:
	set(value):
		added_mass = value
		_forces.added_mass = value
## Takes away the project's default damping, which would hold the body back against a current.
@export var cancel_default_damp := true:
	set(value):
		cancel_default_damp = value
		_forces.cancel_default_damp = value

var _forces := M3FluidForces.new()


func _init() -> void:
	_forces.is_2d = true
	_forces.relative_density = relative_density
	# A 2D body is seldom given a true mass, and would fall through air like a feather.
	_forces.air_enabled = false
	_forces.entered_water.connect(_pass_on.bind(entered_water))
	_forces.exited_water.connect(_pass_on.bind(exited_water))
	add_child(_forces, false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is not PhysicsBody2D:
		return ["M3FluidForces2D does nothing unless it is a child of a RigidBody2D."]
	return _forces._get_configuration_warnings()


## Whether any of the body is under water.
func is_in_water() -> bool:
	return _forces.is_in_water()


## The share of its area that is under water.
func get_submerged_fraction() -> float:
	return _forces.get_report().get("submerged_fraction", 0.0)


func _pass_on(water: M3Water, point: Vector3, speed: float, crossed: Signal) -> void:
	var pixels := M3Physics.get_pixels()
	crossed.emit(
		water.get_parent() if water else null, Vector2(point.x, point.y) * pixels, speed * pixels
	)
