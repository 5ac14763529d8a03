@tool
class_name M3River
extends M3Water
## A water that runs along a smooth curve through its [M3RiverPoint] children, in their order.
## Their heights set its slope. Its banks are not solid, so give the shore a collider.

# Where the vertices of a section lie, as shares of the width.
const _SHARES: Array[float] = [-0.5, -0.25, 0.0, 0.25, 0.5]
# Of the mesh, from one point to the next.
const _MOST_STEPS := 64

## How fully the surface leans into bends, which is what carries bodies round them.
@export_range(0, 1) var banking := 1.0:
	set(value):
		banking = _queued(value)
## The flow from the banks toward the middle, as a share of the speed. About 0.3 keeps bodies off
## the banks.
@export_range(0, 1) var centering := 0.0:
	set(value):
		centering = _queued(value)


func _validate_property(property: Dictionary) -> void:
	if property.name == "size":
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _points().size() < 2:
		warnings.append("A river needs two or more M3RiverPoint children.")
	return warnings


func _update() -> bool:
	if _points().size() >= 2:
		return super()
	_destroy()
	return true


func _outline() -> PackedVector3Array:
	var lines := PackedVector3Array()
	var points := _points()
	for i in points.size() if points.size() >= 2 else 0:
		var heading := _heading(points, i)
		var half := heading.cross(Vector3.UP) * points[i].width / 2.0
		var bed := Vector3.DOWN * points[i].depth
		var section := M3Gizmo.loop([half, -half, bed - half, bed + half])
		section += M3Gizmo.arrow(Vector3.ZERO, heading * points[i].speed)
		lines += Transform3D(Basis(), points[i].position) * section
	return lines


func _describe_banks(turn: Quaternion) -> Dictionary:
	var course: Array[Dictionary] = []
	for point in _points():
		course.append(
			{
				position = turn * point.position,
				width = point.width,
				depth = point.depth,
				speed = point.speed
			}
		)
	return {river = course, banking = banking, centering = centering}


func _draw_surface(has_waves: bool) -> void:
	var sections := _cut_sections(_points())
	if not has_waves:
		sections.assign(sections.map(_snap_to_surface))
	var flows := PackedVector2Array()
	for section in sections:
		var sample := space.native.sample_water(to_global(section[2]), space.time)
		var velocity: Vector3 = sample.get("velocity", Vector3.ZERO) * global_basis - flow
		flows.append(Vector2(velocity.x, velocity.z))
	_surface.fit_ribbon(self, sections, flows)


func _points() -> Array[M3RiverPoint]:
	var points: Array[M3RiverPoint] = []
	points.assign(get_children().filter(func(child: Node) -> bool: return child is M3RiverPoint))
	return points


# Lines from bank to bank along the library's curve, in the node's frame.
func _cut_sections(points: Array[M3RiverPoint]) -> Array[PackedVector3Array]:
	var sections: Array[PackedVector3Array] = []
	for i in points.size() - 1:
		var from := points[i].position
		var to := points[i + 1].position
		var reach := (to - from).slide(Vector3.UP).length() / 3.0
		var first := from + _heading(points, i) * reach
		var second := to - _heading(points, i + 1) * reach
		var steps := clampi(ceili(3.0 * reach / cell_size), 1, _MOST_STEPS)
		for step in range(0 if i == 0 else 1, steps + 1):
			var t := float(step) / steps
			var middle := from.bezier_interpolate(first, second, to, t)
			var across := (
				from.bezier_derivative(first, second, to, t).cross(Vector3.UP).normalized()
			)
			var width := lerpf(points[i].width, points[i + 1].width, t)
			sections.append(
				PackedVector3Array(
					_SHARES.map(
						func(share: float) -> Vector3: return middle + across * width * share
					)
				)
			)
	return sections


func _heading(points: Array[M3RiverPoint], index: int) -> Vector3:
	var here := points[index].position
	var before := here - points[maxi(index - 1, 0)].position
	var after := points[mini(index + 1, points.size() - 1)].position - here
	return (
		(before.slide(Vector3.UP).normalized() + after.slide(Vector3.UP).normalized()).normalized()
	)


# Only the library knows how the surface leans. With waves, which the shader adds, it is left level.
func _snap_to_surface(section: PackedVector3Array) -> PackedVector3Array:
	var left := space.native.sample_water(to_global(section[1]), space.time)
	var right := space.native.sample_water(to_global(section[3]), space.time)
	if left.get("water") == _id and right.get("water") == _id:
		for i in section.size():
			section[i].y += lerpf(left.depth, right.depth, (i - 1) / 2.0) - _sent_level
	return section
