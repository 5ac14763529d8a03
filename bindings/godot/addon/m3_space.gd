@tool
class_name M3Space
extends RefCounted
## The water and air of one [World3D]. It answers queries, and works out the forces on all the
## bodies in one call each physics tick. It lives as long as a node or a script holds it.

## The shortest step that the library takes, s.
const _MIN_STEP := 1e-4

static var _spaces: Dictionary[int, WeakRef] = {}

## The clock of the waves and gusts, s. Set it to agree with a server or a saved game.
var time := 0.0:
	set(value):
		if _accepted(native.set_time(value)):
			time = value
## kg/m³.
var air_density := 1.225:
	set(value):
		if _accepted(native.set_air_density(value)):
			air_density = value
## The library's world. For the addon's own scripts.
var native := M3World.new()

var _world: World3D
var _tree: SceneTree
var _gravity := Vector3.INF
var _step := 0.0
var _pending: Dictionary[M3Node3D, bool] = {}
var _media: Dictionary[M3Node3D, bool] = {}
var _waters: Dictionary[int, M3Water] = {}
var _links: Dictionary[M3BodyLink, bool] = {}


## The space that [param node] is in. The node must be in the scene tree.
static func of(node: Node) -> M3Space:
	var world := node.get_viewport().find_world_3d()
	var key := world.get_instance_id()
	var space: M3Space = _spaces[key].get_ref() if _spaces.has(key) else null
	if space == null:
		space = M3Space.new(world, node.get_tree())
		_spaces[key] = weakref(space)
	return space


func _init(world: World3D, tree: SceneTree) -> void:
	_world = world
	_tree = tree
	_read_gravity()
	# Deferred, the tick follows every _physics_process and still precedes the engine's step.
	tree.physics_frame.connect(_tick, CONNECT_DEFERRED)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_spaces.erase(_world.get_instance_id())


## The water over or under [param point], or an empty dictionary. Its keys are [code]water[/code],
## [code]submerged[/code], [code]depth[/code] (negative above the surface), [code]normal[/code],
## [code]velocity[/code] and [code]density[/code].
func sample_water(point: Vector3) -> Dictionary:
	_apply_changes()
	return with_water_node(native.sample_water(point))


## The height of the surface over or under [param point], or NAN if there is no water there.
func get_height(point: Vector3) -> float:
	return point.y + sample_water(point).get("depth", NAN)


## The depths of many points in one call: negative above the surface, and NAN with no water.
func get_depths(points: PackedVector3Array) -> PackedFloat32Array:
	_apply_changes()
	return native.sample_depths(points)


## The sum of the winds at [param point], m/s.
func get_wind(point: Vector3) -> Vector3:
	_apply_changes()
	return native.sample_wind(point)


## Where a ray first passes through a surface, or an empty dictionary. Its keys are
## [code]water[/code], [code]position[/code], [code]normal[/code], [code]velocity[/code] and
## [code]from_below[/code].
func intersect_ray(from: Vector3, to: Vector3) -> Dictionary:
	_apply_changes()
	return with_water_node(native.cast_ray(from, to - from))


## The default gravity of the world, m/s².
func get_gravity() -> Vector3:
	return _gravity


## The moment that bodies are drawn at, which trails [member time] under physics interpolation.
func get_render_time() -> float:
	if _tree.physics_interpolation:
		return time - _step * (1.0 - Engine.get_physics_interpolation_fraction())
	return time


# The addon's nodes keep their places in the space through the next five.
func set_pending(node: M3Node3D, pending: bool) -> void:
	_set_member(_pending, node, pending)


func set_medium(node: M3Node3D, present: bool) -> void:
	_set_member(_media, node, present)


func set_link(link: M3BodyLink, present: bool) -> void:
	_set_member(_links, link, present)


func set_water(id: int, water: M3Water) -> void:
	if water:
		_waters[id] = water
	else:
		_waters.erase(id)


func with_water_node(answer: Dictionary) -> Dictionary:
	if answer:
		answer.water = _waters.get(answer.water)
	return answer


func _set_member(members: Dictionary, key: Object, present: bool) -> void:
	if present:
		members[key] = true
	else:
		members.erase(key)


func _accepted(ok: bool) -> bool:
	if not ok:
		push_error(native.get_error())
	return ok


func _read_gravity() -> void:
	var space := _world.space
	var strength: float = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	var down: Vector3 = PhysicsServer3D.area_get_param(
		space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR
	)
	if down * strength != _gravity:
		_gravity = down * strength
		native.set_gravity(_gravity)
		for medium in _media:
			medium.queue_update()


func _apply_changes() -> void:
	if _pending:
		for node: M3Node3D in _pending.keys():
			node.update_now()


func _tick() -> void:
	var delta := _tree.root.get_physics_process_delta_time()
	if _tree.paused or delta < _MIN_STEP:
		return
	_step = delta
	_read_gravity()
	for medium in _media:
		medium.force_update_transform()
	if Engine.is_editor_hint():
		for link in _links:
			link.watch_hull()
		_apply_changes()
		return
	time += delta
	var awake: Array[M3BodyLink] = []
	var asleep: Array[M3BodyLink] = []
	_apply_changes()
	_gather(awake, asleep)
	native.place_boats()
	_wake_disturbed(asleep, awake)
	_push(awake)


func _gather(awake: Array[M3BodyLink], asleep: Array[M3BodyLink]) -> void:
	var tick := Engine.get_physics_frames()
	for link in _links:
		match link.gather(_step, tick):
			M3BodyLink.Found.AWAKE:
				awake.append(link)
			M3BodyLink.Found.ASLEEP:
				asleep.append(link)


func _wake_disturbed(asleep: Array[M3BodyLink], awake: Array[M3BodyLink]) -> void:
	var disturbed := native.find_disturbed(_slots_of(asleep))
	for i in disturbed.size():
		if disturbed[i]:
			asleep[i].wake()
			awake.append(asleep[i])


func _push(awake: Array[M3BodyLink]) -> void:
	var slots := _slots_of(awake)
	var flags := native.compute(slots, _step)
	var loads := native.get_loads(slots)
	for i in flags.size():
		awake[i].push(loads[2 * i], loads[2 * i + 1], flags[i] & M3World.FLAG_CAN_SLEEP, _step)
	# Last, since what handles a signal may free any node.
	for i in flags.size():
		if flags[i] & M3World.FLAG_NEWS and _links.has(awake[i]):
			awake[i].tell_news()


func _slots_of(links: Array[M3BodyLink]) -> PackedInt32Array:
	var slots := PackedInt32Array()
	for link in links:
		slots.append(link.slot)
	return slots
