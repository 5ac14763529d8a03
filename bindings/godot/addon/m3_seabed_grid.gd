@tool
class_name M3SeabedGrid
extends M3Grid
## The one grid that a water's [M3Seabed] and [M3Shelter] children make together. For the addon's
## own scripts.

## Along a side.
const _MOST_NODES := 1024
## Along the longer side, when there are only shelters.
const _SHELTER_CELLS := 128

var count := Vector2i.ZERO

var _water: M3Water
var _seabed: M3Seabed
var _shelters := []
var _settings := []


func cover(area: Rect2, cell: float) -> void:
	count = Vector2i((area.size.abs() / cell).ceil()).clampi(1, _MOST_NODES - 1) + Vector2i.ONE
	origin = area.abs().position
	spacing = area.size.abs() / Vector2(count - Vector2i.ONE)


func list_places() -> PackedVector2Array:
	var places := PackedVector2Array()
	for z in count.y:
		for x in count.x:
			places.append(origin + spacing * Vector2(x, z))
	return places


## Looks at the water's children, and signals if they would make another grid.
func gather(water: M3Water) -> void:
	var seabeds := water.get_children().filter(is_instance_of.bind(M3Seabed))
	_water = water
	_seabed = seabeds[0] if seabeds and seabeds[0].heights else null
	_shelters = water.get_children().filter(is_instance_of.bind(M3Shelter))
	var settings := (
		[_seabed.heights, _seabed.nodes.origin, _seabed.nodes.spacing] if _seabed else []
	)
	for shelter: M3Shelter in _shelters:
		settings += [shelter.transform, shelter.size, shelter.wave_scale, shelter.margin]
	if settings != _settings:
		_settings = settings
		emit_changed()


func describe(pose: Transform3D) -> Dictionary:
	if not _seabed and not _shelters:
		return {}
	var nodes := _seabed.nodes if _seabed else _cover_shelters()
	var depths := PackedFloat32Array()
	for height in _seabed.heights if _seabed else PackedFloat32Array():
		depths.append(_water.level - height)
	var factors := PackedFloat32Array()
	factors.resize(nodes.count.x * nodes.count.y if _shelters else 0)
	factors.fill(1.0)
	for shelter: M3Shelter in _shelters:
		shelter.calm(nodes.list_places(), factors)
	return nodes._describe_nodes(pose).merged({depths = depths, shelter = factors})


func _describe_nodes(pose: Transform3D) -> Dictionary:
	return super.describe(pose).merged({count_x = count.x, count_z = count.y})


func _cover_shelters() -> M3SeabedGrid:
	var area: Rect2 = _shelters[0].get_bounds()
	for shelter: M3Shelter in _shelters:
		area = area.merge(shelter.get_bounds())
	var nodes := M3SeabedGrid.new()
	nodes.cover(area, maxf(area.size.x, area.size.y) / _SHELTER_CELLS)
	return nodes
