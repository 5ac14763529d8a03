@tool
class_name M3Probe
extends M3Fitting
## A point that stands for some of a body's volume, in the probe model.

## It goes under gradually, over the height of a cube of this volume.
@export_range(0, 10, 0.001, "or_greater", "suffix:m³") var volume := 0.25:
	set(value):
		volume = _queued(value)


func describe(def: Dictionary, pose: Transform3D) -> void:
	def.probes.append({position = pose.origin, volume = volume})
