@tool
class_name M3FlowMap
extends M3Grid
## Painted currents, which add to a water's flow at every depth. Each pixel is a node.

## Red is the flow along the water's X and green along its Z, from -1 at 0 to 1 at full.
@export var texture: Texture2D:
	set(value):
		texture = value
		emit_changed()
## The speed that a full channel stands for.
@export_range(0, 10, 0.01, "or_greater", "suffix:m/s") var speed := 1.0:
	set(value):
		speed = value
		emit_changed()


func describe(pose: Transform3D) -> Dictionary:
	var image := texture.get_image() if texture else null
	if not image:
		return {}
	image.decompress()
	var velocities := PackedVector3Array()
	for z in image.get_height():
		for x in image.get_width():
			var pixel := image.get_pixel(x, z)
			var flow := Vector2(pixel.r, pixel.g) * 2.0 - Vector2.ONE
			# Eight bits have no middle, so the two values beside it are still water.
			flow *= Vector2(absf(flow.x) > 0.005, absf(flow.y) > 0.005)
			velocities.append(pose.basis * Vector3(flow.x, 0.0, flow.y) * speed)
	var def := {count_x = image.get_width(), count_z = image.get_height(), velocities = velocities}
	return super(pose).merged(def)
