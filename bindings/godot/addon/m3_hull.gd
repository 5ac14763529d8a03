@tool
class_name M3Hull
extends Resource
## A hull that has been repaired, united and solved, or is being so on another thread. The editor
## saves it with the scene. For the addon's own scripts.

## How many a space keeps for bodies that are yet to come.
const _MOST_KEPT := 64
## A build that ends within this time is waited for, µs.
const _MOMENT := 2000
## About how many of a part's vertices a stand-in takes.
const _STAND_IN_POINTS := 64

## Of what it was built from.
@export_storage var key := ""
@export_storage var bytes := PackedByteArray()
## Why a part was left out.
@export_storage var warning := ""

var _def := {}
var _task := -1
var _started := 0
var _first_tick := 0


## The def is a floater's, with only what its hull depends on.
static func find(def: Dictionary, saved: M3Hull, kept: Dictionary[String, M3Hull]) -> M3Hull:
	var hull := M3Hull.new()
	hull._def = def
	if _is_quick(def):
		return hull
	var digest := HashingContext.new()
	digest.start(HashingContext.HASH_MD5)
	digest.update(var_to_bytes(def))
	hull.key = digest.finish().hex_encode()
	if saved and saved.key == hull.key:
		return saved
	if not kept.has(hull.key):
		if kept.size() >= _MOST_KEPT:
			kept.erase(kept.keys()[0])
		kept[hull.key] = hull
		hull._started = Time.get_ticks_usec()
		hull._first_tick = Engine.get_physics_frames()
		hull._task = WorkerThreadPool.add_task(hull._build, false, "m3_water hull")
	return kept[hull.key]


static func _is_quick(def: Dictionary) -> bool:
	if def.parts.size() != 1:
		return def.parts.is_empty()
	return def.parts[0].type != M3World.PART_MESH and def.settings.model == 0


## Whether it is built. A game that runs faster than real time waits for the clock to catch up, so
## that a build takes no more ticks there than it would in play.
func wait(to_the_end: bool) -> bool:
	if _task < 0:
		return true
	var ticks := Engine.get_physics_frames() - _first_tick - 2
	var deadline := _started + maxf(ticks * 1e6 / Engine.physics_ticks_per_second, _MOMENT)
	while not to_the_end and not WorkerThreadPool.is_task_completed(_task):
		if Time.get_ticks_usec() > deadline:
			return false
		OS.delay_usec(100)
	WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1
	return true


func is_empty() -> bool:
	return bytes.is_empty() and not _def.get("parts")


## What a floater's def needs for it. One that was refused gives its parts, to be refused again.
func describe() -> Dictionary:
	return {baked_hull = bytes} if bytes else _def


## A convex part around it, which takes no time to build.
func make_stand_in() -> Dictionary:
	var points := PackedVector3Array()
	for part: Dictionary in _def.parts:
		if part.type != M3World.PART_SHEET:
			points += _pick_vertices(part) if part.has("vertices") else _find_corners(part)
	return {type = M3World.PART_CONVEX, vertices = points}


func _pick_vertices(part: Dictionary) -> PackedVector3Array:
	var points := PackedVector3Array()
	var thickness: Vector3 = Vector3.BACK * part.get("half_height", 0.0)
	for i in range(0, part.vertices.size(), part.vertices.size() / _STAND_IN_POINTS + 1):
		points.append_array([part.vertices[i] - thickness, part.vertices[i] + thickness])
	return points


func _find_corners(part: Dictionary) -> PackedVector3Array:
	var radius: float = part.get("radius", 0.0)
	var half := Vector3(radius, part.get("half_height", radius), radius)
	var pose := Transform3D(Basis(part.rotation) * Basis.from_scale(part.scale), part.position)
	return pose * M3Gizmo.box(2.0 * part.get("half_extents", half))


func _build() -> void:
	var world := M3World.new()
	bytes = world.bake_hull(_def)
	warning = world.get_error() if bytes else ""
