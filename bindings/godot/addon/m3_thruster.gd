@tool
class_name M3Thruster
extends M3Fitting
## A propeller or a jet, which pushes the body toward the node's -Z.

enum Screw {
	RIGHT_HANDED,  ## It turns clockwise, seen from behind, and heels the hull the other way.
	LEFT_HANDED,  ## It turns the other way, as the second of a pair does.
	JET,  ## It has no shaft torque, and no drag when it is stopped.
}

## At full throttle and at rest, fully under water.
@export_range(0, 20000, 0.1, "or_greater", "suffix:N") var thrust := 1000.0:
	set(value):
		thrust = _queued(value)
## Of its disc. It loses its bite over this height as it leaves the water.
@export_range(0.01, 2, 0.001, "or_greater", "suffix:m") var radius := 0.1:
	set(value):
		radius = _queued(value)
## The speed at which full throttle pushes no more. 0 is no such speed.
@export_range(0, 50, 0.01, "or_greater", "suffix:m/s") var top_speed := 0.0:
	set(value):
		top_speed = _queued(value)
## What it is on the vessel model.
@export var screw := Screw.RIGHT_HANDED:
	set(value):
		screw = _queued(value)
## It works in air instead, as an airboat's fan does.
@export var in_air := false:
	set(value):
		in_air = _queued(value)
## Which of the [member M3FluidForces.controls] is its throttle, from -1 to 1.
@export_range(0, 1023) var control := 0:
	set(value):
		control = _queued(value)
## Which of them steers it.
@export_range(0, 1023) var steering_control := 1:
	set(value):
		steering_control = _queued(value)
## How far a steering control of 1 turns it about its Y axis. 0 is a fixed thruster.
@export_range(-180, 180, 0.1, "radians_as_degrees") var steering_angle := 0.0:
	set(value):
		steering_angle = _queued(value)


func describe(def: Dictionary, pose: Transform3D) -> void:
	var thruster := {from = self, position = pose.origin, direction = -pose.basis.z}
	thruster.steering = pose.basis.y.normalized() * steering_angle
	def.thrusters.append(thruster)
