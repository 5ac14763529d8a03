@tool
class_name M3Lake
extends M3Water
## A water inside the curve of its [M3Shore] child. Its banks are not solid, so give the shore a
## collider.

## From the surface to the floor. 0 is bottomless.
@export_range(0, 100, 0.01, "or_greater", "suffix:m") var depth := 0.0:
	set(value):
		depth = _queued(value)

# In the node's frame.
var _corners := PackedVector3Array()


func _validate_property(property: Dictionary) -> void:
	if property.name == "size":
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _find_corners().size() < 3:
		warnings.append("A lake needs an M3Shore child with three or more points.")
	return warnings


func _update() -> bool:
	_corners = _find_corners()
	if _corners.size() >= 3:
		return super()
	_destroy()
	return true


func _outline() -> PackedVector3Array:
	var shore := M3Gizmo.loop(_corners)
	return shore + Transform3D(Basis(), Vector3.DOWN * depth) * shore


func _describe_banks(turn: Quaternion) -> Dictionary:
	return {outline = Transform3D(turn) * _corners, size = Vector3.UP * depth}


func _draw_surface(has_waves: bool) -> void:
	var polygon := PackedVector2Array()
	for corner in _corners:
		polygon.append(Vector2(corner.x, corner.z))
	_surface.fit_polygon(self, polygon, has_waves)


func _find_corners() -> PackedVector3Array:
	for child in get_children():
		if child is M3Shore and child.curve:
			var corners: PackedVector3Array = child.transform * child.curve.tessellate()
			if corners and corners[0].is_equal_approx(corners[-1]):
				corners.remove_at(corners.size() - 1)
			return Transform3D(Basis.from_scale(Vector3(1, 0, 1))) * corners
	return []
