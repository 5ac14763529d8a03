@tool
class_name M3Wave
extends Resource
## One deep-water wave of an [M3Water]. Its speed follows from its length.

## Where it travels, along the water's own axes.
@export var direction := Vector3.RIGHT:
	set(value):
		direction = value
		emit_changed()
## Of a crest over the still surface.
@export_range(0, 5, 0.001, "or_greater", "suffix:m") var amplitude := 0.2:
	set(value):
		amplitude = value
		emit_changed()
## From crest to crest.
@export_range(0.1, 200, 0.01, "or_greater", "suffix:m") var wavelength := 10.0:
	set(value):
		wavelength = value
		emit_changed()
## From 0, a sine, to 1, a wave with sharp crests.
@export_range(0, 1) var steepness := 1.0:
	set(value):
		steepness = value
		emit_changed()
## At 0, a crest is on the water's origin when the clock starts.
@export_range(-180, 180, 0.1, "radians_as_degrees") var phase := 0.0:
	set(value):
		phase = value
		emit_changed()
