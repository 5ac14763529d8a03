@tool
class_name M3FluidForces
extends M3Node3D
## Makes water and air act on its parent [RigidBody3D] or [PhysicalBone3D]. A frozen body, or
## another kind of [PhysicsBody3D], gets the signals and the report and no force.
##
## Give it [M3LiftSurface], [M3Thruster] and [M3Probe] children for keels, motors and floats,
## and [M3Compartment], [M3Opening] and [M3Pump] children to let it flood.

## Some of the body is now under water. A body that starts there says so at a speed of 0.
signal entered_water(water: M3Water, point: Vector3, speed: float)
## All of it is out. [param water] is null if that was freed.
signal exited_water(water: M3Water, point: Vector3, speed: float)

enum Model {
	SURFACE,  ## Pressure and drag on each wet face of the hull.
	PROBES,  ## From the [M3Probe] children, or else from a grid of points over the hull.
	VESSEL = 3,  ## For a boat or a ship: the resistance, lift, added mass and damping of its hull.
}

enum Loading {
	AS_SET,  ## The body keeps its own mass, centre of mass and inertia.
	BALANCED,  ## It keeps its mass, and gets a centre and an inertia that float it level and stable.
	PROPOSED,  ## It gets a mass too, at which it floats with ample freeboard.
}

const _MASS_CLASSES: Array[String] = ["RigidBody3D", "PhysicalBone3D", "RigidBody2D"]

## Turns the node off without removing it.
@export var enabled := true:
	set(value):
		enabled = value
		queue_update()
## How the forces are worked out.
@export var model := Model.SURFACE:
	set(value):
		model = value
		_queue_hull()
## Above 0, this share of the hull floats under, whatever the body's mass; above 1 it sinks.
## At 0, mass and volume decide.
@export_range(0, 2, 0.001, "or_greater") var relative_density := 0.0:
	set(value):
		relative_density = value
		queue_update()
## What is set on the [RigidBody3D] whenever its hull is built. Godot's own centre of mass is
## mostly too high for a boat, which then capsizes.
@export var loading := Loading.AS_SET:
	set(value):
		loading = value
		_queue_hull()
## Throttles and deflections, by the index that each fitting names. See [method set_control].
@export var controls: PackedFloat32Array = []:
	set(value):
		controls = value
		_send_controls()
## Draws the hull, its waterline and its forces in the game.
@export var debug_draw := false:
	set(value):
		debug_draw = value
		queue_update()

@export_group("Hull")
## A mesh under the body to use in place of its collision shapes. Holes in it are repaired.
@export var hull_mesh: MeshInstance3D:
	set(value):
		hull_mesh = value
		_queue_hull()
## Meshes under the body that are open surfaces, such as a canopy. They drag and do not float.
@export var sheet_meshes: Array[MeshInstance3D] = []:
	set(value):
		sheet_meshes = value
		_queue_hull()
## A hull with more is simplified, and each tick costs in proportion.
@export_range(12, 65536) var max_triangles := 512:
	set(value):
		max_triangles = value
		_queue_hull()
## An open boat never swamps, as if it were decked at its rim. Without this it is dry until its
## rim goes under, and then floods.
@export var dry_cockpit := false:
	set(value):
		dry_cockpit = value
		_queue_hull()
## On the vessel model, replaces the added mass and damping that are solved from the hull.
@export var hydrodynamics: M3Hydrodynamics:
	set(value):
		hydrodynamics = value
		_queue_hull()
## Kept up to date by the editor, so that the game need not build it. For the addon's own scripts.
@export_storage var baked_hull: M3Hull

@export_group("Water")
## Whether water pushes the body. The signals come either way.
@export var water_enabled := true:
	set(value):
		water_enabled = value
		queue_update()
## The one water that the body feels. With none, it feels them all.
@export var only_water: M3Water:
	set(value):
		only_water = value
		queue_update()
## The factor on the water's pressure.
@export_range(0, 2, 0.001, "or_greater") var buoyancy := 1.0:
	set(value):
		buoyancy = value
		queue_update()
## The factor on the damping that settles bobbing and rolling.
@export_range(0, 4, 0.001, "or_greater") var wave_damping := 1.0:
	set(value):
		wave_damping = value
		queue_update()
## The factor on the water that moves with the hull. 1 is true to life: it slows bobbing, and
## makes a fast entry slam.
@export_range(0, 2, 0.001, "or_greater") var added_mass := 0.0:
	set(value):
		added_mass = value
		queue_update()

@export_group("Air")
## Whether air and wind act on what is above the water.
@export var air_enabled := true:
	set(value):
		air_enabled = value
		queue_update()
## The factor on the air's buoyancy; 1 for a balloon.
@export_range(0, 2, 0.001, "or_greater") var air_buoyancy := 0.0:
	set(value):
		air_buoyancy = value
		queue_update()

