@tool
class_name M3Marker
extends Marker3D
## The base of the nodes that describe a part of their parent, which is an [M3Node3D].


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			set_notify_local_transform(true)
			_changed()
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			_changed()


## For a setter: queues the update, which reads the value later.
func _queued(value: Variant) -> Variant:
	_changed()
	return value


func _changed() -> void:
	var parent := get_parent() as M3Node3D
	if parent:
		parent.queue_update()
	if is_inside_tree() and M3Gizmo.is_wanted(self):
		_redraw.call_deferred()


func _redraw() -> void:
	M3Gizmo.draw(self, _outline())
	update_configuration_warnings()


## The lines of its gizmo, in its own frame, unless its parent draws it.
func _outline() -> PackedVector3Array:
	return []
