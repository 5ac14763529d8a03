@tool
class_name M3Wind
extends M3Node3D
## Moving air, everywhere or in a box around the node. Winds add up.

## The mean, along the node's own axes.
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var velocity := Vector3(5, 0, 0):
	set(value):
		velocity = _queued(value)
## Of the box. 0 is endless on that axis. The node's scale does not count.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ZERO:
	set(value):
		size = _queued(value)
## The most that gusts add to the speed or take from it.
@export_range(0, 20, 0.01, "or_greater", "suffix:m/s") var gust := 0.0:
	set(value):
		gust = _queued(value)
## From one gust to the next, roughly.
@export_range(0.1, 30, 0.01, "or_greater", "suffix:s") var gust_period := 4.0:
	set(value):
		gust_period = _queued(value)
## How wide a gust is, roughly.
@export_range(0.1, 200, 0.01, "or_greater", "suffix:m") var gust_size := 20.0:
	set(value):
		gust_size = _queued(value)
## One seed gives the same gusts on every platform.
@export var gust_seed := 0:
	set(value):
		gust_seed = _queued(value)

var _id := 0


func _update() -> bool:
	_destroy()
	_id = space.native.create_wind(_describe_placed())
	return _id != 0


func _outline() -> PackedVector3Array:
	var arrow := M3Gizmo.arrow(-velocity / 2.0, velocity)
	return arrow + M3Gizmo.box(size) if size else arrow


func _destroy() -> void:
	if _id:
		space.native.destroy_wind(_id)
		_id = 0