@export_group("Drag")
## The coefficient of a face that meets the flow head on.
@export_range(0, 2, 0.001, "or_greater") var drag := 1.0:
	set(value):
		drag = value
		queue_update()
## The coefficient of friction along a face.
@export_range(0, 0.1, 0.0001, "or_greater") var skin_drag := 0.004:
	set(value):
		skin_drag = value
		queue_update()
## The lift from spin; about 1 for a ball.
@export_range(0, 2, 0.001, "or_greater") var magnus := 0.0:
	set(value):
		magnus = value
		queue_update()
## Takes away the project's default damping, which would hold the body back against a current.
## The body's own damping stays.
@export var cancel_default_damp := true:
	set(value):
		cancel_default_damp = value
		queue_update()

@export_group("Probes", "probe_")
## Cells of the grid along each axis, when there are no [M3Probe] children.
@export_range(1, 8) var probe_resolution := 3:
	set(value):
		probe_resolution = value
		queue_update()
## The share of each probe's volume that displaces water.
@export_range(0.05, 1) var probe_volume_scale := 1.0:
	set(value):
		probe_volume_scale = value
		queue_update()
## N s/m for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_linear_drag := 500.0:
	set(value):
		probe_linear_drag = value
		queue_update()
## N s²/m² for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_quadratic_drag := 500.0:
	set(value):
		probe_quadratic_drag = value
		queue_update()
## N m s for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_angular_drag := 0.0:
	set(value):
		probe_angular_drag = value
		queue_update()
## Whether drag is against the water's own motion, or as if it stood still.
@export var probe_water_velocity := true:
	set(value):
		probe_water_velocity = value
		queue_update()

# For the addon's own scripts: what it acts on, its slot in the native class or -1, and its shapes.
var body: Node
var slot := -1
var source := M3HullSource.new()

var _hull: M3Hull
# The one that the library has been given.
var _sent: M3Hull
var _has_hull := false
var _is_hull_stale := true
var _is_urgent := false
var _hull_warning := ""
# Over the body's origin, if a loading was proposed.
var _waterline := NAN
var _rooms: Array[M3Compartment] = []
var _is_wet := false
var _water: M3Water


## The one that acts on the body that [param node] is, or is under; or null.
static func find_for(node: Node) -> M3FluidForces:
	while node and node is not PhysicsBody3D:
		node = null if node is Node3D and node.top_level else node.get_parent()
	for child in node.get_children() if node else []:
		if child is M3FluidForces and child.enabled:
			return child
	return null


func _init() -> void:
	source.changed.connect(_queue_hull)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_CHILD_ORDER_CHANGED, NOTIFICATION_LOCAL_TRANSFORM_CHANGED]:
		queue_update()
	elif what == NOTIFICATION_PREDELETE and _hull:
		_hull.wait(true)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not body:
		return ["M3FluidForces does nothing unless it is a child of a RigidBody3D."]
	if is_instance_valid(hull_mesh) and not body.is_ancestor_of(hull_mesh):
		warnings.append("The hull mesh must be a node under the same body.")
	elif slot >= 0 and not _has_hull and not _error and not _is_pending:
		warnings.append(
			"There is no hull. Give the body a solid collision shape, or set a hull mesh."
		)
	if _hull_warning:
		warnings.append(_hull_warning)
	if body.get("custom_integrator"):
		warnings.append("The body has a custom integrator, so Godot ignores forces on it.")
	if body.get_children().any(_is_rival):
		warnings.append("The body has another M3FluidForces, so it feels the water twice.")
	if model != Model.PROBES and _describe().probes:
		warnings.append("The M3Probe children do nothing unless the model is Probes.")
	if model == Model.VESSEL and loading != Loading.PROPOSED and body.get("mass") == 1.0:
		warnings.append("The vessel weighs 1 kg. Set the body's mass, or the loading to Proposed.")
	for thruster: Dictionary in _describe().thrusters:
		if thruster.position.y > _waterline and not thruster.from.in_air:
			warnings.append("%s is above the waterline, so it will not bite." % thruster.from.name)
	return warnings


## Sets one of the [member controls], and makes the array longer if need be.
func set_control(index: int, value: float) -> void:
	var changed := controls.duplicate()
	changed.resize(maxi(changed.size(), index + 1))
	changed[index] = value
	if changed != controls:
		controls = changed


## Whether any of the body is under water.
func is_in_water() -> bool:
	return _is_wet


## What water and air did to the body in the last tick that it was awake; empty while it is off or
## has no hull. The keys are the fields of [code]m3FluidReport[/code] in snake case, such as
## [code]force[/code], [code]submerged_fraction[/code] and [code]center_of_buoyancy[/code].
func get_report() -> Dictionary:
	return space.with_water_node(space.native.get_report(slot)) if _has_hull else {}


