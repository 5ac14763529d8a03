@tool
class_name M3Pump
extends M3Port
## A bilge or ballast pump. It draws from the sea only while the node is under water.

## Into the compartment at a control of 1. A bilge pump's is negative.
@export_range(-1, 1, 0.0001, "or_greater", "or_less", "suffix:m³/s") var rate := -0.01:
	set(value):
		rate = _queued(value)


func describe(def: Dictionary, pose: Transform3D) -> void:
	def.pumps.append(_describe_port(def, pose))
