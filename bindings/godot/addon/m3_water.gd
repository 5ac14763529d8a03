@tool
class_name M3Water
extends M3Node3D
## A pool, a lake or a stream. Its still surface lies in the node's XZ plane, around its origin.

## A body with an [M3FluidForces] came into this water, or began in it.
@warning_ignore("unused_signal")
signal body_entered(body: PhysicsBody3D)
## That body left this water, or the scene.
@warning_ignore("unused_signal")
signal body_exited(body: PhysicsBody3D)

## Width, depth and length. 0 is endless on that axis. The node's scale does not count.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ZERO:
	set(value):
		size = _queued(value)
## 1000 for fresh water and 1025 for the sea.
@export_range(1, 2000, 0.1, "or_greater", "suffix:kg/m³") var density := 1000.0:
	set(value):
		density = _queued(value)
## The current, along the node's own axes.
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var flow := Vector3.ZERO:
	set(value):
		flow = _queued(value)
## Raises the surface over the node and leaves the floor, as a tide or a lock does.
@export_range(-10, 10, 0.001, "or_greater", "or_less", "suffix:m") var level := 0.0:
	set(value):
		level = _queued(value)
## Where waters overlap, a point is in the one with the highest.
@export var priority := 0:
	set(value):
		priority = _queued(value)
## They add up. After changing the array in place, call [method M3Node3D.queue_update].
@export var waves: Array[M3Wave] = []:
	set(value):
		waves = _queued(value)
## From the surface down. They replace the density.
@export var layers: Array[M3WaterLayer] = []:
	set(value):
		layers = _queued(value)
## Currents that add to the flow, each at a depth, from the top down.
@export var flow_profile: Array[M3FlowLevel] = []:
	set(value):
		flow_profile = _queued(value)
## Painted currents.
@export var flow_map: M3FlowMap:
	set(value):
		flow_map = _queued(value)
## The surface of an ocean of your own.
@export var ocean_grid: M3OceanGrid:
	set(value):
		ocean_grid = _queued(value)

@export_group("Wakes")
## Whether bodies and splashes make waves in it, which rock other bodies.
@export var wakes := false:
	set(value):
		wakes = _queued(value)
## The most memory that those waves take. Past it, the faintest go first. A boat takes about 10.
@export_range(16, 262144, 1, "exp", "suffix:kB") var wake_budget := 4096:
	set(value):
		wake_budget = _queued(value)
## They are drawn over 256 cells of this size near the camera, down to three cells long.
@export_range(0.02, 2, 0.01, "or_greater", "suffix:m") var wake_cell_size := 0.25

@export_group("Surface")
## Whether the node draws its surface.
@export var draw_surface := true:
	set(value):
		draw_surface = _queued(value)
## Replaces the addon's look. Start from a copy of m3_ocean.gdshader. Waters cannot share one.
@export var material: ShaderMaterial:
	set(value):
		material = _queued(value)
## Of the surface's mesh, which on an endless water is this fine for 96 cells around the camera.
@export_range(0.05, 8, 0.01, "or_greater", "suffix:m") var cell_size := 0.5:
	set(value):
		cell_size = _queued(value)

var _id := 0
# What a live water cannot change.
var _fixed := []
var _sent_level := 0.0
# The grid that each of the library's setters was last given, unless it has changed since.
var _laid: Dictionary[StringName, M3Grid] = {}
var _seabed := M3SeabedGrid.new()
var _surface := M3WaterSurface.new()


