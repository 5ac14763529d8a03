@tool
class_name M3Physics
extends RefCounted
## What an [M3Space] asks of Godot's 2D or 3D physics. For the addon's own scripts.

## The project setting for how many pixels of a 2D world make a metre.
const PIXELS_SETTING := "m3_water/2d/pixels_per_meter"
## How far beyond a body the loads that lie on it or hang from it are looked for, m.
const _LOAD_REACH := 4.0

## In a metre; 0 for 3D.
var pixels := 0.0

var _world: Resource
var _server: Object = PhysicsServer3D
var _sentinel: RID
# Made ahead, since a server on its own thread gets a new shape too late for a query.
var _ball: Resource = SphereShape3D.new()
var _query: RefCounted = PhysicsShapeQueryParameters3D.new()


func _init(world: Resource) -> void:
	_world = world
	if world is World2D:
		_server = PhysicsServer2D
		_ball = CircleShape2D.new()
		_query = PhysicsShapeQueryParameters2D.new()
		pixels = get_pixels()
	_query.shape = _ball


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _sentinel:
		_server.free_rid(_sentinel)


## At the default, Godot's 980 pixels a second squared are the Earth's gravity.
static func get_pixels() -> float:
	return ProjectSettings.get_setting(PIXELS_SETTING, 100.0)


static func is_jolt() -> bool:
	return ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"


## Tells the native class which server to use, and the project's settings for it.
func introduce(native: M3World) -> bool:
	var section := "physics/2d/" if pixels else "physics/3d/"
	var sleep := section + "sleep_threshold_linear"
	if is_jolt() and not pixels:
		sleep = "physics/jolt_physics_3d/simulation/sleep_velocity_threshold"
	return native.set_server(
		pixels,
		ProjectSettings.get_setting(section + "default_linear_damp"),
		ProjectSettings.get_setting(section + "default_angular_damp"),
		maxf(ProjectSettings.get_setting(sleep, 0.0), 0.0) / (pixels if pixels else 1.0)
	)


## m/s².
func get_gravity() -> Vector3:
	var down: Variant = _server.area_get_param(_world.space, _server.AREA_PARAM_GRAVITY_VECTOR)
	var strength: float = _server.area_get_param(_world.space, _server.AREA_PARAM_GRAVITY)
	return Vector3(down.x, down.y, 0.0) * strength / pixels if pixels else down * strength


## Whether the engine has taken a step since this last said so. A server can stand still while the
## tree runs, or run while it is paused, and does not tell. So a body with no shape is set moving,
## and a step stops it.
func has_stepped() -> bool:
	if not _sentinel:
		_sentinel = _server.body_create()
		_server.body_set_param(_sentinel, _server.BODY_PARAM_GRAVITY_SCALE, 0.0)
		_server.body_set_param(_sentinel, _server.BODY_PARAM_LINEAR_DAMP, 1e9)
		_server.body_set_space(_sentinel, _world.space)
	if _server.body_get_state(_sentinel, _server.BODY_STATE_LINEAR_VELOCITY):
		return false
	var velocity: Variant = Vector2.ONE as Variant if pixels else Vector3.ONE as Variant
	_server.body_set_state(_sentinel, _server.BODY_STATE_LINEAR_VELOCITY, velocity)
	return true


## A hash of the bodies around one of this radius, m, among which is its load.
func hash_loads(body: Node, radius: float) -> int:
	var size := (radius + _LOAD_REACH) * (pixels if pixels else 1.0) / float(_ball.radius)
	var pose: Variant = body.global_transform.orthonormalized()
	_query.transform = pose.scaled_local(
		Vector2.ONE * size as Variant if pixels else Vector3.ONE * size as Variant
	)
	_query.exclude = [body.get_rid()] as Array[RID]
	var key := 0
	for hit: Dictionary in _world.direct_space_state.intersect_shape(_query, 256):
		if hit.collider and hit.collider.get("mass"):
			key += hash([hit.rid, hit.collider.mass])
	return key
