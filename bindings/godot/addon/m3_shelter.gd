@tool
class_name M3Shelter
extends M3Marker
## Calms the waves of its parent [M3Water] in a rectangle around it, as in a harbour. Wakes stay as
## they are. Moving it takes as long as laying a seabed, so do not animate it.

## Along the node's X and Z.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector2(20, 20):
	set(value):
		size = _queued(value)
## The share of their height that the waves keep inside.
@export_range(0, 1) var wave_scale := 0.1:
	set(value):
		wave_scale = _queued(value)
## How far outside they have their full height again.
@export_range(0.1, 50, 0.01, "or_greater", "suffix:m") var margin := 6.0:
	set(value):
		margin = _queued(value)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is not M3Water:
		return ["This node does nothing unless it is a child of an M3Water."]
	for seabed: M3Seabed in get_parent().get_children().filter(is_instance_of.bind(M3Seabed)).slice(
		0, 1
	):
		var middle := Vector2(seabed.position.x, seabed.position.z)
		if not Rect2(middle - seabed.size / 2.0, seabed.size).encloses(get_bounds()):
			return ["Only what is within the size of the water's M3Seabed is sheltered."]
	return []


## In the water's X and Z, with its margin. For the addon's own scripts.
func get_bounds() -> Rect2:
	var half := Vector3(size.x / 2.0 + margin, 0.0, size.y / 2.0 + margin)
	var bounds := transform * AABB(-half, 2.0 * half)
	return Rect2(bounds.position.x, bounds.position.z, bounds.size.x, bounds.size.z)


## Multiplies the factors at these places of the water by its own. For the addon's own scripts.
func calm(places: PackedVector2Array, factors: PackedFloat32Array) -> void:
	var to_own := transform.affine_inverse()
	for i in places.size():
		var local := to_own * Vector3(places[i].x, position.y, places[i].y)
		var outside := (Vector2(local.x, local.z).abs() - size / 2.0).maxf(0.0).length()
		factors[i] *= lerpf(wave_scale, 1.0, smoothstep(0.0, margin, outside))


func _outline() -> PackedVector3Array:
	var inner := Vector3(size.x, 1e-3, size.y)
	return M3Gizmo.box(inner) + M3Gizmo.box(inner + Vector3(2, 0, 2) * margin)
