extends Node
## An autoload for the exported demo, which drives its boat and quits with 0 if that went well.


func _ready() -> void:
	Input.action_press("ui_up")
	await get_tree().create_timer(5.0).timeout
	var boat: RigidBody3D = get_tree().current_scene.get_node("Boat")
	print(
		(
			"template %s, boat at %s, %.1f m/s"
			% [OS.has_feature("template"), boat.position, boat.linear_velocity.length()]
		)
	)
	var is_driving := absf(boat.position.y) < 1.5 and boat.linear_velocity.dot(-boat.basis.z) > 1.5
	get_tree().quit(0 if is_driving and OS.has_feature("template") else 1)
