@tool
class_name M3Underwater
extends MeshInstance3D
## Fogs the part of the view that is under a water's surface. For the addon's own scripts.

const _SHADER := preload("m3_underwater.gdshader")
## What the fog takes from the surface's material.
const _SHARED: Array[StringName] = [&"deep_color", &"crest_color", &"opacity", &"absorption"]


func _init() -> void:
	mesh = QuadMesh.new()
	material_override = ShaderMaterial.new()
	material_override.shader = _SHADER
	material_override.render_priority = -3
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	ignore_occlusion_culling = true
	custom_aabb = AABB(Vector3.ONE * -1e5, Vector3.ONE * 2e5)
	hide()


func follow(camera: Camera3D, water: M3Water, look: ShaderMaterial) -> void:
	var eye := camera.global_position if camera else Vector3.ZERO
	var sample := water.space.sample_water_at(eye, water.space.get_render_time()) if camera else {}
	# The near plane is so small that the surface crosses it as a plane.
	visible = (
		sample.get("water") == water
		and (sample.submerged or (sample.depth <= 0.0 and sample.depth > -2.0 * camera.near))
	)
	if visible:
		var normal: Vector3 = sample.normal
		var plane := Vector4(
			normal.x, normal.y, normal.z, sample.depth * normal.dot(water.global_basis.y)
		)
		material_override.set_shader_parameter(&"surface", plane)
		for uniform in _SHARED:
			material_override.set_shader_parameter(uniform, look.get_shader_parameter(uniform))
