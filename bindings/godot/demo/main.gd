extends Node3D
## Salvage: tow the drifting crates into the harbour, and keep off the stones.

enum { THROTTLE, STEERING, LEAK, PUMP }

const KEYS := """Arrows: go   E: hook or drop a crate   P: pump   W: weather   F: forces
Tab: boat or sailor   Space: jump   Shift: dive   Drag: look around"""
## How near the stern a crate can be hooked, m.
const HOOK_REACH := 7.0
## The change of speed in one tick that holes the boat, m/s.
const CRASH := 2.0
## Of the wind, in fair weather and in foul, m/s.
const WIND_SPEEDS: Array[float] = [8.0, 14.0]

var _view := Vector3(-0.3, 0.9, 0.0)
var _is_driving := true
var _weather := 0
var _last_velocity := Vector3.ZERO
var _elapsed := 0.0

@onready var _boat: RigidBody3D = $Boat
@onready var _forces: M3FluidForces = $Boat/M3FluidForces
@onready var _tow_line: M3Line = $Boat/TowLine
@onready var _sailor: CharacterBody3D = $Sailor
@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	$Sailor/M3Swimmer.entered_water.connect(_on_splash)


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_drive(stick if _is_driving else Vector2.ZERO)
	_walk(Vector2.ZERO if _is_driving else stick)
	_elapsed += delta if count_adrift() > 0 else 0.0


func _process(_delta: float) -> void:
	var player: Node3D = _boat if _is_driving else _sailor
	var target := player.get_global_transform_interpolated().origin + Vector3.UP * 0.5
	var eye := target + Basis.from_euler(_view) * Vector3(0, 0, 14 if _is_driving else 5)
	if _is_driving:
		eye.y = maxf(eye.y, M3Space.of(self).get_height(eye) + 0.5)
	_camera.look_at_from_position(eye, target)
	var goal := "%d crates to bring in" % count_adrift() if count_adrift() > 0 else "All salvaged!"
	var aboard: float = 1000.0 * $Boat/M3FluidForces/Bilge.water_volume
	$Help.text = "%s   %d s   %d litres aboard\n%s" % [goal, _elapsed, aboard, KEYS]


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask:
		_view.y -= 0.005 * event.relative.x
		_view.x = clampf(_view.x - 0.005 * event.relative.y, -1.4, 0.6)
	elif event is InputEventKey and event.pressed and not event.echo:
		match event.keycode:
			KEY_E:
				_toggle_tow()
			KEY_TAB:
				_is_driving = not _is_driving
			KEY_W:
				_change_weather()
			KEY_F:
				_forces.debug_draw = not _forces.debug_draw


func count_adrift() -> int:
	var cargo := get_tree().get_nodes_in_group("cargo")
	return cargo.size() - cargo.filter($Harbour.overlaps_body).size()


func _drive(stick: Vector2) -> void:
	_forces.set_control(THROTTLE, -stick.y)
	_forces.set_control(STEERING, stick.x)
	var is_pumping := Input.is_key_pressed(KEY_P)
	_forces.set_control(PUMP, float(is_pumping))
	var has_crashed := _boat.linear_velocity.distance_to(_last_velocity) > CRASH
	if has_crashed or is_pumping:
		_forces.set_control(LEAK, float(has_crashed))
	_last_velocity = _boat.linear_velocity


func _walk(stick: Vector2) -> void:
	var dive := float(Input.is_key_pressed(KEY_SHIFT))
	_sailor.steering = Vector3(stick.x, -dive, stick.y).rotated(Vector3.UP, _view.y)
	_sailor.wants_to_jump = not _is_driving and Input.is_action_pressed("ui_accept")


func _toggle_tow() -> void:
	var nearest := HOOK_REACH if _tow_line.end == null else 0.0
	_tow_line.end = null
	for crate: Node3D in get_tree().get_nodes_in_group("cargo"):
		var distance := crate.global_position.distance_to(_tow_line.global_position)
		if distance < nearest:
			nearest = distance
			_tow_line.end = crate


func _change_weather() -> void:
	_weather = 1 - _weather
	$Ocean.wind_speed = WIND_SPEEDS[_weather]
	var velocity: Vector3 = $Wind.velocity.normalized() * WIND_SPEEDS[_weather]
	create_tween().tween_property($Wind, "velocity", velocity, 10.0)


func _on_splash(water: M3Water, point: Vector3, speed: float) -> void:
	if water and water.wakes:
		water.add_splash(point, 0.5, -minf(0.04 * speed, 0.3))
