@tool
class_name M3Grid
extends Resource
## The base of the grids that lie on an [M3Water], along its X and Z axes and X fastest.

## Where the first node is, from the water's origin.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var origin := Vector2.ZERO:
	set(value):
		origin = value
		emit_changed()
## From one node to the next.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var spacing := Vector2.ONE:
	set(value):
		spacing = value
		emit_changed()
## Whether it repeats. If not, it fades to nothing over the cell beyond its last nodes.
@export var tiling := false:
	set(value):
		tiling = value
		emit_changed()


## A def for the library, on a water of this pose. For the addon's own scripts.
func describe(pose: Transform3D) -> Dictionary:
	var first := pose * Vector3(origin.x, 0.0, origin.y)
	return {origin = first, spacing_x = spacing.x, spacing_z = spacing.y, tiling = tiling}
