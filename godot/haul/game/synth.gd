class_name Synth
extends RefCounted
## A short sound, built up from struck tones and filtered noise.

const RATE := 22050

var _samples := PackedFloat32Array()
var _random := RandomNumberGenerator.new()


func _init(seconds: float) -> void:
	_samples.resize(int(seconds * RATE))
	_random.seed = 1


## A sine that starts at [param start] seconds, dies away at [param decay] a second, and bends by
## [param glide] octaves a second.
func tone(hertz: float, gain: float, decay: float, start := 0.0, glide := 0.0) -> Synth:
	var phase := 0.0
	var first := int(start * RATE)
	for i in range(first, _samples.size()):
		var time := float(i - first) / RATE
		phase += TAU * hertz * pow(2.0, glide * time) / RATE
		_samples[i] += sin(phase) * gain * exp(-decay * time) * minf(time * 400.0, 1.0)
	return self


## Noise with nothing much above [param hertz].
func noise(hertz: float, gain: float, decay: float, start := 0.0) -> Synth:
	var follow := 1.0 - exp(-TAU * hertz / RATE)
	var once := 0.0
	var twice := 0.0
	var first := int(start * RATE)
	for i in range(first, _samples.size()):
		once += (_random.randf_range(-1.0, 1.0) - once) * follow
		twice += (once - twice) * follow
		_samples[i] += twice / sqrt(follow) * gain * exp(-decay * (i - first) / RATE)
	return self


## The stick and slip of a rope under load: uneven ticks that each ring at about [param hertz].
func creak(hertz: float, gain: float, ticks_a_second: float) -> Synth:
	var since := 0
	var gap := 0
	var pitch := hertz
	for i in _samples.size():
		if since >= gap:
			since = 0
			gap = int(RATE / ticks_a_second * _random.randf_range(0.7, 1.3))
			pitch = hertz * _random.randf_range(0.92, 1.08)
		_samples[i] += sin(TAU * pitch * since / RATE) * gain * exp(-220.0 * since / RATE)
		since += 1
	return self


func stream(looped := false) -> AudioStreamWAV:
	var bytes := PackedByteArray()
	bytes.resize(_samples.size() * 2)
	for i in _samples.size():
		var fade := 1.0 if looped else minf((_samples.size() - i) / 400.0, 1.0)
		bytes.encode_s16(i * 2, int(tanh(_samples[i]) * fade * 32000.0))
	var wave := AudioStreamWAV.new()
	wave.format = AudioStreamWAV.FORMAT_16_BITS
	wave.mix_rate = RATE
	wave.data = bytes
	if looped:
		wave.loop_mode = AudioStreamWAV.LOOP_FORWARD
		wave.loop_end = _samples.size() - 1
	return wave
