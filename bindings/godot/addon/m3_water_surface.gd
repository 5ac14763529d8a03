@tool
class_name M3WaterSurface
extends MeshInstance3D
## Draws an [M3Water]: a grid that its shader spreads over the water, or around the camera on an
## endless axis. For the addon's own scripts.

const _SHADER := preload("m3_ocean.gdshader")
const _RIPPLES := preload("m3_ripples.tres")
const _FROTH := preload("m3_froth.tres")
## The shader's textures repeat within this distance, m, and their motion within this time, s.
const _TILE := 240.0
## As many as m3_surface.gdshaderinc has room for.
const _MOST_DRY_REGIONS := 8
## Along each side of a lake's mask.
const _MASK_PIXELS := 512
## Along each side of the wake map, and along a row of the seabed's texture.
const _WAKE_NODES := 256
const _SEABED_WIDTH := 2048
## Along an endless axis. m3_surface.gdshaderinc counts on this number.
const _CELLS := 256
## Far enough that the mesh is never culled, m.
const _REACH := 1e5
## The highest wave that culling allows for, m.
const _MAX_CREST := 30.0

var water_id := 0
var is_seabed_stale := false

var _water: M3Water
var _seabed: Texture2D
var _wake_map := ImageTexture.new()
var _size := Vector2.ZERO
var _grid := PlaneMesh.new()
var _own_material := ShaderMaterial.new()
var _middle := Vector2.ZERO
var _polygon := PackedVector2Array()
var _mask: Texture2D
var _underwater := M3Underwater.new()


func _init() -> void:
	_own_material.shader = _SHADER
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	# After whatever moves the camera.
	process_priority = 1000
	process_mode = PROCESS_MODE_ALWAYS
	mesh = _grid
	add_child(_underwater)
	hide()


func _process(_delta: float) -> void:
	if not _water or not is_visible_in_tree():
		return
	_water.apply_changes()
	var camera := get_viewport().get_camera_3d() if not Engine.is_editor_hint() else null
	position = _find_middle(camera) + Vector3(_middle.x, _water.level, _middle.y)
	var seconds := _water.space.get_render_time()
	var waves := _water.get_shader_waves(global_position, seconds)
	var dry := _find_dry_regions(camera.global_position if camera else global_position)
	_underwater.follow(camera, _water, material_override)
	var uniforms := {
		m3_waves = waves,
		m3_wave_count = waves.size() >> 1,
		m3_size = _size,
		m3_cell = _water.cell_size,
		m3_time = fposmod(seconds, _TILE),
		m3_tile_origin = Vector2(position.x, position.z).posmod(_TILE),
		m3_flow = Vector2(_water.flow.x, _water.flow.z),
		m3_dry_regions = dry,
		m3_dry_rows = dry.size(),
		m3_mask = _mask.get_rid() if _mask else RID(),
		m3_ripples = _RIPPLES.get_rid(),
		m3_froth = _FROTH.get_rid(),
	}
	uniforms.merge(_describe_flow_map(_water.flow_map))
	uniforms.merge(_describe_seabed_and_wakes(camera))
	# Through the server, so that these are not saved with the material.
	for uniform: StringName in uniforms:
		RenderingServer.material_set_param(material_override.get_rid(), uniform, uniforms[uniform])


func fit(water: M3Water, has_waves: bool, size := Vector2(water.size.x, water.size.z)) -> void:
	_dress(water, size)
	var across := _count_cells(size.x, has_waves) - 1
	var along := _count_cells(size.y, has_waves) - 1
	if Vector2i(across, along) != Vector2i(_grid.subdivide_width, _grid.subdivide_depth):
		_grid.subdivide_width = across
		_grid.subdivide_depth = along
	var half := Vector3(_half(size.x), 0.0, _half(size.y))
	custom_aabb = AABB(-half, 2.0 * half).grow(_MAX_CREST)


## A grid over the polygon's bounds, with a mask that the shader cuts it by.
func fit_polygon(water: M3Water, polygon: PackedVector2Array, has_waves: bool) -> void:
	var bounds := Rect2(polygon[0], Vector2.ZERO)
	for corner in polygon:
		bounds = bounds.expand(corner)
	_middle = bounds.get_center()
	fit(water, has_waves, bounds.size)
	if polygon == _polygon:
		return
	_polygon = polygon
	var pixels := (
		Transform2D(0.0, bounds.size / _MASK_PIXELS, 0.0, bounds.position).affine_inverse()
		* polygon
	)
	var image := Image.create_empty(_MASK_PIXELS, _MASK_PIXELS, false, Image.FORMAT_R8)
	for row in _MASK_PIXELS:
		var line := PackedVector2Array(
			[Vector2(-1, row + 0.5), Vector2(_MASK_PIXELS + 1, row + 0.5)]
		)
		for span in Geometry2D.intersect_polyline_with_polygon(line, pixels):
			var start := floori(minf(span[0].x, span[-1].x))
			image.fill_rect(
				Rect2i(start, row, ceili(maxf(span[0].x, span[-1].x)) - start, 1), Color.RED
			)
	_mask = ImageTexture.create_from_image(image)


