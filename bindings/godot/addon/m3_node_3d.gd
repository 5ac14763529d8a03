@tool
class_name M3Node3D
extends Node3D
## The base of the nodes that put something in an [M3Space]. Their changes are gathered, and take
## effect at the next physics tick or query.

## The space that it is in, once it has entered the tree.
var space: M3Space
## Set by a 2D node that works through this one. For the addon's own scripts.
var is_2d := false

var _error := ""
var _is_pending := false
var _is_in_space := false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			var last := space
			space = M3Space.of(self) if not is_2d else _find_2d_space()
			if space != last and is_instance_of(self, M3Water):
				space.greet_water()
			_is_in_space = true
			_enter_space()
			queue_update()
		NOTIFICATION_EXIT_WORLD:
			_is_in_space = false
			_set_pending(false)
			_exit_space()
		NOTIFICATION_TRANSFORM_CHANGED:
			queue_update()


func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray([_error] if _error else [])


## Why the library refused this node's settings, or an empty string.
func get_error() -> String:
	return _error


## Has the node's settings read again. Its properties call this themselves.
func queue_update() -> void:
	if _is_in_space:
		_set_pending(true)


## Applies queued changes at once.
func update_now() -> void:
	apply_changes()


## The same, but for what takes long. For the addon's own scripts.
func apply_changes() -> void:
	if _is_pending:
		_set_pending(false)
		_set_error("" if _update() else space.native.get_error())
		if M3Gizmo.is_wanted(self):
			M3Gizmo.draw(self, _outline())


## For a setter: queues the update, which reads the value later.
func _queued(value: Variant) -> Variant:
	queue_update()
	return value


func _find_2d_space() -> M3Space:
	return M3Space.of_world(get_viewport().find_world_2d(), get_tree())


func _enter_space() -> void:
	set_disable_scale(true)
	set_notify_transform(true)
	space.media[self] = true


func _exit_space() -> void:
	_destroy()
	space.media.erase(self)


## Takes what it made out of the library.
func _destroy() -> void:
	pass


## Hands the settings to the library, and returns whether it took them.
func _update() -> bool:
	return true


## The lines of its gizmo, in its own frame.
func _outline() -> PackedVector3Array:
	return []


## A def for the library: the node's place, with its properties under their own names.
func _describe_placed() -> Dictionary:
	return {
		from = self, position = global_position, rotation = global_basis.get_rotation_quaternion()
	}


func _set_pending(is_pending: bool) -> void:
	_is_pending = is_pending
	if is_pending:
		space.pending[self] = true
	else:
		space.pending.erase(self)


func _set_error(error: String) -> void:
	if error and error != _error and not Engine.is_editor_hint():
		push_error("%s: %s" % [get_path(), error])
	_error = error
	(get_parent() if is_2d else self as Node).update_configuration_warnings()
