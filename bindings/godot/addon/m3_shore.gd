@tool
class_name M3Shore
extends Path3D
## The outline of its parent [M3Lake], seen from above. The last point joins the first.


func _init() -> void:
	set_notify_local_transform(true)
	curve_changed.connect(_changed)


func _notification(what: int) -> void:
	if what == NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		_changed()


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is M3Lake:
		return []
	return ["This node does nothing unless it is a child of an M3Lake."]


func _changed() -> void:
	if get_parent() is M3Lake:
		get_parent().queue_update()
