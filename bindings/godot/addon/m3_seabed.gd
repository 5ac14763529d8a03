@tool
class_name M3Seabed
extends M3Marker
## Sounds the terrain around it for its parent [M3Water], whose waves then slow, turn toward the
## shore, grow and break. The terrain is whatever static colliders lie there. Take in all of the
## shallows: beyond the node's size the water is deep.

## How far over and under the surface ground is looked for, m.
const _REACH := 200.0
## The physics server knows of new shapes only after a step.
const _DELAY_TICKS := 2

## Along the water's X and Z, around the node.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector2(200, 200):
	set(value):
		size = _queued(value)
## Between soundings. The time that they take goes with their number.
@export_range(0.25, 20, 0.01, "or_greater", "suffix:m") var cell_size := 2.0:
	set(value):
		cell_size = _queued(value)
## The layers that the terrain is on.
@export_flags_3d_physics var collision_mask := 1:
	set(value):
		collision_mask = _queued(value)
## For the inspector. For the addon's own scripts.
@export_tool_button("Sound the terrain again") var sound_button := sound

# For the addon's own scripts: the ground's heights in the water's frame, and their places.
var heights := PackedFloat32Array()
var nodes := M3SeabedGrid.new()

var _ticks_left := 0


func _physics_process(_delta: float) -> void:
	_ticks_left -= 1
	if _ticks_left <= 0:
		set_physics_process(false)
	if _ticks_left == 0 and get_parent() is M3Water:
		_take_soundings(get_parent())


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is not M3Water:
		return ["This node does nothing unless it is a child of an M3Water."]
	if get_parent().get_children().filter(is_instance_of.bind(M3Seabed))[0] != self:
		return ["A water has one seabed, and takes its first."]
	if heights and heights.count(-_REACH) == heights.size():
		return ["No ground was found. The terrain needs a static collider on a layer of the mask."]
	return []


## Takes the soundings again, in two ticks. Call it when the terrain has changed, or the water has
## been moved over it.
func sound() -> void:
	_ticks_left = _DELAY_TICKS
	set_physics_process(true)


func _changed() -> void:
	super()
	sound()


func _outline() -> PackedVector3Array:
	return Transform3D(basis.inverse()) * M3Gizmo.box(Vector3(size.x, 1e-3, size.y))


func _take_soundings(water: M3Water) -> void:
	nodes.cover(Rect2(Vector2(position.x, position.z) - size / 2.0, size), cell_size)
	heights = PackedFloat32Array()
	var query := PhysicsRayQueryParameters3D.new()
	query.collision_mask = collision_mask
	query.hit_back_faces = false
	for place in nodes.list_places():
		var surface := Vector3(place.x, water.level, place.y)
		# From the surface first, so that a pier or a bridge is not land.
		var height := _find_ground(water, query, surface, surface + Vector3.DOWN * _REACH)
		if is_nan(height):
			height = _find_ground(water, query, surface + Vector3.UP * _REACH, surface)
		heights.append(-_REACH if is_nan(height) else height)
	super._changed()


func _find_ground(
	water: M3Water, query: PhysicsRayQueryParameters3D, from: Vector3, to: Vector3
) -> float:
	query.from = water.to_global(from)
	query.to = water.to_global(to)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	while hit and _moves(hit.collider):
		query.exclude += [hit.rid] as Array[RID]
		hit = get_world_3d().direct_space_state.intersect_ray(query)
	return water.to_local(hit.position).y if hit else NAN


func _moves(collider: Object) -> bool:
	if collider is StaticBody3D:
		return collider is AnimatableBody3D
	return collider is PhysicsBody3D or collider is SoftBody3D
