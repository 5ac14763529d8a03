@tool
class_name M3BodyLink
extends RefCounted
## Carries one body's state from Godot's physics to the library each tick, and its force back. For
## the addon's own scripts.

## The report tells of a crossing, another water or a refusal, or is the first at this place.
signal news(is_first: bool)

enum Found { NOTHING, AWAKE, ASLEEP }

## Ticks between looks at a body's shapes, and at the water around it while it sleeps.
const _CHECK_INTERVAL := 10
## A body this far from where its velocity would have taken it was teleported, m.
const _TELEPORT := 1.0
## How long a body may rest, awake, before the engine is taken to be unable to sleep it, s.
const _PATIENCE := 1.0
## A force under this share of a body's weight is no force.
const _TOLERANCE := 1e-3
## Bodies this close touch, m.
const _TOUCH := 0.02
## As PhysicsServer3D.BodyAxis bits.
const _ANGULAR_AXES := 0b111000
const _ZERO := Basis(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO)

var slot: int
var has_hull := false
var hull := M3HullSource.new()
var hull_mesh: MeshInstance3D
var cancels_damping := true

var _space: M3Space
var _native: M3World
var _body: PhysicsBody3D
var _rid: RID
var _rigid: RigidBody3D
var _state: PhysicsDirectBodyState3D
var _is_first := true
var _is_dynamic := false
var _can_turn := false
var _last_origin := Vector3.ZERO
var _last_speed := 0.0
var _undamping_force := Vector3.ZERO
var _undamping_torque := Vector3.ZERO
var _is_kept_awake := false
var _was_asleep := false
var _force := Vector3.ZERO
# The instance ids of what touched the body when it fell asleep.
var _loads := []
var _rested := 0.0
# The body's own gravity scale while it is parked, and otherwise NAN.
var _parked_scale := NAN
var _linear_damp: float = ProjectSettings.get_setting("physics/3d/default_linear_damp")
var _angular_damp: float = ProjectSettings.get_setting("physics/3d/default_angular_damp")


func _init(space: M3Space, body: PhysicsBody3D) -> void:
	_space = space
	_native = space.native
	_body = body
	_rid = body.get_rid()
	_rigid = body as RigidBody3D
	slot = _native.create_body()
	_native.set_sleep_threshold(slot, _read_sleep_threshold())
	space.set_link(self, true)


## Leaves the body to the engine, as it was found.
func let_go() -> void:
	_unpark()
	_keep_awake(false)
	wake()
	_forget()


func destroy() -> void:
	let_go()
	_native.destroy_body(slot)
	_space.set_link(self, false)


func watch_hull() -> void:
	hull.watch(_body, hull_mesh if is_instance_valid(hull_mesh) else null)


func wake() -> void:
	if _rigid and not _rigid.freeze and not Engine.is_editor_hint():
		PhysicsServer3D.body_set_state(_rid, PhysicsServer3D.BODY_STATE_SLEEPING, false)


## Gives the library the body's state, unless it has slept since the last tick and is not due for
## a check. Here and below, getters are called by name: that is several times faster than reading
## a property.
func gather(delta: float, tick: int) -> Found:
	var is_due := (tick + slot) % _CHECK_INTERVAL == 0
	# A move by a script reaches the physics server only after this tick, unless it is sent now.
	_body.force_update_transform()
	_state = PhysicsServer3D.body_get_direct_state(_rid)
	if is_due or not has_hull:
		watch_hull()
	if _state == null or not has_hull:
		_native.set_absent(slot)
		_was_asleep = false
		return Found.NOTHING
	_is_dynamic = _rigid != null and not _rigid.is_freeze_enabled()
	var is_asleep := _is_dynamic and _state.is_sleeping()
	if is_asleep and (is_due or not _was_asleep) and _has_lost_load():
		wake()
		is_asleep = false
	if is_due or not (is_asleep and _was_asleep):
		_gather_motion(delta)
	_was_asleep = is_asleep
	if is_asleep and not is_due:
		return Found.NOTHING
	return Found.ASLEEP if is_asleep else Found.AWAKE


func push(force: Vector3, torque: Vector3, can_sleep: bool, delta: float) -> void:
	if not _is_dynamic:
		return
	_force = force
	_keep_awake(not can_sleep)
	_rested = _rested + delta if can_sleep and _rigid.can_sleep else 0.0
	if _rested > _PATIENCE and _park(force, torque):
		return
	_unpark()
	_state.apply_central_force(force + _undamping_force)
	if _can_turn:
		_state.apply_torque(torque + _undamping_torque)


func tell_news() -> void:
	var was_first := _is_first
	_is_first = false
	news.emit(was_first)


func _gather_motion(delta: float) -> void:
	var pose := _state.get_transform() if _is_dynamic else _body.get_global_transform()
	var turn := pose.basis.get_rotation_quaternion()
	var velocity := _state.get_linear_velocity()
	var spin := _state.get_angular_velocity()
	var speed := velocity.length() + spin.length() * _state.get_center_of_mass().length()
	if pose.origin.distance_to(_last_origin) > _TELEPORT + (speed + _last_speed) * delta:
		_forget()
	_last_origin = pose.origin
	_last_speed = speed
	_native.set_motion(slot, pose.origin, turn, M3HullSource.tidy_scale(pose.basis), velocity, spin)
	if _is_dynamic:
		_gather_dynamics(Basis(turn), velocity, spin)
	else:
		_native.set_mass(slot, 0.0, Vector3.ZERO, _ZERO, 0)


