class_name ReleaseSuite
extends Suite
## The checks that the programs of tests/released share. They ask the running engine.


## A scene refers to a script by its path.
func is_script(script: Script, file: String, base: String) -> void:
	var bases: Array[StringName] = [script.get_instance_base_type()]
	var ancestor := script.get_base_script()
	while ancestor:
		bases.append(ancestor.get_global_name())
		ancestor = ancestor.get_base_script()
	check(script.resource_path == "res://addons/m3_water/" + file, "its script is " + file)
	check(StringName(base) in bases, "%s extends %s" % [file, base])


## A scene leaves out a property at its default. A StringName stands for a null of that class.
func saves(script: GDScript, defaults: Dictionary) -> void:
	var fresh: Object = script.new()
	var stored := {}
	for property in fresh.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			stored[property.name] = property
	for key: String in defaults:
		var holds := stored.has(key) and _is_default(stored[key], fresh.get(key), defaults[key])
		check(holds, "%s saves %s, from %s" % [script.get_global_name(), key, defaults[key]])
	if fresh is Node:
		fresh.free()


## A scene holds an enum's number.
func numbers(found: Dictionary, released: Dictionary) -> void:
	for key: String in released:
		check(found.get(key) == released[key], "%s is %d" % [key, released[key]])


func _is_default(property: Dictionary, found: Variant, released: Variant) -> bool:
	if released is StringName:
		return found == null and property.class_name == released
	if property.type != typeof(released) or released is Array and not released.is_same_typed(found):
		return false
	return found == released
