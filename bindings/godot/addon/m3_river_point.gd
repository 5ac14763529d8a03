@tool
class_name M3RiverPoint
extends M3Marker
## A point that an [M3River] runs through, in the middle of its surface.

## From bank to bank.
@export_range(0.1, 50, 0.01, "or_greater", "suffix:m") var width := 6.0:
	set(value):
		width = _queued(value)
## From the surface to the bed.
@export_range(0.1, 20, 0.01, "or_greater", "suffix:m") var depth := 2.0:
	set(value):
		depth = _queued(value)
## Toward the next point.
@export_range(0, 10, 0.01, "or_greater", "suffix:m/s") var speed := 1.0:
	set(value):
		speed = _queued(value)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is M3River:
		return []
	return ["This node does nothing unless it is a child of an M3River."]
