@tool
class_name M3Space
extends RefCounted
## The water and air of one [World3D]. It answers queries, and works out the forces on all the
## bodies in one call each physics tick. It lives as long as a node or a script holds it.

## A step is about to be computed. For the addon's own scripts.
signal stepping(delta: float)
## A body has come or gone. For the addon's own scripts.
signal bodies_changed

## The shortest step that the library takes, s.
const _MIN_STEP := 1e-4

static var _spaces: Dictionary[int, WeakRef] = {}

## The clock of the waves and gusts, s. It starts again when a scene replaces the last water, unless
## you have set it to agree with a server or a saved game.
var time := 0.0:
	get:
		return _time
	set(value):
		if _accepted(native.set_time(value)):
			_time = value
			_is_clock_set = true
## kg/m³.
var air_density := 1.225:
	set(value):
		if _accepted(native.set_air_density(value)):
			air_density = value
## The library's world. For the addon's own scripts.
var native := M3World.new()

# These are for the addon's own scripts too.
var physics: M3Physics
var is_starting := not Engine.is_editor_hint()
var hulls: Dictionary[String, M3Hull] = {}
var pending: Dictionary[M3Node3D, bool] = {}
var media: Dictionary[M3Node3D, bool] = {}
var waters: Dictionary[int, M3Water] = {}
var bodies: Dictionary[int, M3FluidForces] = {}
var dry_regions: Array[M3DryRegion] = []

var _key: int
var _tree: SceneTree
var _gravity := Vector3.INF
var _time := 0.0
var _is_clock_set := false
var _had_water := false
var _step := 0.0


## The space that [param node] is in. The node must be in the scene tree.
static func of(node: Node) -> M3Space:
	return of_world(node.get_viewport().find_world_3d(), node.get_tree())


## That of a [World3D] or a [World2D]. For the addon's own scripts.
static func of_world(world: Resource, tree: SceneTree) -> M3Space:
	var key := world.get_instance_id()
	var space: M3Space = _spaces[key].get_ref() if _spaces.has(key) else null
	if space == null:
		space = M3Space.new(world, tree)
		_spaces[key] = weakref(space)
	return space


func _init(world: Resource, tree: SceneTree) -> void:
	_key = world.get_instance_id()
	_tree = tree
	physics = M3Physics.new(world)
	_accepted(physics.introduce(native))
	_read_gravity()
	# Deferred, the tick follows every _physics_process and still precedes the engine's step.
	tree.physics_frame.connect(_tick, CONNECT_DEFERRED)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_spaces.erase(_key)


## The water over or under [param point], or an empty dictionary. Its keys are [code]water[/code],
## [code]submerged[/code], [code]depth[/code] (negative above the surface), [code]normal[/code],
## [code]velocity[/code] and [code]density[/code].
func sample_water(point: Vector3) -> Dictionary:
	return sample_water_at(point, _time)


## The same at any moment of the clock, past or to come.
func sample_water_at(point: Vector3, seconds: float) -> Dictionary:
	apply_changes()
	return with_water_node(native.sample_water(point, seconds))


## The height of the surface over or under [param point], or NAN if there is no water there.
func get_height(point: Vector3) -> float:
	return point.y + sample_water(point).get("depth", NAN)


## The depths of many points in one call: negative above the surface, and NAN with no water.
func get_depths(points: PackedVector3Array) -> PackedFloat32Array:
	apply_changes()
	return native.sample_depths(points)


## The sum of the winds at [param point], m/s.
func get_wind(point: Vector3) -> Vector3:
	apply_changes()
	return native.sample_wind(point)


## Where a ray first passes through a surface, or an empty dictionary. Its keys are
## [code]water[/code], [code]position[/code], [code]normal[/code], [code]velocity[/code] and
## [code]from_below[/code].
func intersect_ray(from: Vector3, to: Vector3) -> Dictionary:
	apply_changes()
	return with_water_node(native.cast_ray(from, to - from))


## The default gravity of the world, m/s².
func get_gravity() -> Vector3:
	return _gravity


## The moment that bodies are drawn at, which trails [member time] under physics interpolation.
func get_render_time() -> float:
	if _tree.physics_interpolation:
		return _time - _step * (1.0 - Engine.get_physics_interpolation_fraction())
	return _time


## A water that has never been here enters. For the addon's own scripts.
func greet_water() -> void:
	if _had_water and not media.keys().any(func(node: Node) -> bool: return node is M3Water):
		is_starting = not Engine.is_editor_hint()
		_time = _time if _is_clock_set else 0.0
		native.set_time(_time)
	_had_water = true


func apply_changes() -> void:
	if pending:
		for node: M3Node3D in pending.keys():
			node.apply_changes()


func with_water_node(answer: Dictionary) -> Dictionary:
	if answer:
		answer.water = waters.get(answer.water)
	return answer


func _accepted(ok: bool) -> bool:
	if not ok:
		push_error(native.get_error())
	return ok


func _read_gravity() -> void:
	var gravity := physics.get_gravity()
	if gravity != _gravity:
		_gravity = gravity
		native.set_gravity(_gravity)
		for medium in media:
			medium.queue_update()


func _tick() -> void:
	var delta := _tree.root.get_physics_process_delta_time()
	var is_due := delta >= _MIN_STEP and not Engine.is_editor_hint() and physics.has_stepped()
	_step = delta if is_due else 0.0
	_time += _step
	native.set_time(_time)
	_read_gravity()
	for medium in media:
		medium.force_update_transform()
	apply_changes()
	if is_due:
		is_starting = false
		stepping.emit(delta)
	var news := native.step(_step)
	# Found first, since what handles a signal may free any node, and another may take its slot.
	var nodes := []
	for i in range(0, news.size(), 2):
		nodes.append(bodies[news[i]])
	for i in nodes.size():
		if is_instance_valid(nodes[i]):
			nodes[i].take_news(news[2 * i + 1])
