# Plays job.json in an exported project. See godot.js.
extends SceneTree

const KEYS = {"L": KEY_LEFT, "R": KEY_RIGHT, "J": KEY_SPACE}

var events = []


func _initialize():
	var file = File.new()
	file.open("res://job.json", File.READ)
	var job = parse_json(file.get_as_text())
	Engine.iterations_per_second = job.rate
	Engine.time_scale = 1.0 / job.slowness
	Engine.physics_jitter_fix = 0.0
	var level = load("res://main.tscn").instance()
	root.add_child(level)
	var player = level.get_node("Player")
	var start = player.position
	for _frame in 60:
		yield(self, "idle_frame")
	player.connect("jumped", self, "note", ["jump"])
	player.connect("landed", self, "note", ["land"])

	var played = []
	var held = ""
	for letters in job.frames:
		for letter in KEYS:
			if (letter in letters) != (letter in held):
				send(letter, letter in letters)
		held = letters
		events = []
		if "T" in letters:
			send("J", true)
			send("J", false)
		if "S" in letters:
			player.impulse(Vector2(0, 30))
		for _frame in int(job.slowness):
			yield(self, "idle_frame")
		if "goal" in level.get_node("Hud/Words").text:
			note("goal")
		var at = (player.position - start) / level.TILE
		played.append({"x": at.x, "y": -at.y, "grounded": player.is_on_floor(), "events": events})
	print("played ", to_json(played))
	quit()


func note(event):
	events.append(event)


func send(letter, is_down):
	var event = InputEventKey.new()
	event.scancode = KEYS[letter]
	event.pressed = is_down
	Input.parse_input_event(event)
