@tool
class_name M3OceanGrid
extends M3Grid
## The surface of an ocean of your own, such as one from an FFT, for bodies to ride. It adds to the
## water's level and waves, and is yours to draw.

## Of nodes along the water's X and Z.
@export var count := Vector2i(64, 64)
## Its motion fades with depth as that of a wave this long. At 0 it does not, as in a tide.
@export_range(0, 200, 0.01, "or_greater", "suffix:m") var wavelength := 0.0

var _frame := {}


## Hands over a frame, at any rate: the surface carries on from the newest ones and never jumps.
## [param seconds] is the moment of [member M3Space.time] that it shows. Each array has a value for
## each node, along the world's axes. Without velocities, they are worked out between frames.
func deliver(
	seconds: float,
	heights: PackedFloat32Array,
	displacements := PackedVector3Array(),
	velocities := PackedVector3Array()
) -> void:
	_frame = {
		time = seconds, heights = heights, displacements = displacements, velocities = velocities
	}
	emit_changed()


func describe(pose: Transform3D) -> Dictionary:
	var def := {count_x = count.x, count_z = count.y, wavelength = wavelength}
	return super(pose).merged(def).merged(_frame)