## The [code]volume[/code], [code]hollow_volume[/code], [code]area[/code], [code]center[/code],
## [code]lower_bound[/code], [code]upper_bound[/code] and [code]triangle_count[/code] of the hull,
## and counts of its repairs; empty if it has none. It waits for a hull that is being built.
func get_hull_info() -> Dictionary:
	update_now()
	return space.native.get_hull_info(slot) if _has_hull else {}


## Where the surface meets the hull, for spray and sound. Each segment is four vectors: its two
## ends, its outward normal, and the hull's velocity through the water.
func get_waterline() -> PackedVector3Array:
	return space.native.get_waterline(slot) if _has_hull else PackedVector3Array()


## The added mass and damping of a vessel as it now lies, or null on another model.
func get_hydrodynamics() -> M3Hydrodynamics:
	return M3Hydrodynamics.unpack(space.native.get_hydrodynamics(slot)) if _has_hull else null


func update_now() -> void:
	_is_urgent = true
	while _is_pending:
		apply_changes()
	_is_urgent = false


## Acts on the native class's bits for the last tick. For the addon's own scripts.
func take_news(news: int) -> void:
	if news & M3World.NEWS_HULL:
		queue_update()
	if news & M3World.NEWS_LOAD and _has_hull:
		var info := space.native.get_hull_info(slot)
		var radius: float = info.lower_bound.abs().max(info.upper_bound.abs()).length()
		space.native.set_load_key(slot, space.physics.hash_loads(body, radius))
	if news & M3World.NEWS_REPORT and _has_hull:
		_tell_crossing(get_report(), news & M3World.NEWS_FIRST)


func _enter_space() -> void:
	set_notify_local_transform(true)
	body = get_parent() as PhysicsBody3D
	if is_2d:
		body = get_parent().get_parent() as PhysicsBody2D


func _exit_space() -> void:
	_unlink()


func _update() -> bool:
	if not enabled or not body:
		_unlink()
		return true
	if slot < 0 and not _link():
		return false
	var mesh := hull_mesh if is_instance_valid(hull_mesh) else null
	source.read(body, mesh, sheet_meshes)
	_set_pending(false)
	var region := M3DryRegion.find_carried(space, body)
	space.native.watch_body(
		slot, mesh.get_instance_id() if mesh else 0, cancel_default_damp, region
	)
	_seat([])
	var had_hull := _has_hull
	var accepted := _send_def(_describe())
	if had_hull and not _has_hull:
		space.native.clear_hull(slot)
		_leave_quietly()
	M3ForceDisplay.show_on(self, debug_draw and not Engine.is_editor_hint())
	return accepted and space.native.set_controls(slot, controls)


func _outline() -> PackedVector3Array:
	if not _has_hull:
		return []
	var lines := space.native.draw_body(slot, M3World.DRAW_RIG, true)
	if not is_nan(_waterline):
		var info := space.native.get_hull_info(slot)
		var middle: Vector3 = (info.upper_bound + info.lower_bound) / 2.0
		var plane := M3Gizmo.box((info.upper_bound - info.lower_bound) * Vector3(1.2, 1e-4, 1.1))
		lines += Transform3D(Basis(), Vector3(middle.x, _waterline, middle.z)) * plane
	return transform.affine_inverse() * lines


func _link() -> bool:
	var kinds := _MASS_CLASSES.filter(body.is_class)
	slot = space.native.create_body(body.get_instance_id(), body.get_rid(), "".join(kinds))
	if slot >= 0:
		space.bodies[slot] = self
		space.bodies_changed.emit()
	return slot >= 0


## While a hull is being built the last one serves, or else a convex stand-in.
func _send_def(def: Dictionary) -> bool:
	if _is_hull_stale and (_hull == null or _hull == _sent or _hull.wait(false) and not _has_hull):
		_is_hull_stale = false
		_sent = null
		_hull = M3Hull.find(_describe_hull(), baked_hull, space.hulls)
	var is_built := _hull.wait(_is_urgent or space.is_starting)
	if _is_hull_stale or not is_built:
		queue_update()
	if not is_built:
		_send_stand_in(def)
		return true
	if _has_hull and _sent == _hull and not _hull.is_empty():
		_has_hull = space.native.set_forces(slot, def)
	else:
		_sent = _hull
		var has_volume: bool = not _hull.is_empty() or (model == Model.PROBES and def.probes)
		_has_hull = has_volume and space.native.set_hull(slot, def.merged(_hull.describe()))
		if not _has_hull or not _fit_out():
			return not has_volume
	return _has_hull and _seat(def.compartment_nodes)


