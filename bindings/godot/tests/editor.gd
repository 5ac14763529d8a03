@tool
extends SceneTree
## Run in the editor: opens the demo's boat, lets it bake its hull, and saves it as baked.tscn.


func _initialize() -> void:
	var scene: PackedScene = load("res://boat.tscn")
	var boat := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	root.add_child(boat)
	var forces: M3FluidForces = boat.get_node("M3FluidForces")
	while not forces.baked_hull:
		await physics_frame
	var saved := PackedScene.new()
	saved.pack(boat)
	ResourceSaver.save(saved, "res://baked.tscn")
	var has_gizmo: bool = forces.get_node("Gizmo").get_aabb().size.z > 5.0
	boat.free()
	quit(0 if has_gizmo else 1)
