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
	AS_SET,  ## The physics_body keeps its own mass, centre of mass and inertia.
	BALANCED,  ## It keeps its mass, and gets a centre and an inertia that float it level and stable.
	PROPOSED,  ## It gets a mass too, at which it floats with ample freeboard.
}

const _MASS_CLASSES: Array[String] = ["RigidBody3D", "PhysicalBone3D", "RigidBody2D"]

## Turns the node off without removing it.
@export var enabled := true:
	set(value):
		enabled = _queued(value)
## How the forces are worked out.
@export var model := Model.SURFACE:
	set(value):
		model = _rebuilt(value)
## Above 0, this share of the hull floats under, whatever the body's mass; above 1 it sinks.
## At 0, mass and volume decide.
@export_range(0, 2, 0.001, "or_greater") var relative_density := 0.0:
	set(value):
		relative_density = _queued(value)
## What is set on the [RigidBody3D] whenever its hull is built. Godot's own centre of mass is
## mostly too high for a boat, which then capsizes.
@export var loading := Loading.AS_SET:
	set(value):
		loading = _rebuilt(value)
## Throttles and deflections, by the index that each fitting names. See [method set_control].
@export var controls: PackedFloat32Array = []:
	set(value):
		controls = value
		_send_controls()
## Draws the hull, its waterline and its forces in the game.
@export var debug_draw := false:
	set(value):
		debug_draw = _queued(value)

@export_group("Hull")
## A mesh under the body to use in place of its collision shapes. Holes in it are repaired.
@export var hull_mesh: MeshInstance3D:
	set(value):
		hull_mesh = _rebuilt(value)
## Meshes under the body that are open surfaces, such as a canopy. They drag and do not float.
@export var sheet_meshes: Array[MeshInstance3D] = []:
	set(value):
		sheet_meshes = _rebuilt(value)
## A hull with more is simplified, and each tick costs in proportion.
@export_range(12, 65536) var max_triangles := 512:
	set(value):
		max_triangles = _rebuilt(value)
## An open boat never swamps, as if it were decked at its rim. Without this it is dry until its
## rim goes under, and then floods.
@export var dry_cockpit := false:
	set(value):
		dry_cockpit = _rebuilt(value)
## On the vessel model, replaces the added mass and damping that are solved from the hull.
@export var hydrodynamics: M3Hydrodynamics:
	set(value):
		hydrodynamics = _rebuilt(value)
## Kept up to date by the editor, so that the game need not build it. For the addon's own scripts.
@export_storage var baked_hull: M3Hull

@export_group("Water")
## Whether water pushes the body. The signals come either way.
@export var water_enabled := true:
	set(value):
		water_enabled = _queued(value)
## The one water that the body feels. With none, it feels them all.
@export var only_water: M3Water:
	set(value):
		only_water = _queued(value)
## The factor on the water's pressure.
@export_range(0, 2, 0.001, "or_greater") var buoyancy := 1.0:
	set(value):
		buoyancy = _queued(value)
## The factor on the damping that settles bobbing and rolling.
@export_range(0, 4, 0.001, "or_greater") var wave_damping := 1.0:
	set(value):
		wave_damping = _queued(value)
## The factor on the water that moves with the hull. 1 is true to life: it slows bobbing, and
## makes a fast entry slam.
@export_range(0, 2, 0.001, "or_greater") var added_mass := 0.0:
	set(value):
		added_mass = _queued(value)

@export_group("Air")
## Whether air and wind act on what is above the water.
@export var air_enabled := true:
	set(value):
		air_enabled = _queued(value)
## The factor on the air's buoyancy; 1 for a balloon.
@export_range(0, 2, 0.001, "or_greater") var air_buoyancy := 0.0:
	set(value):
		air_buoyancy = _queued(value)

@export_group("Drag")
## The coefficient of a face that meets the flow head on.
@export_range(0, 2, 0.001, "or_greater") var drag := 1.0:
	set(value):
		drag = _queued(value)
## The coefficient of friction along a face.
@export_range(0, 0.1, 0.0001, "or_greater") var skin_drag := 0.004:
	set(value):
		skin_drag = _queued(value)
## The lift from spin; about 1 for a ball.
@export_range(0, 2, 0.001, "or_greater") var magnus := 0.0:
	set(value):
		magnus = _queued(value)
## Takes away the project's default damping, which would hold the body back against a current.
## The body's own damping stays.
@export var cancel_default_damp := true:
	set(value):
		cancel_default_damp = _queued(value)

@export_group("Probes", "probe_")
## Cells of the grid along each axis, when there are no [M3Probe] children.
@export_range(1, 8) var probe_resolution := 3:
	set(value):
		probe_resolution = _queued(value)
## The share of each probe's volume that displaces water.
@export_range(0.05, 1) var probe_volume_scale := 1.0:
	set(value):
		probe_volume_scale = _queued(value)
## N s/m for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_linear_drag := 500.0:
	set(value):
		probe_linear_drag = _queued(value)
## N s²/m² for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_quadratic_drag := 500.0:
	set(value):
		probe_quadratic_drag = _queued(value)
## N m s for each cubic metre under water.
@export_range(0, 5000, 0.1, "or_greater") var probe_angular_drag := 0.0:
	set(value):
		probe_angular_drag = _queued(value)
## Whether drag is against the water's own motion, or as if it stood still.
@export var probe_water_velocity := true:
	set(value):
		probe_water_velocity = _queued(value)

