@tool
class_name M3Current
extends M3Node3D
## A whirlpool, a geyser or a waterfall, in whatever water it stands in. Put it on the surface.
## It moves bodies and draws nothing.

enum Type {
	WHIRLPOOL,  ## Turns it about the node's Y axis, and sinks it into a funnel.
	GEYSER,  ## Drives it up into a jet.
	WATERFALL,  ## A falling column, and the plunge under it.
}

## What it does to the water.
@export var type := Type.WHIRLPOOL:
	set(value):
		type = _queued(value)
## Where it has died away.
@export_range(0.1, 50, 0.01, "or_greater", "suffix:m") var radius := 5.0:
	set(value):
		radius = _queued(value)
## Stretches its middle into a line along the node's X axis, for a curtain.
@export_range(0, 50, 0.01, "or_greater", "suffix:m") var width := 0.0:
	set(value):
		width = _queued(value)
## How far down it reaches.
@export_range(0.1, 50, 0.01, "or_greater", "suffix:m") var depth := 5.0:
	set(value):
		depth = _queued(value)
## Of a jet or a fall, or the deepest that a funnel may be.
@export_range(0, 50, 0.01, "or_greater", "suffix:m") var height := 2.0:
	set(value):
		height = _queued(value)
## Of the fastest swirl, which a negative one reverses; or of a jet or a fall at the surface.
@export_range(-20, 20, 0.01, "or_greater", "or_less", "suffix:m/s") var speed := 2.0:
	set(value):
		speed = _queued(value)
## The fastest flow toward the middle; outward if negative.
@export_range(-5, 5, 0.01, "or_greater", "or_less", "suffix:m/s") var inflow := 0.5:
	set(value):
		inflow = _queued(value)
## How fast a whirlpool draws water down its middle.
@export_range(0, 5, 0.01, "or_greater", "suffix:m/s") var downdraft := 0.0:
	set(value):
		downdraft = _queued(value)

var _id := 0


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _is_in_space and space.sample_water(global_position).is_empty():
		warnings.append("There is no water here for the current to move.")
	return warnings


func _update() -> bool:
	_destroy()
	_id = space.native.create_current(_describe_placed())
	return _id != 0


func _outline() -> PackedVector3Array:
	var lines := M3Gizmo.ring(radius, width, 0.0) + M3Gizmo.ring(radius, width, -depth)
	if type == Type.WHIRLPOOL:
		return lines + M3Gizmo.arrow(Vector3.BACK * radius / 2.0, Vector3.RIGHT * speed)
	var top := Vector3.UP * height
	return (
		lines
		+ (M3Gizmo.arrow(Vector3.ZERO, top) if type == Type.GEYSER else M3Gizmo.arrow(top, -top))
	)


func _destroy() -> void:
	if _id:
		space.native.destroy_current(_id)
		_id = 0
