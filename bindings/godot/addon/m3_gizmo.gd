@tool
class_name M3Gizmo
extends MeshInstance3D
## The lines that show a node in the editor, and in a game that shows its collision shapes. It needs
## no editor plugin. For the addon's own scripts.

## What stands for an endless side, m.
const _ENDLESS := 20.0
const _RING_SIDES := 32


func _init() -> void:
	var look := StandardMaterial3D.new()
	look.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	look.albedo_color = Color(0.3, 0.9, 1.0, 0.8)
	look.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	look.no_depth_test = true
	material_override = look
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	mesh = ArrayMesh.new()
	name = "Gizmo"


static func is_wanted(node: Node3D) -> bool:
	return (
		not node.get("is_2d") and (Engine.is_editor_hint() or node.get_tree().debug_collisions_hint)
	)


## Replaces the node's lines, each of which is a pair of points.
static func draw(node: Node3D, lines: PackedVector3Array) -> void:
	if not node.has_node(^"Gizmo"):
		node.add_child(M3Gizmo.new(), false, INTERNAL_MODE_BACK)
	var gizmo := node.get_node(^"Gizmo") as M3Gizmo
	if gizmo:
		gizmo.set_lines(lines)


## Around the origin, with 0 for an endless side.
static func box(size: Vector3) -> PackedVector3Array:
	var sides := size.abs() + Vector3(size.x == 0.0, size.y == 0.0, size.z == 0.0) * _ENDLESS
	var bounds := AABB(-sides / 2.0, sides)
	var lines := PackedVector3Array()
	for corner in 8:
		for axis: int in [1, 2, 4]:
			if not corner & axis:
				lines.append_array(
					[bounds.get_endpoint(corner), bounds.get_endpoint(corner | axis)]
				)
	return lines


## The same, hanging from the origin.
static func basin(size: Vector3) -> PackedVector3Array:
	var lines := box(size)
	return Transform3D(Basis(), Vector3.UP * lines[0].y) * lines


static func arrow(from: Vector3, along: Vector3) -> PackedVector3Array:
	var tip := from + along
	var barb := along.cross(Vector3.UP if along.x or along.z else Vector3.RIGHT) * 0.1
	return [from, tip, tip, tip - along * 0.2 + barb, tip, tip - along * 0.2 - barb]


## Level, with its halves drawn apart along X by the width.
static func ring(radius: float, width: float, height: float) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for i in _RING_SIDES:
		var spoke := Vector3.BACK.rotated(Vector3.UP, TAU * (i + 0.5) / _RING_SIDES) * radius
		corners.append(spoke + Vector3(signf(spoke.x) * width / 2.0, height, 0.0))
	return loop(corners)


static func loop(corners: PackedVector3Array) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for i in corners.size():
		lines.append_array([corners[i - 1], corners[i]])
	return lines


func set_lines(lines: PackedVector3Array) -> void:
	mesh.clear_surfaces()
	if lines:
		var arrays := [lines]
		arrays.resize(Mesh.ARRAY_MAX)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)
