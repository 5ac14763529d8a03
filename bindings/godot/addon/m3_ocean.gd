@tool
class_name M3Ocean
extends M3Water
## A water with the waves that a steady wind raises. Its [member M3Water.waves] add to those.

## At 10 m over the water. It makes waves only: an [M3Wind] pushes bodies.
@export_range(0, 30, 0.01, "or_greater", "suffix:m/s") var wind_speed := 7.0:
	set(value):
		wind_speed = value
		queue_update()
## Where that wind blows, along the node's own axes.
@export var wind_direction := Vector3.RIGHT:
	set(value):
		wind_direction = value
		queue_update()
## Over how much open water it has blown. More makes longer, higher waves.
@export_range(100, 1e6, 1, "exp", "suffix:m") var fetch := 20000.0:
	set(value):
		fetch = value
		queue_update()
## The most that a wave turns away from the wind.
@export_range(0, 180, 0.1, "radians_as_degrees") var spread := 1.0:
	set(value):
		spread = value
		queue_update()
## From 0, round crests, to 1, sharp ones.
@export_range(0, 1) var steepness := 1.0:
	set(value):
		steepness = value
		queue_update()
## The shortest wave. 0 stops at a ninth of the length of the highest.
@export_range(0, 20, 0.01, "or_greater", "suffix:m") var min_wavelength := 0.0:
	set(value):
		min_wavelength = value
		queue_update()
## More look better, and cost more for each body and pixel.
@export_range(1, 256) var wave_count := 16:
	set(value):
		wave_count = value
		queue_update()
## One seed gives one sea, on every platform.
@export var wave_seed := 0:
	set(value):
		wave_seed = value
		queue_update()


func _collect_waves(all_waves: Array[Dictionary]) -> bool:
	var gravity := Vector3.DOWN * space.get_gravity().length()
	var def := {from = self, direction = wind_direction, gravity = gravity}
	all_waves.assign(space.native.make_sea_waves(def, wave_count))
	return not all_waves.is_empty() and super(all_waves)
