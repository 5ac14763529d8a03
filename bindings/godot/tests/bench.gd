extends Suite
## What a tick of 1,000 crates costs on the default ocean, beside the same crates falling freely.

const CRATE := preload("res://crate.tscn")
const COUNT := 1000
const ROUNDS := 5
const TICKS := 120


func test_crates() -> void:
	var ratios: Array[float] = []
	for turn in ROUNDS:
		var falling := await _measure(false)
		var floating := await _measure(true)
		print("    falling %.2f ms, floating %.2f ms" % [falling, floating])
		ratios.append(floating / falling)
	ratios.sort()
	print(
		(
			"    floating costs %.2f times falling (%.2f to %.2f)"
			% [ratios[ROUNDS >> 1], ratios[0], ratios[-1]]
		)
	)


## The tick that a tenth of the others beat, ms, which leaves out those that the system interrupts.
func _measure(floats: bool) -> float:
	var stage: Node3D = add(Node3D.new())
	if floats:
		stage.add_child(M3Ocean.new())
	for i in COUNT:
		var crate: RigidBody3D = CRATE.instantiate()
		crate.position = Vector3(i & 31, 0, i >> 5) * 4.0
		if not floats:
			crate.get_node("M3FluidForces").free()
		stage.add_child(crate)
	await ticks(TICKS)
	var times: Array[int] = []
	for tick in TICKS:
		var before := Time.get_ticks_usec()
		await ticks(0)
		times.append(Time.get_ticks_usec() - before)
	times.sort()
	var last: RigidBody3D = stage.get_child(-1)
	check((absf(last.position.y) < 2.0) == floats and not last.sleeping, "they do as they should")
	stage.free()
	return times[roundi(TICKS * 0.1)] / 1000.0