# For the addon's own scripts: what it acts on, its slot in the native class or -1, and its hull.
var physics_body: Node
var slot := -1
var floater := M3Floater.new(self)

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


func _notification(what: int) -> void:
	if what in [NOTIFICATION_CHILD_ORDER_CHANGED, NOTIFICATION_LOCAL_TRANSFORM_CHANGED]:
		queue_update()
	elif what == NOTIFICATION_PREDELETE:
		floater.finish_building()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not physics_body:
		return ["M3FluidForces does nothing unless it is a child of a RigidBody3D."]
	if is_instance_valid(hull_mesh) and not physics_body.is_ancestor_of(hull_mesh):
		warnings.append("The hull mesh must be a node under the same body.")
	elif slot >= 0 and not floater.has_hull and not _error and not _is_pending:
		warnings.append(
			"There is no hull. Give the body a solid collision shape, or set a hull mesh."
		)
	if floater.warning:
		warnings.append(floater.warning)
	if physics_body.get("custom_integrator"):
		warnings.append("The body has a custom integrator, so Godot ignores forces on it.")
	if physics_body.get_children().any(_is_rival):
		warnings.append("The body has another M3FluidForces, so it feels the water twice.")
	if model != Model.PROBES and _describe().probes:
		warnings.append("The M3Probe children do nothing unless the model is Probes.")
	if model == Model.VESSEL and loading != Loading.PROPOSED and physics_body.get("mass") == 1.0:
		warnings.append("The vessel weighs 1 kg. Set the body's mass, or the loading to Proposed.")
	for thruster: Dictionary in _describe().thrusters:
		if thruster.position.y > floater.waterline and not thruster.from.in_air:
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
	return space.with_water_node(space.native.get_report(slot)) if floater.has_hull else {}


## The [code]volume[/code], [code]hollow_volume[/code], [code]area[/code], [code]center[/code],
## [code]lower_bound[/code], [code]upper_bound[/code] and [code]triangle_count[/code] of the hull,
## and counts of its repairs; empty if it has none. It waits for a hull that is being built.
func get_hull_info() -> Dictionary:
	update_now()
	return space.native.get_hull_info(slot) if floater.has_hull else {}


## Where the surface meets the hull, for spray and sound. Each segment is four vectors: its two
## ends, its outward normal, and the hull's velocity through the water.
func get_waterline() -> PackedVector3Array:
	return space.native.get_waterline(slot) if floater.has_hull else PackedVector3Array()


## The added mass and damping of a vessel as it now lies, or null on another model.
func get_hydrodynamics() -> M3Hydrodynamics:
	return (
		M3Hydrodynamics.unpack(space.native.get_hydrodynamics(slot)) if floater.has_hull else null
	)


func update_now() -> void:
	super()
	while _is_pending:
		floater.finish_building()
		super()


## Acts on the native class's bits for the last tick. For the addon's own scripts.
func take_news(news: int) -> void:
	if news & M3World.NEWS_HULL:
		queue_update()
	if news & M3World.NEWS_LOAD and floater.has_hull:
		var info := space.native.get_hull_info(slot)
		var radius: float = info.lower_bound.abs().max(info.upper_bound.abs()).length()
		space.native.set_load_key(slot, space.physics.hash_loads(physics_body, radius))
	if news & M3World.NEWS_REPORT and floater.has_hull:
		_tell_crossing(get_report(), news & M3World.NEWS_FIRST)


func _enter_space() -> void:
	set_notify_local_transform(true)
	physics_body = get_parent() as PhysicsBody3D
	if is_2d:
		physics_body = get_parent().get_parent() as PhysicsBody2D


func _exit_space() -> void:
	_unlink()


func _update() -> bool:
	if not enabled or not physics_body:
		_unlink()
		return true
	if slot < 0 and not _link():
		return false
	var had_hull := floater.has_hull
	var accepted := floater.send(_describe())
	_set_pending(floater.is_waiting())
	if had_hull and not floater.has_hull:
		space.native.clear_hull(slot)
		_leave_quietly()
	M3ForceDisplay.show_on(self, debug_draw and not Engine.is_editor_hint())
	return accepted and space.native.set_controls(slot, controls)


func _outline() -> PackedVector3Array:
	return transform.affine_inverse() * floater.outline()


func _link() -> bool:
	var kinds := _MASS_CLASSES.filter(physics_body.is_class)
	slot = space.native.create_body(
		physics_body.get_instance_id(), physics_body.get_rid(), "".join(kinds)
	)
	if slot >= 0:
		space.bodies[slot] = self
		space.bodies_changed.emit()
	return slot >= 0


func _describe() -> Dictionary:
	var rooms: Array[M3Compartment] = []
	rooms.assign(get_children().filter(func(child: Node) -> bool: return child is M3Compartment))
	var def := {
		settings = self,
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


func _rebuilt(value: Variant) -> Variant:
	floater.mark_stale()
	return value


func _send_controls() -> void:
	if slot >= 0 and (not space.native.set_controls(slot, controls) or _error):
		queue_update()


func _unlink() -> void:
	if slot >= 0:
		floater.release()
		space.native.destroy_body(slot)
		space.bodies.erase(slot)
		slot = -1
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
		point = report.center_of_buoyancy if is_2d else physics_body.global_position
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
		left.body_exited.emit(physics_body)
	if water and left != water:
		water.body_entered.emit(physics_body)
