@tool
class_name M3Compartment
extends M3Fitting
## A space that can flood: the part of the hull that is inside a box around the node, along the
## body's axes. Leave the water out of the body's mass.

## Of the box. 0 on an axis takes in all of the hull along it.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ZERO:
	set(value):
		size = _queued(value)
## The way that its open side faces: up, for an open boat, which then floods over its rim. 0 is
## closed.
@export var open_side := Vector3.ZERO:
	set(value):
		open_side = _queued(value)
## The share of its volume that water can fill.
@export_range(0.01, 1) var permeability := 1.0:
	set(value):
		permeability = _queued(value)
## Of what it holds. 0 is that of the water around the body.
@export_range(0, 2000, 0.1, "or_greater", "suffix:kg/m³") var density := 0.0:
	set(value):
		density = _queued(value)
## The water in it now. What does not fit spills at the next tick.
@export_range(0, 10, 0.001, "or_greater", "suffix:m³") var water_volume: float = 0.0:
	get:
		return _get_volumes()[_index] if _forces else water_volume
	set(value):
		water_volume = value
		if _forces:
			var volumes := _get_volumes()
			volumes[_index] = value
			if not _forces.space.native.set_flood_volumes(_forces.slot, volumes):
				push_error(_forces.space.native.get_error())

# While the body floats, the library keeps the water, at this index.
var _forces: M3FluidForces
var _index := 0


func _exit_tree() -> void:
	attach(null, 0)


## What it holds when it is full, m³, at a scale of 1; 0 while its body has no hull.
func get_capacity() -> float:
	var forces := get_parent() as M3FluidForces
	if forces:
		forces.update_now()
	return forces.space.native.get_compartment_volumes(forces.slot)[_index] if _forces else 0.0


## With null, it takes its water back from the library. For the addon's own scripts.
func attach(forces: M3FluidForces, index: int) -> void:
	var volume := water_volume
	_forces = null
	water_volume = volume
	_forces = forces
	_index = index


func describe(def: Dictionary, pose: Transform3D) -> void:
	def.compartments.append({from = self, center = pose.origin, half_extents = size / 2.0})


func _get_volumes() -> PackedFloat32Array:
	return _forces.space.native.get_flood_volumes(_forces.slot)