func _send_stand_in(def: Dictionary) -> void:
	if not _has_hull:
		def.parts = [_hull.make_stand_in()]
		def.settings = {from = self, model = Model.SURFACE}
		_has_hull = space.native.set_hull(
			slot, def.merged({compartments = [], openings = [], pumps = []}, true)
		)
		if _has_hull:
			_apply_loading()
	else:
		_seat(
			(
				def.compartment_nodes
				if def.compartment_nodes.size() == space.native.get_compartment_volumes(slot).size()
				else []
			)
		)


## All that follows from a new hull.
func _fit_out() -> bool:
	var info := space.native.get_hull_info(slot)
	var warning := _hull.warning
	if source.unknown:
		warning = "a %s has no volume" % source.unknown[0]
	elif info.flat_parts:
		warning = "it is flat, so it only drags"
	warning = "One of the body's shapes does not float it: %s." % warning if warning else ""
	if warning and warning != _hull_warning and not Engine.is_editor_hint():
		push_warning("%s: %s" % [get_path(), warning])
	_hull_warning = warning
	if Engine.is_editor_hint():
		baked_hull = _hull if _hull.bytes else null
	M3Lid.fit(self, info)
	var is_tuned := hydrodynamics and model == Model.VESSEL
	return (
		(not is_tuned or space.native.set_hydrodynamics(slot, hydrodynamics.pack()))
		and _apply_loading()
	)


func _apply_loading() -> bool:
	_waterline = NAN
	if loading == Loading.AS_SET or body is not RigidBody3D:
		return true
	var proposal := space.native.propose_loading(
		slot, body.mass if loading == Loading.BALANCED else 0.0
	)
	if proposal:
		_waterline = proposal.waterline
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
	if not rooms or not space.native.set_flood_volumes(slot, volumes):
		return rooms.is_empty()
	for i in _rooms.size():
		_rooms[i].attach(self, i)
	return true


func _describe_hull() -> Dictionary:
	return {
		parts = source.make_parts(),
		max_triangles = max_triangles,
		dry_cockpit = dry_cockpit,
		up = Vector3.DOWN if is_2d else Vector3.UP,
		settings = {model = Model.VESSEL if model == Model.VESSEL else Model.SURFACE},
	}


func _describe() -> Dictionary:
	var rooms: Array[M3Compartment] = []
	rooms.assign(get_children().filter(func(child: Node) -> bool: return child is M3Compartment))
	var def := {
		settings = self,
		max_triangles = max_triangles,
		dry_cockpit = dry_cockpit,
		up = Vector3.DOWN if is_2d else Vector3.UP,
		water_body = str(only_water.get_instance_id()) if is_instance_valid(only_water) else "",
		probes = [],
		lift_surfaces = [],
		thrusters = [],
		compartments = [],
		compartment_nodes = rooms,
		openings = [],
		pumps = [],
	}
	for child in get_children():
		if child is M3Fitting:
			child.describe(def, transform * child.transform)
	return def


func _queue_hull() -> void:
	_is_hull_stale = true
	queue_update()


func _send_controls() -> void:
	if slot >= 0 and (not space.native.set_controls(slot, controls) or _error):
		queue_update()


func _unlink() -> void:
	if slot >= 0:
		_seat([])
		space.native.destroy_body(slot)
		space.bodies.erase(slot)
		slot = -1
		_has_hull = false
		M3Lid.fit(self, {})
		space.bodies_changed.emit()
		_leave_quietly()


## The body did not cross a surface, so only the water tells of it.
func _leave_quietly() -> void:
	_is_wet = false
	_move_to(null)


func _is_rival(node: Node) -> bool:
	return node != self and node is M3FluidForces and node.enabled and enabled


func _tell_crossing(report: Dictionary, is_first: bool) -> void:
	_set_error(space.native.get_error() if report.result else "")
	if report.result:
		return
	var was_wet := _is_wet
	var left: M3Water = _water if is_instance_valid(_water) else null
	var point: Vector3 = report.crossing_point
	if report.crossing != M3World.CROSSING_NONE:
		_is_wet = report.crossing != M3World.CROSSING_LEFT
	elif is_first:
		_is_wet = report.depth > 0.0
		point = report.center_of_buoyancy if is_2d else body.global_position
	# A body that is barely clear of the surface has not left, and is reported in no water.
	if report.water or not _is_wet:
		_move_to(report.water if _is_wet else null)
	if _is_wet and not was_wet:
		entered_water.emit(report.water, point, report.crossing_speed)
	elif was_wet and not _is_wet:
		exited_water.emit(left, point, report.crossing_speed)


func _move_to(water: M3Water) -> void:
	var left: M3Water = _water if is_instance_valid(_water) else null
	_water = water
	if left and left != water:
		left.body_exited.emit(body)
	if water and left != water:
		water.body_entered.emit(body)
