@tool
class_name M3Floater
extends RefCounted
## Keeps the library's floater for an [M3FluidForces] up to date: its hull, its settings and the
## water aboard. For the addon's own scripts.

var has_hull := false
var source := M3HullSource.new()
## Of a shape that does not float the body.
var warning := ""
## Over the body's origin, if a loading was proposed.
var waterline := NAN

var _forces: M3FluidForces
var _native: M3World
# The newest, and the one that the library has been given.
var _hull: M3Hull
var _sent: M3Hull
var _is_stale := true
var _rooms: Array[M3Compartment] = []


func _init(forces: M3FluidForces) -> void:
	_forces = forces
	source.changed.connect(mark_stale)


func mark_stale() -> void:
	_is_stale = true
	_forces.queue_update()


## Whether there is more to send at the next tick.
func is_waiting() -> bool:
	return _is_stale or _sent != _hull


func finish_building() -> void:
	if _hull:
		_hull.wait(true)


## While a hull is being built the last one serves, or else a convex stand-in. False on a refusal.
func send(def: Dictionary) -> bool:
	_native = _forces.space.native
	_watch_body()
	def.up = Vector3.DOWN if _forces.is_2d else Vector3.UP
	if _is_stale and _hull == _sent:
		_is_stale = false
		_sent = null
		_hull = M3Hull.find(_describe_hull(def.up), _forces.baked_hull, _forces.space.hulls)
	if not _hull.wait(_forces.space.is_starting):
		if not has_hull:
			_send_stand_in(def)
		return true
	_seat([])
	if has_hull and _sent == _hull and not _hull.is_empty():
		has_hull = _native.set_forces(_forces.slot, def)
		return has_hull and _seat(def.compartment_nodes)
	_sent = _hull
	if _hull.is_empty() and not (_forces.model == M3FluidForces.Model.PROBES and def.probes):
		has_hull = false
		return true
	has_hull = _native.set_hull(_forces.slot, def.merged(_hull.describe()))
	return has_hull and _seat(def.compartment_nodes) and _fit_out()


func release() -> void:
	_seat([])
	has_hull = false
	M3Lid.fit(_forces, {})


## The hull, its fittings and any waterline, in the body's frame.
func outline() -> PackedVector3Array:
	if not has_hull:
		return []
	var lines := _native.draw_body(_forces.slot, M3World.DRAW_RIG, true)
	if not is_nan(waterline):
		var info := _native.get_hull_info(_forces.slot)
		var middle: Vector3 = (info.upper_bound + info.lower_bound) / 2.0
		var plane := M3Gizmo.box((info.upper_bound - info.lower_bound) * Vector3(1.2, 1e-4, 1.1))
		lines += Transform3D(Basis(), Vector3(middle.x, waterline, middle.z)) * plane
	return lines


func _watch_body() -> void:
	var mesh := _forces.hull_mesh if is_instance_valid(_forces.hull_mesh) else null
	var mesh_id := mesh.get_instance_id() if mesh else 0
	var region := M3DryRegion.find_carried(_forces.space, _forces.physics_body)
	source.read(_forces.physics_body, mesh, _forces.sheet_meshes)
	_native.watch_body(_forces.slot, mesh_id, _forces.cancel_default_damp, region)


func _describe_hull(up: Vector3) -> Dictionary:
	var is_vessel := _forces.model == M3FluidForces.Model.VESSEL
	return {
		parts = source.make_parts(),
		max_triangles = _forces.max_triangles,
		dry_cockpit = _forces.dry_cockpit,
		up = up,
		settings = {model = _forces.model if is_vessel else M3FluidForces.Model.SURFACE},
	}


func _send_stand_in(def: Dictionary) -> void:
	def.merge({parts = [_hull.make_stand_in()], compartments = [], openings = [], pumps = []}, true)
	def.settings = {from = _forces, model = M3FluidForces.Model.SURFACE}
	has_hull = _native.set_hull(_forces.slot, def)
	if has_hull:
		_apply_loading()


## All that follows from a new hull.
func _fit_out() -> bool:
	var info := _native.get_hull_info(_forces.slot)
	_warn(info)
	M3Lid.fit(_forces, info)
	if Engine.is_editor_hint():
		_forces.baked_hull = _hull if _hull.bytes else null
	var given := _forces.hydrodynamics if _forces.model == M3FluidForces.Model.VESSEL else null
	if given and not _native.set_hydrodynamics(_forces.slot, given.pack()):
		return false
	return _apply_loading()


func _warn(info: Dictionary) -> void:
	var reason := _hull.warning
	if source.unknown:
		reason = "a %s has no volume" % source.unknown[0]
	elif info.flat_parts:
		reason = "it is flat, so it only drags"
	var last := warning
	warning = "One of the body's shapes does not float it: %s." % reason if reason else ""
	if warning and warning != last and not Engine.is_editor_hint():
		push_warning("%s: %s" % [_forces.get_path(), warning])


func _apply_loading() -> bool:
	var body := _forces.physics_body as RigidBody3D
	waterline = NAN
	if not body or _forces.loading == M3FluidForces.Loading.AS_SET:
		return true
	var keeps_mass := _forces.loading == M3FluidForces.Loading.BALANCED
	var proposal := _native.propose_loading(_forces.slot, body.mass if keeps_mass else 0.0)
	if proposal:
		waterline = proposal.waterline
		body.mass = proposal.mass
		body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
		body.center_of_mass = proposal.center
		body.inertia = Vector3(proposal.inertia.x.x, proposal.inertia.y.y, proposal.inertia.z.z)
	return not proposal.is_empty()


## Gives the water aboard back to the compartments that it was in, and takes that of these.
func _seat(rooms: Array) -> bool:
	for room: M3Compartment in _rooms.filter(is_instance_valid):
		room.attach(null, 0)
	_rooms.assign(rooms)
	var volumes := _rooms.map(func(room: M3Compartment) -> float: return room.water_volume)
	if rooms and not _native.set_flood_volumes(_forces.slot, volumes):
		return false
	for i in _rooms.size():
		_rooms[i].attach(_forces, i)
	return true