## Joins each line across a river to the next. The shader finds the flow at each in UV2.
func fit_ribbon(
	water: M3Water, sections: Array[PackedVector3Array], flows: PackedVector2Array
) -> void:
	# The shader leaves a grid of this size as it is.
	_dress(water, Vector2(2, 2))
	var builder := SurfaceTool.new()
	builder.begin(Mesh.PRIMITIVE_TRIANGLES)
	for i in sections.size() - 1:
		for j in sections[i].size() - 1:
			var near := sections[i]
			var far := sections[i + 1]
			for corner: Vector3 in [near[j], far[j], far[j + 1], near[j], far[j + 1], near[j + 1]]:
				builder.set_uv2(flows[i])
				builder.add_vertex(corner)
	builder.generate_normals()
	mesh = builder.commit()
	custom_aabb = mesh.get_aabb().grow(_MAX_CREST)


func _dress(water: M3Water, size: Vector2) -> void:
	_water = water
	_size = size
	visible = water.draw_surface
	material_override = water.material if water.material else _own_material
	if material_override.render_priority == 0:
		# Before other transparent things, which its refraction would wipe out.
		RenderingServer.material_set_render_priority(material_override.get_rid(), -1)


func _describe_seabed_and_wakes(camera: Camera3D) -> Dictionary:
	var native := _water.space.native
	if is_seabed_stale:
		is_seabed_stale = false
		var texels := native.get_shader_seabed(water_id)
		_seabed = (
			ImageTexture.create_from_image(_make_image(texels, _SEABED_WIDTH)) if texels else null
		)
	var cell := _water.wake_cell_size
	var middle := _middle
	if (
		_water is not M3River
		and _size.x
		and _size.y
		and maxf(_size.x, _size.y) < 0.9 * _WAKE_NODES * cell
	):
		cell = maxf(_size.x, _size.y) / (0.9 * _WAKE_NODES)
	elif camera:
		# Ahead of the camera, and in whole cells so that the wakes do not swim.
		var ahead := _water.to_local(camera.to_global(Vector3.FORWARD * 0.3 * _WAKE_NODES * cell))
		middle = Vector2(ahead.x, ahead.z).snappedf(cell)
	var corner := _water.to_global(
		Vector3(middle.x, 0, middle.y) - Vector3(1, 0, 1) * cell * _WAKE_NODES / 2.0
	)
	var wakes := native.get_wake_map(water_id, corner, _WAKE_NODES, cell)
	if wakes and _wake_map.get_width() == _WAKE_NODES:
		_wake_map.update(_make_image(wakes, _WAKE_NODES))
	elif wakes:
		_wake_map.set_image(_make_image(wakes, _WAKE_NODES))
	return {
		m3_water =
		native.get_shader_water(
			water_id, global_position, corner, _WAKE_NODES if wakes else 0, cell
		),
		m3_seabed = _seabed.get_rid() if _seabed else RID(),
		m3_wakes = _wake_map.get_rid() if wakes else RID(),
	}


func _make_image(texels: PackedByteArray, width: int) -> Image:
	var rows := roundi(texels.size() / (16.0 * width))
	return Image.create_from_data(width, rows, false, Image.FORMAT_RGBAF, texels)


func _describe_flow_map(map: M3FlowMap) -> Dictionary:
	if not map or not map.texture:
		return {m3_flow_speed = 0.0}
	var size := map.texture.get_size() * map.spacing
	var corner := map.origin - map.spacing / 2.0 - Vector2(position.x, position.z)
	var area := Vector4(corner.x, corner.y, size.x, size.y)
	return {
		m3_flow_map = map.texture.get_rid(),
		m3_flow_area = area,
		m3_flow_speed = map.speed,
		m3_flow_tiles = map.tiling
	}


## For those nearest to the eye, the rows of a transform that makes each a unit cube.
func _find_dry_regions(eye: Vector3) -> PackedVector4Array:
	var regions := _water.space.dry_regions.duplicate()
	regions.sort_custom(
		func(a: Node3D, b: Node3D) -> bool:
			return eye.distance_to(a.global_position) < eye.distance_to(b.global_position)
	)
	var rows := PackedVector4Array()
	for region: M3DryRegion in regions.slice(0, _MOST_DRY_REGIONS):
		var pose := region.get_global_transform_interpolated().orthonormalized()
		for axis in 3:
			var row := pose.basis[axis] / region.size[axis]
			rows.append(Vector4(row.x, row.y, row.z, -row.dot(pose.origin)))
	return rows


func _count_cells(side: float, has_waves: bool) -> int:
	if side == 0.0:
		return _CELLS
	return clampi(ceili(side / _water.cell_size), 1, 2 * _CELLS) if has_waves else 1


func _half(side: float) -> float:
	return side / 2.0 if side > 0.0 else _REACH


## Under the camera, in whole cells so that the vertices do not slide over the waves.
func _find_middle(camera: Camera3D) -> Vector3:
	if not camera:
		return Vector3.ZERO
	var under := _water.to_local(camera.global_position).snappedf(_water.cell_size)
	return under * Vector3(_size.x == 0.0, 0.0, _size.y == 0.0)
