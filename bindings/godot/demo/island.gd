@tool
extends StaticBody3D
## The land and the seabed: a hill with a beach, carved for the lake and the river beside this node.

const NODES := 113
const CELL := 1.5
const MIDDLE := Vector3(0, 0, -25)
const SUMMIT := Vector2(0, -58)
const SAND := Color(0.8, 0.72, 0.52)
const GRASS := Color(0.27, 0.42, 0.16)

var _noise := FastNoiseLite.new()


func _ready() -> void:
	var grid := PlaneMesh.new()
	grid.size = Vector2.ONE * (NODES - 1) * CELL
	grid.subdivide_width = NODES - 2
	grid.subdivide_depth = NODES - 2
	var arrays := grid.get_mesh_arrays()
	var builder := SurfaceTool.new()
	var heights := PackedFloat32Array()
	builder.begin(Mesh.PRIMITIVE_TRIANGLES)
	for vertex: Vector3 in arrays[Mesh.ARRAY_VERTEX]:
		var height := _height_at(vertex + MIDDLE)
		heights.append(height / CELL)
		builder.set_color(SAND.lerp(GRASS, smoothstep(1.0, 2.0, height)))
		builder.add_vertex(vertex + MIDDLE + Vector3.UP * height)
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		builder.add_index(index)
	builder.generate_normals()
	_add_mesh(builder.commit())
	# A plane mesh runs from +X and +Z, and a height map toward them.
	heights.reverse()
	_add_collider(heights)


func _height_at(point: Vector3) -> float:
	var reach := SUMMIT.distance_to(Vector2(point.x * 0.8, point.z))
	var hill := 9.0 * (1.0 - smoothstep(0.0, 46.0, reach)) - 0.2 * maxf(reach - 40.0, 0.0)
	var height := hill + 1.2 * _noise.get_noise_2d(3.0 * point.x, 3.0 * point.z)
	var lake: Node3D = $"../Lake"
	var from_lake := (point - lake.position).slide(Vector3.UP).length()
	height = lerpf(
		lake.position.y + 0.18 * from_lake * from_lake / 6.0 - 1.0,
		height,
		smoothstep(7.0, 14.0, from_lake)
	)
	var bed := _nearest_on_river(point)
	var from_river := (point - bed).slide(Vector3.UP).length()
	var channel := bed.y - 0.7 + 0.3 * minf(from_river * from_river, 5.0)
	return (
		height
		if from_lake < 5.0
		else lerpf(minf(channel, height + 3.0 * bed.y), height, smoothstep(2.5, 6.0, from_river))
	)


func _nearest_on_river(point: Vector3) -> Vector3:
	var course := $"../River".get_children()
	var nearest := Vector3.ONE * 1e6
	for i in course.size() - 1:
		var found := Geometry3D.get_closest_point_to_segment(
			point, course[i].position, course[i + 1].position
		)
		nearest = found if found.distance_to(point) < nearest.distance_to(point) else nearest
	return nearest


func _add_mesh(mesh: Mesh) -> void:
	var ground := MeshInstance3D.new()
	ground.mesh = mesh
	ground.material_override = StandardMaterial3D.new()
	ground.material_override.vertex_color_use_as_albedo = true
	ground.material_override.vertex_color_is_srgb = true
	add_child(ground)


func _add_collider(heights: PackedFloat32Array) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = HeightMapShape3D.new()
	collider.shape.map_width = NODES
	collider.shape.map_depth = NODES
	collider.shape.map_data = heights
	collider.transform = Transform3D(Basis.from_scale(Vector3.ONE * CELL), MIDDLE)
	add_child(collider)
