@tool
class_name M3Port
extends M3Fitting
## The base of the fittings that let water into an [M3Compartment] or out of it.

## The one that it serves, which is a child of the same node. With none, the first.
@export var compartment: M3Compartment:
	set(value):
		compartment = _queued(value)
## The one at its other end. With none, that is the sea.
@export var other_compartment: M3Compartment:
	set(value):
		other_compartment = _queued(value)
## Which of the [member M3FluidForces.controls] works it.
@export_range(0, 1023) var control := 0:
	set(value):
		control = _queued(value)


func _describe_port(def: Dictionary, pose: Transform3D) -> Dictionary:
	var is_internal := is_instance_valid(other_compartment)
	return {
		position = pose.origin,
		compartment =
		def.compartment_nodes.find(compartment) if is_instance_valid(compartment) else 0,
		other_compartment = def.compartment_nodes.find(other_compartment) if is_internal else 0,
		is_internal = is_internal,
		from = self,
	}
