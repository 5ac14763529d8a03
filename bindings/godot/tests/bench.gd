extends Suite
## What a tick of 1,000 crates costs on the default ocean, beside the same crates falling freely.

const CRATE := preload("res://crate.tscn")
const COUNT := 1000
const ROUNDS := 3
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


## The processor time of a tick, ms, on all threads.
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
	await ticks(30)
	var before := _read_processor_time()
	await ticks(TICKS - 1)
	var spent := _read_processor_time() - before
	var last: RigidBody3D = stage.get_child(-1)
	check((absf(last.position.y) < 2.0) == floats and not last.sleeping, "they do as they should")
	stage.free()
	return spent / TICKS


## Linux's count, ms, which leaves out the time that other programs take.
func _read_processor_time() -> float:
	var total := 0.0
	for thread in DirAccess.get_directories_at("/proc/self/task"):
		var file := FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ)
		total += file.get_line().get_slice(" ", 0).to_int() / 1e6
	return total
