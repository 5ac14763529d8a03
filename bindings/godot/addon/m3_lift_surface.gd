@tool
class_name M3LiftSurface
extends M3Fitting
## A keel, rudder, sail, hydrofoil or wing. It lies in the node's XZ plane, with its leading edge
## toward -Z. Its wet share meets the water, and the rest the air.

## Of one face.
@export_range(0, 50, 0.001, "or_greater", "suffix:m²") var area := 1.0:
	set(value):
		area = _queued(value)
## Span squared over area. A long, narrow foil lifts more and drags less.
@export_range(0.1, 20, 0.01, "or_greater") var aspect_ratio := 4.0:
	set(value):
		aspect_ratio = _queued(value)
## The angle of attack past which it stalls.
@export_range(1, 44.9, 0.1, "radians_as_degrees") var stall_angle := 0.26:
	set(value):
		stall_angle = _queued(value)
## Its drag coefficient edge on.
@export_range(0, 0.2, 0.001, "or_greater") var profile_drag := 0.01:
	set(value):
		profile_drag = _queued(value)
## Which of the [member M3FluidForces.controls] turns it.
@export_range(0, 1023) var control := 0:
	set(value):
		control = _queued(value)
## How far a control of 1 turns the leading edge toward +Y. 0 is a fixed surface.
@export_range(-90, 90, 0.1, "radians_as_degrees") var control_angle := 0.0:
	set(value):
		control_angle = _queued(value)


func describe(def: Dictionary, pose: Transform3D) -> void:
	var surface := {
		from = self, position = pose.origin, forward = -pose.basis.z, normal = pose.basis.y
	}
	def.lift_surfaces.append(surface)
