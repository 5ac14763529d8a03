@tool
class_name M3Opening
extends M3Port
## A hole, a valve or a door. Water runs through it either way. Put a tall one at its sill.

## When fully open.
@export_range(0, 1, 0.0001, "or_greater", "suffix:m²") var area := 0.01:
	set(value):
		area = _queued(value)
## The share of the ideal flow that passes; 0.6 for a sharp edge.
@export_range(0.01, 1) var discharge_coefficient := 0.6:
	set(value):
		discharge_coefficient = _queued(value)
## It follows its control, from 0, shut, to 1, instead of standing open.
@export var is_controlled := false:
	set(value):
		is_controlled = _queued(value)


func describe(def: Dictionary, pose: Transform3D) -> void:
	def.openings.append(_describe_port(def, pose))
