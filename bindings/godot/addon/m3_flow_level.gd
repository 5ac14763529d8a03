@tool
class_name M3FlowLevel
extends Resource
## The current of an [M3Water] at one depth. It is linear between two levels, and stays the same
## above the first and under the last.

## Under the still surface. Each level is deeper than the one before.
@export_range(0, 100, 0.01, "or_greater", "suffix:m") var depth := 0.0:
	set(value):
		depth = value
		emit_changed()
## Along the water's own axes. It adds to [member M3Water.flow], and does not carry the waves.
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var velocity := Vector3.ZERO:
	set(value):
		velocity = value
		emit_changed()
