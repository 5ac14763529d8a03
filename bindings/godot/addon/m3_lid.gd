@tool
class_name M3Lid
extends MeshInstance3D
## An unseen deck over an open boat. It is drawn into the depth buffer after the boat and before the
## water, so that no sea shows inside. For the addon's own scripts.

const _LOOK := preload("m3_lid.tres")
## The lid is this much of the hull, so that it hides none of the sea beside it.
const _FIT := 0.985
## Between looks at the water aboard, s.
const _INTERVAL := 0.25

var _info := {}


func _init() -> void:
	name = "Lid"
	material_override = _LOOK
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	var timer := Timer.new()
	timer.wait_time = _INTERVAL
	timer.autostart = true
	timer.timeout.connect(_check_flooding)
	add_child(timer)


## Gives the body the lid that a hull of this info needs, if any.
static func fit(forces: M3FluidForces, info: Dictionary) -> void:
	var is_open: bool = info and info.open_hollows + info.dried_cockpits + info.capped_holes > 0
	var lid := forces.get_node_or_null(^"Lid") as M3Lid
	if is_open and not lid:
		lid = M3Lid.new()
		forces.add_child(lid, false, INTERNAL_MODE_BACK)
	if lid:
		lid._info = info
		lid.mesh = _make_deck(forces, info) if is_open else null


static func _make_deck(forces: M3FluidForces, info: Dictionary) -> Mesh:
	var corners := forces.space.native.draw_body(forces.slot, M3World.DRAW_FACES, true)
	var keel: Vector3 = (info.lower_bound + info.upper_bound) / 2.0
	keel.y = info.lower_bound.y
	var to_local := forces.transform.affine_inverse()
	var builder := SurfaceTool.new()
	builder.begin(Mesh.PRIMITIVE_TRIANGLES)
	for i in range(0, corners.size(), 3):
		if (corners[i + 1] - corners[i]).cross(corners[i + 2] - corners[i]).normalized().y > 0.3:
			# Godot's front faces are clockwise.
			for corner: int in [i, i + 2, i + 1]:
				builder.add_vertex(to_local * keel.lerp(corners[corner], _FIT))
	return builder.commit()


## The sea shows in a boat that is more than half full.
func _check_flooding() -> void:
	var forces: M3FluidForces = get_parent()
	var report := forces.get_report()
	if not mesh or not report or Engine.is_editor_hint():
		return
	var room: float = _info.hollow_volume
	var aboard: float = _info.volume + room - report.hull_volume if room else 0.0
	for child in forces.get_children():
		if child is M3Compartment and child.open_side:
			room += child.get_capacity()
			aboard += child.water_volume
	visible = aboard <= room / 2.0
