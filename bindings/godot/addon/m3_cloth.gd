@tool
class_name M3Cloth
extends M3Node3D
## Makes wind and water act on its parent [SoftBody3D]: a flag or a sail flutters, and a closed mesh
## floats. It needs Godot 4.5 or later.

## The coefficient of a face that meets the flow head on.
@export_range(0, 2, 0.001, "or_greater") var drag := 1.0
## The coefficient of friction along a face.
@export_range(0, 0.1, 0.0001, "or_greater") var skin_drag := 0.004
## The factor on the water's pressure on a closed mesh.
@export_range(0, 2, 0.001, "or_greater") var buoyancy := 1.0
## Above 0, this share of a closed mesh floats under, whatever its mass.
@export_range(0, 2, 0.001, "or_greater") var relative_density := 0.0
## The factor on the air's buoyancy on a closed mesh; 1 for a balloon.
@export_range(0, 2, 0.001, "or_greater") var air_buoyancy := 0.0
## Whether water acts on it.
@export var water_enabled := true
## Whether air and wind act on what is above the water.
@export var air_enabled := true

var _body: SoftBody3D
var _mesh: Mesh
# For each place that the mesh has vertices at, the first of them.
var _points := PackedInt32Array()
var _targets := PackedInt32Array()
var _def := {}
var _report := {}


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if get_parent() is not SoftBody3D:
		warnings.append("M3Cloth does nothing unless it is a child of a SoftBody3D.")
	if not _is_supported():
		warnings.append("This Godot cannot push the points of a soft body. That came with 4.5.")
	return warnings


## The sums of the last tick, as [method M3FluidForces.get_report] has them. Its [code]force[/code]
## is the pull on a mast.
func get_report() -> Dictionary:
	return space.with_water_node(_report.duplicate()) if _report else {}


func _enter_space() -> void:
	_body = get_parent() as SoftBody3D if _is_supported() else null
	_mesh = null
	space.stepping.connect(_push)


func _exit_space() -> void:
	space.stepping.disconnect(_push)


func _is_supported() -> bool:
	return PhysicsServer3D.has_method(&"soft_body_apply_point_impulse")


func _push(delta: float) -> void:
	if not _body or not _body.mesh or not (_body.can_process() or get_tree().paused):
		_mesh = null
		return
	if _body.mesh != _mesh:
		_weld(_body.mesh)
	_def.vertex_mass = _body.total_mass / maxi(_points.size(), 1)
	_report = space.native.push_cloth(_body.get_physics_rid(), _points, _targets, _def, delta)
	_def.positions = _report.get("positions", _def.positions)
	_report.erase("positions")
	if _error or not _report:
		_set_error("" if _report else space.native.get_error())


## The server joins the vertices that lie together, and so must the forces.
func _weld(mesh: Mesh) -> void:
	_mesh = mesh
	_points.clear()
	var arrays := mesh.surface_get_arrays(0)
	var places: Dictionary[Vector3, int] = {}
	for index: int in arrays[Mesh.ARRAY_VERTEX].size():
		if places.get_or_add(arrays[Mesh.ARRAY_VERTEX][index], places.size()) == _points.size():
			_points.append(index)
	# Godot Physics takes an impulse by the index of the place, and Jolt Physics by that of a vertex.
	_targets = _points if M3Physics.is_jolt() else PackedInt32Array(range(_points.size()))
	var indices := PackedInt32Array()
	for index: int in arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else []:
		indices.append(places[arrays[Mesh.ARRAY_VERTEX][index]])
	var positions := PackedVector3Array()
	positions.resize(_points.size())
	positions.fill(Vector3.ONE * NAN)
	_def = {settings = self, indices = indices, positions = positions}
	_def.closed = _is_closed(indices, places.keys())


## The faces of a closed surface add up to no area in any direction.
func _is_closed(indices: PackedInt32Array, places: Array) -> bool:
	var sum := Vector3.ZERO
	var area := 0.0
	var volume := 0.0
	for i in range(0, indices.size(), 3):
		var corner: Vector3 = places[indices[i]]
		var face: Vector3 = (places[indices[i + 1]] - corner).cross(places[indices[i + 2]] - corner)
		sum += face
		area += face.length()
		volume += face.dot(corner - places[0])
	return sum.length() < 1e-3 * area and absf(volume) > 1e-3 * area * sqrt(area)
