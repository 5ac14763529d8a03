@tool
class_name M3Ocean
extends M3Water
## A water with the waves that a steady wind raises. Its [member M3Water.waves] add to those.

## At 10 m over the water. It makes waves only: an [M3Wind] pushes bodies.
@export_range(0, 30, 0.01, "or_greater", "suffix:m/s") var wind_speed := 7.0:
	set(value):
		wind_speed = _queued(value)
## Where that wind blows, along the node's own axes.
@export var wind_direction := Vector3.RIGHT:
	set(value):
		wind_direction = _queued(value)
## Over how much open water it has blown. More makes longer, higher waves.
@export_range(100, 1e6, 1, "exp", "suffix:m") var fetch := 20000.0:
	set(value):
		fetch = _queued(value)
## About the height that a sailor would report. At 0 it follows from the wind and the fetch.
@export_range(0, 15, 0.01, "or_greater", "suffix:m") var significant_height := 0.0:
	set(value):
		significant_height = _queued(value)
## Of the waves with the most energy. At 0 it follows from the wind and the fetch.
@export_range(0, 20, 0.01, "or_greater", "suffix:s") var peak_period := 0.0:
	set(value):
		peak_period = _queued(value)
## Above 0, the open sea of this force replaces the wind speed, fetch, height and period.
@export_range(0, 12, 0.01) var beaufort := 0.0:
	set(value):
		beaufort = _queued(value)
## In a running game, the sea fades into a changed one over this time, with no jump. A change that
## comes meanwhile waits its turn, so any property may be animated. At 0 it changes at once.
@export_range(0, 60, 0.01, "or_greater", "suffix:s") var blend_time := 4.0
## The most that a wave turns away from the wind.
@export_range(0, 180, 0.1, "radians_as_degrees") var spread := 1.0:
	set(value):
		spread = _queued(value)
## From 0, round crests, to 1, sharp ones.
@export_range(0, 1) var steepness := 1.0:
	set(value):
		steepness = _queued(value)
## The shortest wave. 0 stops at a ninth of the length of the highest.
@export_range(0, 20, 0.01, "or_greater", "suffix:m") var min_wavelength := 0.0:
	set(value):
		min_wavelength = _queued(value)
## More look better, and cost more for each body and pixel.
@export_range(1, 256) var wave_count := 16:
	set(value):
		wave_count = _queued(value)
## One seed gives one sea, on every platform.
@export var wave_seed := 0:
	set(value):
		wave_seed = _queued(value)

# On the space's clock.
var _blend_start := 0.0
var _blend_end := 0.0


func _collect_waves(all_waves: Array[Dictionary]) -> bool:
	var gravity := Vector3.DOWN * space.get_gravity().length()
	var def := {from = self, direction = wind_direction, gravity = gravity, depth = size.y}
	if beaufort != 0.0:
		var open_sea := space.native.make_beaufort_sea(beaufort)
		if open_sea.is_empty():
			return false
		for key: String in ["wind_speed", "fetch", "significant_height", "peak_period"]:
			def[key] = open_sea[key]
	all_waves.assign(space.native.make_sea_waves(def, wave_count))
	return not all_waves.is_empty() and super(all_waves)


func _send_waves(def: Dictionary) -> bool:
	var seconds := 0.0 if space.is_starting or Engine.is_editor_hint() else blend_time
	if seconds > 0.0 and space.time >= _blend_start and space.time < _blend_end:
		queue_update()
		return true
	var outcome := _blend_waves(def, seconds)
	if outcome > 0:
		_blend_start = space.time
		_blend_end = space.time + seconds
	return outcome >= 0
