@tool
class_name M3Line
extends M3Node3D
## A mooring or a tow line: a chain or a rope with weight, which sags, lies on the bottom or is
## drawn taut. Put it where it is made fast, under a body that has an [M3FluidForces].

enum Bottom {
	IF_SUNK,  ## It may lie on a level bottom through its end, if that is an anchor under water.
	ALWAYS,  ## It may in any case, as on dry ground or to a sinker that is a body.
	NEVER,  ## It hangs free.
}

## The other end. Under another body with an [M3FluidForces] it makes a tow line; anywhere else, or
## as a child that is [member Node3D.top_level], it is an anchor.
@export var end: Node3D:
	set(value):
		end = _queued(value)
## Unstretched. Change it a little each tick for a winch.
@export_range(0.01, 200, 0.01, "or_greater", "suffix:m") var length := 10.0:
	set(value):
		length = _queued(value)
## In air. 1 is a chain of 7 mm.
@export_range(0.001, 50, 0.001, "or_greater", "suffix:kg/m") var mass_per_meter := 1.0:
	set(value):
		mass_per_meter = _queued(value)
## Of what it is made of: 7850 for steel, and 1140 for nylon.
@export_range(100, 10000, 1, "or_greater", "suffix:kg/m³") var density := 7850.0:
	set(value):
		density = _queued(value)
## Tension over strain. 0 is that of a steel chain of its weight.
@export_range(0, 1e7, 1, "or_greater", "suffix:N") var stiffness := 0.0:
	set(value):
		stiffness = _queued(value)
## More takes the bounce out of a snatch, and makes it harder.
@export_range(0, 1, 0.001, "or_greater", "suffix:s") var damping_time := 0.1:
	set(value):
		damping_time = _queued(value)
## Whether it may lie on the bottom.
@export var bottom := Bottom.IF_SUNK:
	set(value):
		bottom = _queued(value)

@export_group("Look")
## As it is drawn. At 0 it is not.
@export_range(0, 0.3, 0.001, "or_greater", "suffix:m") var thickness := 0.04
## Of the line as it is drawn.
@export var material: Material

var _index := -1
var _anchor := Vector3.INF
var _rope := MultiMeshInstance3D.new()


func _init() -> void:
	var link := CylinderMesh.new()
	link.radial_segments = 5
	link.rings = 0
	link.height = 1.0
	_rope.multimesh = MultiMesh.new()
	_rope.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	_rope.multimesh.mesh = link
	_rope.top_level = true
	_rope.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	add_child(_rope, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	if what == NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		queue_update()


func _process(_delta: float) -> void:
	var points := get_points() if thickness > 0.0 and _has_end() else PackedVector3Array()
	var links := _rope.multimesh
	if links.instance_count != maxi(points.size() - 1, 0):
		links.instance_count = maxi(points.size() - 1, 0)
	if not points:
		return
	_rope.material_override = material
	# The bodies may be drawn between two ticks.
	var near := get_global_transform_interpolated().origin - points[0]
	var far := end.get_global_transform_interpolated().origin - points[-1]
	for i in points.size():
		points[i] += near.lerp(far, float(i) / links.instance_count)
	for i in links.instance_count:
		var span := points[i + 1] - points[i]
		var turn := Basis(Quaternion(Vector3.UP, span.normalized())) if span else Basis()
		var size := Basis.from_scale(Vector3(thickness, span.length(), thickness))
		links.set_instance_transform(i, Transform3D(turn * size, points[i] + span / 2.0))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	var forces := M3FluidForces.find_for(self)
	if not forces:
		warnings.append("A line holds nothing unless it is under a body with an M3FluidForces.")
	if not _has_end():
		warnings.append("Choose the node that is the line's other end.")
	elif forces and forces == M3FluidForces.find_for(end):
		warnings.append("Both ends are on one body. For an anchor, make the end top level.")
	elif is_inside_tree() and global_position.distance_to(end.global_position) > length * 1.05:
		warnings.append("The line is too short for its ends, and will snatch them together.")
	return warnings


## Its [code]tension[/code] and its [code]force[/code] on this body and [code]end_force[/code] on
## the other end, N, and its [code]length_on_bottom[/code], m; or empty while it holds nothing. A
## line never parts by itself: free it when the tension is too much.
func get_report() -> Dictionary:
	return space.native.get_line_report(_index) if _index >= 0 else {}


## Evenly along it from this node to its end, in the world.
func get_points() -> PackedVector3Array:
	return space.native.get_line_points(_index) if _index >= 0 else PackedVector3Array()


func _enter_space() -> void:
	set_notify_local_transform(true)
	space.bodies_changed.connect(queue_update)
	space.stepping.connect(_follow_anchor)


func _exit_space() -> void:
	space.bodies_changed.disconnect(queue_update)
	space.stepping.disconnect(_follow_anchor)
	_destroy()


func _update() -> bool:
	var near := M3FluidForces.find_for(self)
	var far := M3FluidForces.find_for(end) if _has_end() else null
	_anchor = end.global_position if _has_end() and not far else Vector3.INF
	for forces: M3FluidForces in [near, far]:
		if forces and forces.slot < 0:
			forces.apply_changes()
	if not near or near.slot < 0 or not _has_end() or near == far or (far and far.slot < 0):
		_destroy()
		return true
	var def := {from = self, index_a = near.slot, local_point_a = _place_on(near, self)}
	def.merge(
		{index_b = far.slot, local_point_b = _place_on(far, end)} if far else {anchor = _anchor}
	)
	var index := space.native.set_line(_index, def)
	if index < 0:
		_destroy()
	_index = index
	return index >= 0


func _destroy() -> void:
	if _index >= 0:
		space.native.remove_line(_index)
		_index = -1


func _has_end() -> bool:
	return is_instance_valid(end) and end.is_inside_tree()


func _place_on(forces: M3FluidForces, node: Node3D) -> Vector3:
	return M3HullSource.pose_in(forces.physics_body, node).origin * forces.physics_body.scale


func _follow_anchor(_delta: float) -> void:
	var has_moved := _has_end() and _anchor.is_finite() and end.global_position != _anchor
	if has_moved or _has_end() != (_index >= 0) and not _error:
		queue_update()
		apply_changes()
