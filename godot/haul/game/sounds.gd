class_name Sounds
extends Node
## The game's sounds, all synthesised: one for each event, and loops that follow the hand.

# s. The same sound does not start again sooner.
const _LEAST_GAP := 0.12
# s. A mixer that has not run for this long is not waited for.
const _LONGEST_MIX := 0.5

static var _streams := _synthesise()

## The hand whose load and speed are heard, if any.
var hand: Hand

var _players: Dictionary[StringName, AudioStreamPlayer] = {}
var _started: Dictionary[StringName, float] = {}
var _clock := 0.0
# When the buoy rings again.
var _next_bell := 6.0


func _ready() -> void:
	for sound in _streams:
		var is_loop := _streams[sound].loop_mode != AudioStreamWAV.LOOP_DISABLED
		var player := AudioStreamPlayer.new()
		player.name = sound
		player.stream = _streams[sound]
		player.volume_linear = 0.0 if is_loop else 1.0
		player.autoplay = is_loop
		_players[sound] = player
		add_child(player)


# The mixer lets go of a stopped sound only when it next runs. If the game ends sooner, that leaks.
func _exit_tree() -> void:
	for player: AudioStreamPlayer in _players.values():
		player.stop()
	var began := Time.get_ticks_msec()
	var waited := 0.0
	while waited < _LONGEST_MIX and AudioServer.get_time_since_last_mix() >= waited:
		OS.delay_msec(5)
		waited = (Time.get_ticks_msec() - began) / 1000.0


func _process(delta: float) -> void:
	_clock += delta
	if _clock > _next_bell:
		_next_bell = _clock + randf_range(14.0, 30.0)
		play(&"bell")
	var effort := 0.0
	var speed := 0.0
	if is_instance_valid(hand) and hand.can_process() and hand.is_holding():
		effort = hand.effort
		speed = hand.cable.get_velocity(hand.get_along()).length()
	_follow(&"creak", smoothstep(0.3, 1.0, effort), 0.7 + 0.7 * effort)
	_follow(&"scrape", minf(speed / 4.0, 1.0), 0.7 + 0.1 * minf(speed, 6.0))
	_follow(&"surf", 0.45 + 0.2 * sin(_clock * 0.7) + 0.12 * sin(_clock * 0.31), 1.0)


func play(sound: StringName) -> void:
	if _clock - _started.get(sound, -INF) >= _LEAST_GAP:
		_started[sound] = _clock
		_players[sound].pitch_scale = randf_range(0.85, 1.15) if sound == &"thud" else 1.0
		_players[sound].play()


func set_volume(volume: float) -> void:
	AudioServer.set_bus_volume_linear(0, volume * volume)


static func _synthesise() -> Dictionary[StringName, AudioStreamWAV]:
	var live := Synth.new(1.0).noise(3000, 0.3, 70).tone(110, 0.5, 12)
	var fanfare := Synth.new(2.0).tone(110, 0.22, 1.8).tone(165, 0.14, 1.8)
	for note in 4:
		fanfare.tone([440.0, 554.4, 659.3, 880.0][note] as float, 0.14, 2.6, note * 0.13)
	var events: Dictionary[StringName, Synth] = {
		&"tick": Synth.new(0.06).tone(900, 0.15, 70),
		&"grab": Synth.new(0.15).noise(1400, 0.3, 40).tone(150, 0.3, 30),
		&"drop": Synth.new(0.12).noise(700, 0.2, 35),
		&"thud": Synth.new(0.25).tone(85, 0.4, 20, 0, -2).noise(350, 0.35, 28),
		&"splash": Synth.new(0.6).noise(2200, 0.3, 7).tone(300, 0.25, 16, 0, 5),
		&"clunk": Synth.new(0.3).noise(3000, 0.3, 70).tone(120, 0.5, 18).tone(610, 0.15, 30),
		&"pop": Synth.new(0.15).tone(260, 0.4, 32, 0, 9).noise(2500, 0.2, 80),
		&"undo": Synth.new(0.22).tone(520, 0.2, 14, 0, -5),
		&"buzz": Synth.new(0.4).tone(110, 0.3, 5).tone(331, 0.25, 5).tone(466, 0.2, 5),
		&"live": live.tone(440, 0.16, 5, 0.08).tone(660, 0.14, 4.5, 0.16),
		&"won": fanfare,
		&"bell": Synth.new(2.5).tone(392, 0.06, 1.6).tone(932, 0.03, 2.4).tone(1570, 0.015, 4),
	}
	var streams: Dictionary[StringName, AudioStreamWAV] = {
		&"creak": Synth.new(1.0).creak(420, 0.4, 26).stream(true),
		&"scrape": Synth.new(1.0).noise(1100, 0.2, 0).stream(true),
		&"surf": Synth.new(3.0).noise(260, 0.14, 0).stream(true),
	}
	for event in events:
		streams[event] = events[event].stream()
	return streams


func _follow(loop: StringName, loudness: float, pitch: float) -> void:
	_players[loop].volume_linear = lerpf(_players[loop].volume_linear, loudness, 0.2)
	_players[loop].pitch_scale = pitch
