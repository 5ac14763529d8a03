@tool
class_name M3HullSource
extends RefCounted
## Turns a body's collision shapes, or a mesh under it, into the parts of a hull, and notices when
## they change. For the addon's own scripts.

## A shape or the mesh was edited, moved, added, removed or disabled.
signal changed

## Of the polygon that stands for each end of a 2D capsule.
const _CAP_SIDES := 12

## Of a 2D body, m.
var thickness := 1.0
## The classes of the shapes that the last parts left out.
var unknown := PackedStringArray()

# Each shape or mesh, followed by its transform in the body's frame; and the same for the sheets.
var _pieces := []
var _sheets := []


func read(body: Node, mesh: MeshInstance3D, sheets: Array[MeshInstance3D]) -> void:
	var pieces := _mesh_of(body, mesh) if mesh else _shapes_of(body)
	var open := []
	for sheet: MeshInstance3D in sheets.filter(is_instance_valid):
		open += _mesh_of(body, sheet)
	if pieces == _pieces and open == _sheets:
		return
	for piece: Variant in _pieces + _sheets:
		if piece is Resource and piece.changed.is_connected(_on_edited):
			piece.changed.disconnect(_on_edited)
	_pieces = pieces
	_sheets = open
	for piece: Variant in _pieces + _sheets:
		if piece is Resource and not piece.changed.is_connected(_on_edited):
			piece.changed.connect(_on_edited)
	changed.emit()


func make_parts() -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	unknown.clear()
	for i in range(0, _pieces.size(), 2):
		var part := (
			_make_slab(_pieces[i], _pieces[i + 1])
			if _pieces[i] is Shape2D
			else _make_part(_pieces[i], _pieces[i + 1])
		)
		if part:
			parts.append(part)
		else:
			unknown.append(_pieces[i].get_class())
	for i in range(0, _sheets.size(), 2):
		var sheet := _make_part(_sheets[i], _sheets[i + 1])
		if sheet:
			parts.append(sheet.merged({type = M3World.PART_SHEET}, true))
	return parts


func _on_edited() -> void:
	changed.emit()


static func _shapes_of(body: Node) -> Array:
	var pieces := []
	for holder: int in body.get_shape_owners():
		if not body.is_shape_owner_disabled(holder):
			for i: int in body.shape_owner_get_shape_count(holder):
				pieces.append(body.shape_owner_get_shape(holder, i))
				pieces.append(body.shape_owner_get_transform(holder))
	return pieces


static func _mesh_of(body: Node, mesh: MeshInstance3D) -> Array:
	return [mesh.mesh, pose_in(body, mesh)] if mesh.mesh and body.is_ancestor_of(mesh) else []


## From local transforms, since the global ones round differently as the body moves.
static func pose_in(body: Node, node: Node) -> Transform3D:
	var pose := Transform3D.IDENTITY
	while node != body:
		if node is Node3D:
			pose = node.transform * pose
		node = node.get_parent()
	return pose


static func _make_part(piece: Resource, pose: Transform3D) -> Dictionary:
	if piece is ConvexPolygonShape3D and piece.points:
		return {type = M3World.PART_CONVEX, vertices = pose * piece.points}
	if piece is Mesh or piece is ConcavePolygonShape3D:
		var corners: PackedVector3Array = piece.get_faces()
		var indices := PackedInt32Array(range(corners.size()))
		return (
			{type = M3World.PART_MESH, vertices = pose * corners, indices = indices}
			if corners
			else {}
		)
	var part := _make_primitive(piece)
	if part:
		part.position = pose.origin
		part.rotation = pose.basis.get_rotation_quaternion()
		# The rounding that a rotation leaves in the scale would cost a round hull its exact form.
		var scale := pose.basis.get_scale()
		part.scale = Vector3.ONE if scale.is_equal_approx(Vector3.ONE) else scale
	return part


static func _make_primitive(shape: Resource) -> Dictionary:
	if shape is BoxShape3D:
		return {type = M3World.PART_BOX, half_extents = shape.size / 2.0}
	if shape is SphereShape3D:
		return {type = M3World.PART_SPHERE, radius = shape.radius}
	if shape is CylinderShape3D:
		return {
			type = M3World.PART_CYLINDER, radius = shape.radius, half_height = shape.height / 2.0
		}
	if shape is CapsuleShape3D:
		var half_height := maxf(shape.height / 2.0 - shape.radius, 0.0)
		return {type = M3World.PART_CAPSULE, radius = shape.radius, half_height = half_height}
	return {}


## A 2D shape, in metres and given its thickness.
func _make_slab(shape: Shape2D, pose: Transform2D) -> Dictionary:
	var size := pose.get_scale() / M3Physics.get_pixels()
	var origin := pose.origin / M3Physics.get_pixels()
	var part := {position = Vector3(origin.x, origin.y, 0.0), half_height = thickness / 2.0}
	part.rotation = Quaternion(Vector3.BACK, pose.get_rotation())
	part.scale = Vector3.ONE
	if shape is RectangleShape2D:
		var half: Vector2 = shape.size * size.abs() / 2.0
		part.merge(
			{type = M3World.PART_BOX, half_extents = Vector3(half.x, half.y, thickness / 2.0)}
		)
	elif shape is CircleShape2D:
		part.rotation = Quaternion(Vector3.RIGHT, PI / 2.0)
		part.merge({type = M3World.PART_CYLINDER, radius = shape.radius * absf(size.x)})
	else:
		var vertices := PackedVector3Array()
		for corner in _corners_of(shape):
			var point := pose * corner / M3Physics.get_pixels()
			vertices.append(Vector3(point.x, point.y, 0.0))
		part = {type = M3World.PART_POLYGON, vertices = vertices, half_height = thickness / 2.0}
		return part if vertices else {}
	return part


static func _corners_of(shape: Shape2D) -> PackedVector2Array:
	if shape is ConvexPolygonShape2D:
		return shape.points
	var corners := PackedVector2Array()
	for i in 2 * _CAP_SIDES + 2 if shape is CapsuleShape2D else 0:
		var side := 1 if i <= _CAP_SIDES else -1
		var spoke: Vector2 = (
			Vector2.from_angle(PI * (i - int(side < 0)) / _CAP_SIDES) * shape.radius
		)
		corners.append(spoke + Vector2.DOWN * side * (shape.height / 2.0 - shape.radius))
	return corners
