@tool
class_name M3FluidForces
extends M3Node3D
## Makes water and air act on its parent [RigidBody3D]. A frozen body, or another kind of
## [PhysicsBody3D], gets the signals and the report and no force.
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
## Throttles and deflections, by the index that each fitting names. See [method set_control].
@export var controls: PackedFloat32Array = []:
	set(value):
		controls = value
		_send_controls()

@export_group("Hull")
## A mesh under the body to use in place of its collision shapes. Holes in it are repaired.
@export var hull_mesh: MeshInstance3D:
	set(value):
		hull_mesh = value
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

var _body: PhysicsBody3D
var _link: M3BodyLink
var _bilge := M3Bilge.new()
var _is_hull_stale := true
var _has_parts := false
var _is_wet := false
var _water: M3Water


func _notification(what: int) -> void:
	if what in [NOTIFICATION_CHILD_ORDER_CHANGED, NOTIFICATION_LOCAL_TRANSFORM_CHANGED]:
		queue_update()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	var body := get_parent() as PhysicsBody3D
	if not body:
		return ["M3FluidForces does nothing unless it is a child of a RigidBody3D."]
	if is_instance_valid(hull_mesh) and not body.is_ancestor_of(hull_mesh):
		warnings.append("The hull mesh must be a node under the same body.")
	elif _link and not _link.has_hull and not _error:
		warnings.append(
			"There is no hull. Give the body a solid collision shape, or set a hull mesh."
		)
	if body is RigidBody3D and body.custom_integrator:
		warnings.append("The body has a custom integrator, so Godot ignores forces on it.")
	if body.get_children().any(_is_rival):
		warnings.append("The body has another M3FluidForces, so it feels the water twice.")
	if model != Model.PROBES and _describe().probes:
		warnings.append("The M3Probe children do nothing unless the model is Probes.")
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
	if not _link or not _link.has_hull:
		return {}
	return space.with_water_node(space.native.get_report(_link.slot))


func _enter_space() -> void:
	set_notify_local_transform(true)
	_body = get_parent() as PhysicsBody3D


func _exit_space() -> void:
	_unlink()


func _update() -> bool:
	if not enabled or not _body:
		_unlink()
		return true
	if not _link:
		_link = M3BodyLink.new(space, _body)
		_link.news.connect(_on_news)
		_link.hull.changed.connect(_queue_hull)
		_send_controls()
	_link.cancels_damping = cancel_default_damp
	_link.hull_mesh = hull_mesh if is_instance_valid(hull_mesh) else null
	_link.watch_hull()
	_set_pending(false)
	var had_hull := _link.has_hull
	var def := _describe()
	var accepted := _send_def(def)
	if _link.has_hull:
		_bilge.take(space.native, _link, def.compartment_nodes)
	else:
		_bilge.release()
	if had_hull and _link.has_hull:
		_link.wake()
	elif had_hull:
		_link.let_go()
		_leave_quietly()
	return accepted


func _send_def(def: Dictionary) -> bool:
	if _link.has_hull and _has_parts and not _is_hull_stale:
		_link.has_hull = space.native.set_forces(_link.slot, def)
		return _link.has_hull
	def.parts = _link.hull.make_parts()
	_is_hull_stale = false
	_has_parts = not def.parts.is_empty()
	var has_volume: bool = _has_parts or (model == Model.PROBES and def.probes)
	_link.has_hull = has_volume and space.native.set_hull(_link.slot, def)
	return _link.has_hull or not has_volume


func _describe() -> Dictionary:
	var rooms: Array[M3Compartment] = []
	rooms.assign(get_children().filter(func(child: Node) -> bool: return child is M3Compartment))
	var def := {
		settings = self,
		max_triangles = max_triangles,
		dry_cockpit = dry_cockpit,
		up = Vector3.UP,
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
	if _link:
		space.native.set_controls(_link.slot, controls)
		if _link.has_hull:
			_link.wake()


func _unlink() -> void:
	if _link:
		_bilge.release()
		_link.destroy()
		_link = null
		_leave_quietly()


## The body did not cross a surface, so only the water tells of it.
func _leave_quietly() -> void:
	_is_wet = false
	_move_to(null)


func _is_rival(node: Node) -> bool:
	return node != self and node is M3FluidForces and node.enabled and enabled


func _on_news(is_first: bool) -> void:
	var report := get_report()
	if report.is_empty():
		return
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
		point = _body.global_position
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
		left.body_exited.emit(_body)
	if water and left != water:
		water.body_entered.emit(_body)
