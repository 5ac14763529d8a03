@tool
class_name M3ForceDisplay
extends M3Gizmo
## Draws its parent's hull, waterline and forces each frame. For the addon's own scripts.


static func show_on(forces: M3FluidForces, is_shown: bool) -> void:
	var display := forces.get_node_or_null(^"ForceDisplay")
	if is_shown and not display:
		display = M3ForceDisplay.new()
		display.name = "ForceDisplay"
		display.top_level = true
		forces.add_child(display, false, INTERNAL_MODE_BACK)
	elif display and not is_shown:
		display.free()


func _process(_delta: float) -> void:
	var forces: M3FluidForces = get_parent()
	set_lines(forces.space.native.draw_body(forces.slot, M3World.DRAW_FORCES, false))
