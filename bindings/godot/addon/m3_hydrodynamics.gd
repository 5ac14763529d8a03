@tool
class_name M3Hydrodynamics
extends Resource
## A vessel's matrices from a tank test or a panel code, for [member M3FluidForces.hydrodynamics].
## Each is 6 x 6, row by row, in the body's frame and about its origin: motion along X, Y and Z,
## and then turning about them. After a change, assign the resource again.

## kg, kg m and kg m².
@export var added_mass := PackedFloat32Array()
## The same units, each second.
@export var damping := PackedFloat32Array()


## Null for no numbers. For the addon's own scripts.
static func unpack(numbers: PackedFloat32Array) -> M3Hydrodynamics:
	var matrices := M3Hydrodynamics.new()
	matrices.added_mass = numbers.slice(0, 36)
	matrices.damping = numbers.slice(36)
	return matrices if numbers else null


## For the addon's own scripts.
func pack() -> PackedFloat32Array:
	return added_mass + damping
