@tool
class_name M3Water2D
extends Node2D
## Water for a 2D game, seen from the side. Its still surface runs along the node's X axis, around
## its origin. A metre is 100 pixels, or the project setting
## [code]m3_water/2d/pixels_per_meter[/code] if you add it.

## A body with an [M3FluidForces2D] came into this water, or began in it.
signal body_entered(body: PhysicsBody2D)
## That body left this water, or the scene.
signal body_exited(body: PhysicsBody2D)

## Between the points that the surface is drawn through, in pixels.
const _STEP := 8.0
const _MOST_STEPS := 512

## Width and depth. 0 is endless on that axis. The node's scale does not count.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2.ZERO:
	set(value):
		size = value
		water.size = Vector3(size.x, size.y, 0.0) / M3Physics.get_pixels()
## 1000 for fresh water and 1025 for the sea.
@export_range(1, 2000, 0.1, "or_greater", "suffix:kg/m³") var density := 1000.0:
	set(value):
		density = value
		water.density = value
## The current, along the node's own axes.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var flow := Vector2.ZERO:
	set(value):
		flow = value
		water.flow = Vector3(flow.x, -flow.y, 0.0) / M3Physics.get_pixels()
## Where waters overlap, a point is in the one with the highest.
@export var priority := 0:
	set(value):
		priority = value
		water.priority = value
## They add up. Their sizes are in metres, and their directions along X.
@export var waves: Array[M3Wave] = []:
	set(value):
		waves = value
		water.waves = value
## From the surface down, in metres. They replace the density.
@export var layers: Array[M3WaterLayer] = []:
	set(value):
		layers = value
		water.layers = value
## Whether bodies and splashes make ripples in it, which rock other bodies.
@export var wakes := false:
	set(value):
		wakes = value
		water.wakes = value

@export_group("Surface")
## Of the water as it is drawn. Put the node after the bodies, or over them by its Z index.
@export var color := Color(0.1, 0.45, 0.7, 0.6)
## Of the line along its surface.
@export var surface_color := Color(0.85, 0.95, 1.0, 0.9)

## What does the work, in metres. For the addon's own scripts.
var water := M3Water.new()


func _init() -> void:
	water.is_2d = true
	water.draw_surface = false
	water.body_entered.connect(body_entered.emit)
	water.body_exited.connect(body_exited.emit)
	add_child(water, false, INTERNAL_MODE_BACK)
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_ENTER_TREE, NOTIFICATION_TRANSFORM_CHANGED]:
		# Up is toward -Y.
		var turn := Basis(Vector3.BACK, global_rotation) * Basis.from_scale(Vector3(1, -1, -1))
		water.transform = Transform3D(turn, _to_meters(global_position))


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var pose := Transform2D(global_rotation, global_position)
	var view := (get_canvas_transform() * pose).affine_inverse() * get_viewport_rect()
	if Engine.is_editor_hint():
		view = Rect2(-2000, -1000, 4000, 2000)
	var half := size.x / 2.0 if size.x else INF
	var left := maxf(view.position.x, -half)
	var right := minf(view.end.x, half)
	var bed := size.y if size.y else maxf(view.end.y, 0.0) + view.size.y
	if right <= left:
		return
	var steps := clampi(ceili((right - left) / _STEP), 1, _MOST_STEPS)
	var top := PackedVector2Array()
	for i in steps + 1:
		# The walls themselves may be outside it.
		top.append(Vector2(lerpf(left + 0.01, right - 0.01, float(i) / steps), 0.0))
	var depths := water.space.get_depths(Array(pose * top).map(_to_meters))
	for i in depths.size():
		top[i].y = (
			0.0 if is_nan(depths[i]) else minf(-depths[i] * M3Physics.get_pixels(), bed - 0.1)
		)
	draw_set_transform_matrix(global_transform.affine_inverse() * pose)
	draw_colored_polygon(
		top + PackedVector2Array([Vector2(top[-1].x, bed), Vector2(top[0].x, bed)]), color
	)
	draw_polyline(top, surface_color, 2.0, true)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray([water.get_error()] if water.get_error() else [])
	if not scale.is_equal_approx(Vector2.ONE):
		warnings.append("The scale of a water does not count. Set its size instead.")
	return warnings


## How far [param point] is under the surface of the 2D waters, in pixels: negative above it, and
## NAN where there is no water.
func get_depth(point: Vector2) -> float:
	return water.space.get_depths([_to_meters(point)])[0] * M3Physics.get_pixels()


## Lets go a hump of water of this height and radius, in pixels, over or under [param point]. The
## water must have [member wakes].
func add_splash(point: Vector2, radius: float, height: float) -> void:
	var pixels := M3Physics.get_pixels()
	water.add_splash(_to_meters(point), radius / pixels, height / pixels)


func _to_meters(point: Vector2) -> Vector3:
	return Vector3(point.x, point.y, 0.0) / M3Physics.get_pixels()