func _init() -> void:
	add_child(_surface, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	if what == NOTIFICATION_CHILD_ORDER_CHANGED:
		queue_update()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not scale.is_equal_approx(Vector3.ONE):
		warnings.append("The scale of a water does not count. Set its size instead.")
	if space and is_inside_tree() and global_basis.y.dot(space.get_gravity()) > 0.0:
		warnings.append("The water is upside down: its Y axis should point against gravity.")
	return warnings


## Two vectors a wave for m3_waves.gdshaderinc, which then measures places from [param origin]
## and time from [param seconds].
func get_shader_waves(origin: Vector3, seconds: float) -> PackedVector4Array:
	apply_changes()
	return space.native.get_shader_waves(_id, origin, seconds) if _id else PackedVector4Array()


## Lets go a hump of water of this height and radius, m, over or under [param point]. A negative
## height makes a hollow. The water must have [member wakes].
func add_splash(point: Vector3, radius: float, height: float) -> void:
	apply_changes()
	if not space.native.add_splash(_id, point, radius, height):
		push_error(space.native.get_error())


func _update() -> bool:
	var all_waves: Array[Dictionary] = []
	if not _collect_waves(all_waves):
		_destroy()
		return false
	var def := _describe_placed()
	var turn: Quaternion = def.rotation
	for wave in all_waves:
		wave.direction = turn * wave.direction
	def.merge({name = str(get_instance_id()), flow = turn * flow, waves = all_waves})
	def.layers = _watch(layers)
	var banks := _describe_banks(turn)
	def.merge(banks, true)
	var fixed := [turn, size, priority, banks]
	def.levels = _watch(flow_profile).map(
		func(flow_level: M3FlowLevel) -> Dictionary:
			return {from = flow_level, velocity = turn * flow_level.velocity}
	)
	if not _id or fixed != _fixed:
		_destroy()
		_fixed = fixed
		_id = space.native.create_water(def)
	if (
		not _id
		or not space.native.update_water(_id, def, 1024 * wake_budget)
		or not _send_waves(def)
	):
		_destroy()
		return false
	space.waters[_id] = self
	_surface.water_id = _id
	_draw_surface(wakes or not all_waves.is_empty())
	_seabed.gather(self)
	return (
		_send_level()
		and _lay(&"set_flow_map", flow_map)
		and _lay(&"set_ocean_grid", ocean_grid)
		and _lay(&"set_seabed", _seabed)
	)


func _send_waves(def: Dictionary) -> bool:
	return _blend_waves(def, 0.0) >= 0


## 1 if they have changed, 0 if not, and -1 if they were refused.
func _blend_waves(def: Dictionary, seconds: float) -> int:
	var outcome := space.native.blend_waves(_id, def, seconds)
	if outcome > 0:
		_surface.is_seabed_stale = true
	return outcome


func _outline() -> PackedVector3Array:
	return M3Gizmo.basin(size) + M3Gizmo.arrow(Vector3.ZERO, flow)


func _send_level() -> bool:
	if level != _sent_level and space.native.raise_level(_id, level - _sent_level):
		_sent_level = level
	return level == _sent_level


func _lay(setter: StringName, grid: M3Grid) -> bool:
	if _laid.has(setter) and _laid[setter] == grid:
		return true
	if grid and not grid.changed.is_connected(_on_grid_changed):
		grid.changed.connect(_on_grid_changed.bind(setter))
	if not space.native.call(setter, _id, grid.describe(global_transform) if grid else {}):
		return false
	_laid[setter] = grid
	if grid == _seabed:
		_surface.is_seabed_stale = true
	return true


func _on_grid_changed(setter: StringName) -> void:
	_laid.erase(setter)
	queue_update()


## What the def needs beyond a box.
func _describe_banks(_turn: Quaternion) -> Dictionary:
	return {}


func _draw_surface(has_waves: bool) -> void:
	_surface.fit(self, has_waves)


## Those that are not null. A change to any of them updates the water.
func _watch(resources: Array) -> Array:
	var present := resources.filter(is_instance_valid)
	for resource: Resource in present:
		if not resource.changed.is_connected(queue_update):
			resource.changed.connect(queue_update)
	return present


## Appends the waves, along the node's own axes. False if the library refused to make them.
func _collect_waves(all_waves: Array[Dictionary]) -> bool:
	for wave: M3Wave in _watch(waves):
		all_waves.append({from = wave, direction = wave.direction})
	return true


func _destroy() -> void:
	if _id:
		space.native.destroy_water(_id)
		space.waters.erase(_id)
		_laid.clear()
		_surface.hide()
		_sent_level = 0.0
		_id = 0
