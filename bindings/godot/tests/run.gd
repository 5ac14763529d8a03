extends SceneTree
## Runs each test_ method of the suites that are named after "--", each in a world of its own.
## M3_TEST in the environment picks tests by part of their name.


## Takes every error that Godot logs, so that one in a script fails its test.
class Errors:
	extends Logger
	var messages: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		# Jolt Physics says this on a busy machine, and then waits.
		if not "maximum number of jobs" in code:
			messages.append(code + rationale)


func _initialize() -> void:
	var errors := Errors.new()
	var failed := 0
	var count := 0
	OS.add_logger(errors)
	await process_frame
	print(ProjectSettings.get_setting("physics/3d/physics_engine"))
	for path in OS.get_cmdline_user_args():
		var script: GDScript = load(path)
		for method in script.get_script_method_list():
			var test: String = method.name
			if test.begins_with("test_") and test.match("*%s*" % OS.get_environment("M3_TEST")):
				count += 1
				failed += int(not await _passes(script, test, errors))
	print("%d tests, %d failed" % [count, failed])
	quit(1 if failed or count == 0 or errors.messages else 0)


func _passes(script: GDScript, test: String, errors: Errors) -> bool:
	var viewport := SubViewport.new()
	var suite: Suite = script.new()
	suite.messages = errors.messages
	viewport.own_world_3d = true
	viewport.add_child(suite)
	root.add_child(viewport)
	print(test)
	await suite.call(test)
	await process_frame
	for expected in suite.expected_errors:
		var index := errors.messages.find_custom(
			func(text: String) -> bool: return expected in text
		)
		suite.check(index >= 0, "an error names " + expected)
		if index >= 0:
			errors.messages.remove_at(index)
	var passed := suite.failures == 0 and suite.checks > 0
	viewport.free()
	passed = passed and errors.messages.is_empty()
	errors.messages.clear()
	if not passed:
		print("FAILED ", test)
	return passed
