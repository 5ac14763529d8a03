extends Suite
## The surface that the shader draws is the one that bodies feel. This suite needs a renderer.

const PIXELS := 64
const VIEW := 24.0
const BITS := 12
## Heights from -RANGE to RANGE fill the bits, m.
const RANGE := 2.0
## Shows three bits of the height as full or no colour, which no tone curve can change.
const FRAGMENT := """
uniform int first_bit;
void fragment() {
	vec3 point = (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	if (m3_is_dry(point, (rest * turn).xz)) {
		discard;
	}
	float height = point.y;
	int code = int((height / %f + 1.0) * %f) >> first_bit;
	ALBEDO = vec3(0.0);
	ALPHA = 1.0;
	EMISSION = vec3(ivec3(code, code >> 1, code >> 2) & ivec3(1));
}
"""


func test_endless_sea_is_drawn_at_its_sampled_heights() -> void:
	var ocean: M3Ocean = add(M3Ocean.new())
	ocean.space.time = 604800.0
	ocean.cell_size = 0.2
	await _compare(ocean, Vector3(1003.3, 0, -507.7))


func test_turned_pool_is_drawn_at_its_sampled_heights() -> void:
	var pool := add_water()
	pool.size = Vector3(50, 5, 40)
	pool.position = Vector3(3, 0.4, -2)
	pool.rotate_y(0.7)
	pool.waves = [make_wave(1.0, 20.0)]
	pool.cell_size = 0.2
	await _compare(pool, Vector3(1, 0, 1))


func test_river_is_drawn_at_its_sampled_heights() -> void:
	var river := add_river([Vector3(-50, 2, 8), Vector3(0, 0, 0), Vector3(50, -2, 8)])
	river.cell_size = 0.2
	for point: M3RiverPoint in river.get_children():
		point.width = 40.0
	await _compare(river, Vector3.ZERO)


func test_shallows_shelter_and_ripples_are_drawn_at_their_sampled_heights() -> void:
	var ocean: M3Ocean = add(M3Ocean.new())
	# The waves are shorter here, so the mesh must be finer.
	ocean.cell_size = 0.13
	ocean.wakes = true
	var shoal: StaticBody3D = add(StaticBody3D.new())
	shoal.rotation.z = 0.05
	add_shape(shoal, box(Vector3(200, 2, 200)), Vector3(0, -3, 0))
	add(M3Seabed.new(), ocean).size = Vector2(60, 60)
	add(M3Shelter.new(), ocean).position.z = 16.0
	await ticks(3)
	ocean.add_splash(Vector3(2, 0, -1), 1.5, 0.4)
	await ticks(10)
	await _compare(ocean, Vector3.ZERO, 0.01)


func test_no_water_is_drawn_in_a_boat_a_dry_region_or_beyond_a_shore() -> void:
	add_lake(
		[
			Vector2(-11, -11),
			Vector2(11, -11),
			Vector2(11, 5),
			Vector2(5, 5),
			Vector2(5, 11),
			Vector2(-11, 11)
		]
	)
	add(M3DryRegion.new()).position = Vector3(-6, 0, -6)
	add_open_boat(1500.0, -0.25)
	await ticks(3)
	_look_down_on(Vector3.ZERO)
	var drawn := await _draw_heights(get_child(0))
	var places := {
		Vector2(0, 3): true,
		Vector2(8, 3): true,
		Vector2(0, 0): false,
		Vector2(-6, -6): false,
		Vector2(8, 8): false
	}
	for place: Vector2 in places:
		var pixel := Vector2i((place / VIEW + Vector2(0.5, 0.5)) * PIXELS)
		var height := (drawn[pixel.x + PIXELS * pixel.y] / float(1 << BITS - 1) - 1.0) * RANGE
		check((absf(height) < 0.01) == places[place], "water at %s is %s" % [place, places[place]])


func test_view_from_under_the_surface_is_fogged() -> void:
	var water := add_water()
	var camera: Camera3D = add(Camera3D.new())
	var wall: MeshInstance3D = add(MeshInstance3D.new())
	wall.mesh = BoxMesh.new()
	wall.material_override = StandardMaterial3D.new()
	wall.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	wall.transform = Transform3D(Basis.from_scale(Vector3(9, 9, 1)), Vector3(0, -10, -6.5))
	camera.position.y = -10.0
	_show_viewport()
	var colors: Array[Color] = []
	for level: float in [0.0, -30.0]:
		water.level = level
		await get_tree().process_frame
		await RenderingServer.frame_post_draw
		colors.append(get_viewport().get_texture().get_image().get_pixel(PIXELS >> 1, PIXELS >> 1))
	check(colors[0].r < 0.5 * colors[0].b and colors[1].r > 0.9, "white turns blue: %s" % [colors])


func _show_viewport() -> void:
	get_viewport().size = Vector2i(PIXELS, PIXELS)
	get_viewport().render_target_update_mode = SubViewport.UPDATE_ALWAYS


func _look_down_on(middle: Vector3) -> void:
	var camera: Camera3D = add(Camera3D.new())
	camera.set_orthogonal(VIEW, 1.0, 20.0)
	camera.look_at_from_position(middle + Vector3(0, 10, 0), middle, Vector3.FORWARD)
	_show_viewport()


func _compare(water: M3Water, middle: Vector3, tolerance := 0.005) -> void:
	_look_down_on(middle)
	get_tree().paused = true
	await ticks(1)
	var codes := await _draw_heights(water)
	var worst := 0.0
	var heights: Array[float] = []
	for i in codes.size():
		var pixel := Vector2(i % PIXELS, floorf(float(i) / PIXELS)) + Vector2(0.5, 0.5)
		var offset := (pixel / PIXELS - Vector2(0.5, 0.5)) * VIEW
		heights.append(water.space.get_height(middle + Vector3(offset.x, 0, offset.y)))
		worst = maxf(worst, absf(((codes[i] + 0.5) / (1 << BITS - 1) - 1.0) * RANGE - heights[i]))
	get_tree().paused = false
	check(heights.max() - heights.min() > 0.4, "there are waves to see")
	near("largest gap, m", worst, 0.0, tolerance)


## The addon's own shader with another fragment().
func _draw_heights(water: M3Water) -> PackedInt32Array:
	var code: String = load("res://addons/m3_water/m3_ocean.gdshader").code
	water.material = ShaderMaterial.new()
	water.material.shader = Shader.new()
	water.material.shader.code = (
		code.get_slice("void fragment()", 0) + FRAGMENT % [RANGE, 1 << BITS - 1]
	)
	water.update_now()
	var codes := PackedInt32Array()
	codes.resize(PIXELS * PIXELS)
	for first in range(0, BITS, 3):
		water.material.set_shader_parameter("first_bit", first)
		await get_tree().process_frame
		await RenderingServer.frame_post_draw
		var image := get_viewport().get_texture().get_image()
		image.convert(Image.FORMAT_RGB8)
		var bytes := image.get_data()
		for i in codes.size():
			for channel in 3:
				codes[i] |= (bytes[3 * i + channel] >> 7) << first + channel
	return codes
