@tool
class_name M3DryRegion
extends M3Node3D
## A box with no water in it: a cabin, a tunnel, a dock or a diving bell. Its floor is a surface of
## the water under it. Under a body with an [M3FluidForces], it does not dry that body's hull.

## Width, height and length, around the node. The node's scale does not count.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(2, 2, 2):
	set(value):
		size = _queued(value)

var _id := 0
var _sent_size := Vector3.ZERO
var _carrier: M3FluidForces


## The id of one that the body carries, or 0. For the addon's own scripts.
static func find_carried(in_space: M3Space, body: Node) -> int:
	for region in in_space.dry_regions:
		if is_instance_valid(region._carrier) and region._carrier.physics_body == body:
			return region._id
	return 0


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not scale.is_equal_approx(Vector3.ONE):
		warnings.append("The scale of a dry region does not count. Set its size instead.")
	return warnings


func _update() -> bool:
	var def := _describe_placed()
	var carrier := M3FluidForces.find_for(self)
	if _id and size == _sent_size and carrier == _carrier:
		return space.native.move_dry_region(_id, def.position, def.rotation)
	_destroy()
	_sent_size = size
	_carrier = carrier
	def.group = hash(carrier.get_instance_id()) >> 1 | 1 if carrier else 0
	_id = space.native.create_dry_region(def)
	if _id:
		space.dry_regions.append(self)
		_tell_carrier()
	return _id != 0


func _outline() -> PackedVector3Array:
	return M3Gizmo.box(size)


func _destroy() -> void:
	if _id:
		space.native.destroy_dry_region(_id)
		space.dry_regions.erase(self)
		_id = 0
		if is_instance_valid(_carrier):
			_carrier.queue_update()


# At once, or the hull would be dry for a tick.
func _tell_carrier() -> void:
	if _carrier:
		_carrier.queue_update()
		_carrier.apply_changes()