func _forget() -> void:
	_native.forget(slot)
	_is_first = true


## Godot wakes nothing when a load is taken from a sleeper, which would then stay too deep.
func _has_lost_load() -> bool:
	var weight := _space.get_gravity() * _rigid.mass * _rigid.gravity_scale
	if (_force + weight).dot(weight) >= -_TOLERANCE * weight.length_squared():
		return false
	var query := PhysicsTestMotionParameters3D.new()
	var result := PhysicsTestMotionResult3D.new()
	query.from = _state.transform
	query.margin = _TOUCH
	query.max_collisions = 32
	query.recovery_as_collision = true
	PhysicsServer3D.body_test_motion(_rid, query, result)
	var touching: Dictionary[int, bool] = {}
	for i in result.get_collision_count():
		touching[result.get_collider_id(i)] = true
	if not _was_asleep:
		_loads = touching.keys()
	return not touching.has_all(_loads)


func _gather_dynamics(turn: Basis, velocity: Vector3, spin: Vector3) -> void:
	var mass := _rigid.get_mass()
	# For each kilogram, which keeps the determinant of a ship's in range.
	var inverse := _state.get_inverse_inertia_tensor() * mass
	# Godot Physics gives zero both for locked rotation and until a body's first step.
	_can_turn = inverse != _ZERO and not _rigid.is_lock_rotation_enabled()
	var inertia: Basis
	var momentum := Vector3.ZERO
	if inverse.determinant() > 0.0:
		var world_inertia := inverse.inverse() * mass
		inertia = turn.transposed() * world_inertia * turn
		momentum = world_inertia * spin
	else:
		# Jolt Physics blanks the rows of locked axes. The hull's own stands in for a moment of 0.
		inertia = Basis.from_scale(_rigid.get_inertia())
	_native.set_mass(slot, mass, _state.get_center_of_mass() * turn, inertia, _read_locks())
	_gather_applied(velocity * mass, momentum)


func _gather_applied(momentum: Vector3, angular_momentum: Vector3) -> void:
	var linear := _state.get_total_linear_damp()
	var angular := _state.get_total_angular_damp()
	_undamping_force = Vector3.ZERO
	_undamping_torque = Vector3.ZERO
	if cancels_damping and _rigid.get_linear_damp_mode() == RigidBody3D.DAMP_MODE_COMBINE:
		_undamping_force = momentum * minf(linear, _linear_damp)
	if cancels_damping and _rigid.get_angular_damp_mode() == RigidBody3D.DAMP_MODE_COMBINE:
		_undamping_torque = angular_momentum * minf(angular, _angular_damp)
	var force := _state.get_constant_force() + _undamping_force - momentum * linear
	var torque := _state.get_constant_torque() + _undamping_torque - angular_momentum * angular
	_native.set_applied(slot, _rigid.get_gravity_scale(), force, torque)


## Jolt Physics has a setting of its own, m/s.
func _read_sleep_threshold() -> float:
	var setting := "physics/3d/sleep_threshold_linear"
	if ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics":
		setting = "physics/jolt_physics_3d/simulation/sleep_velocity_threshold"
	return maxf(ProjectSettings.get_setting(setting, 0.0), 0.0)


func _read_locks() -> int:
	var locks := 0 if _can_turn else _ANGULAR_AXES
	for bit in 6:
		if _body.get_axis_lock(1 << bit):
			locks |= 1 << bit
	return locks


## Godot would sleep a body that drifts slowly, or that is at the top of a swing.
func _keep_awake(keep: bool) -> void:
	if keep != _is_kept_awake:
		_is_kept_awake = keep
		var can_sleep := _rigid.can_sleep and not keep
		PhysicsServer3D.body_set_state(_rid, PhysicsServer3D.BODY_STATE_CAN_SLEEP, can_sleep)


## Jolt Physics restarts a body's sleep timer at every force. So a body at rest is held up through
## the server's gravity scale instead, and then sleeps with all that lies on it.
func _park(force: Vector3, torque: Vector3) -> bool:
	if _parked_scale == _rigid.gravity_scale:
		return true
	var weight := _space.get_gravity() * _rigid.mass
	if weight == Vector3.ZERO:
		return true
	var share := force.dot(weight) / weight.length_squared()
	var error := (force - weight * share).length() + torque.length()
	if error > _TOLERANCE * (weight.length() + force.length()):
		return false
	_parked_scale = _rigid.gravity_scale
	_set_gravity_scale(_parked_scale + share)
	return true


func _unpark() -> void:
	if not is_nan(_parked_scale):
		_parked_scale = NAN
		_set_gravity_scale(_rigid.gravity_scale)


func _set_gravity_scale(scale: float) -> void:
	PhysicsServer3D.body_set_param(_rid, PhysicsServer3D.BODY_PARAM_GRAVITY_SCALE, scale)
