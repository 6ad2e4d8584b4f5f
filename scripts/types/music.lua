---@meta
-- Music, from a file or written as patterns. What is playing is state, so it follows rewinds, saves and replays.

---Bars as text, such as `"c4 e4 g4 - | a3:m"`: see `docs/music.md`. Or a list of patterns to play in turn, which may
---also have `times`, to repeat it, and `transpose`, in semitones.
---@alias Pattern string|table

---One part of a score. The fields from `wave` on start as its `instrument` has them.
---@class MusicLayer
---@field pattern Pattern It repeats by its own length.
---@field instrument? "kick"|"snare"|"hat"|"open_hat"|"crash"|"tom"|"bass"|"pad"|"pluck"|"bell"|"lead" Default: a plain
---square wave.
---@field volume? number 0 to 2. Default 1.
---@field pan? number From -1, the left, to 1.
---@field echo? number How much of it echoes, 0 to 1. Default 0.
---@field transpose? number Semitones. It tunes hits too.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"
---@field attack? number Seconds to reach full volume.
---@field decay? number Seconds to fall from there to `sustain`.
---@field sustain? number The share that is held. With 0 a note is struck, and rings for `decay` whatever its length.
---@field release? number Seconds to die away once it is let go.
---@field gate? number The share of its written length for which a note is held.
---@field lowpass? Range Muffles above this frequency; a pair slides during `decay`.
---@field resonance? number Makes that frequency ring, 0 to 1.
---@field highpass? number Thins below this frequency. 0 is off.
---@field detune? number Plays two waves this many semitones apart, one to each side.
---@field bend? number A note starts this many semitones off, and falls into tune at once, as a drum does.
---@field noise? number The share of noise in the wave.
---@field vibrato? number[] `{ hertz, depth }`, with the depth as a share of the frequency.

---A `file`, or a score of `layers`. A file wins, so a patch can put a recording in a score's place.
---@class MusicDefinition
---@field file? string A WAV, AIFF, AIFC, Ogg Vorbis, FLAC or MP3 in this mod, of any length. It is decoded as it plays.
---@field loop? boolean Default true.
---@field volume? number 0 to 2. Default 1.
---@field bpm? number Beats a minute, 20 to 400. Default 120.
---@field beats? integer In a bar. Default 4.
---@field chords? Pattern The progression, whose notes the layers play with `1` to `9` and `*`.
---@field layers? table<string, MusicLayer> Up to 16, by name.
---@field echo_beats? number Between echoes, 0.05 to 2. Default 0.75.
---@field echo_feedback? number How loud each echo is beside the last, up to 0.9. Default 0.45.
---@field help? string

---@class MusicOptions
---@field layers? table A list of the only layers to play; or by name, false, true or a volume for those that it names,
---while the rest play, so nil is not off. They come and go on the next beat. Default: all.
---@field volume? number 0 to 2. Default 1.
---@field lowpass? number|false Muffles above this frequency. Default: off.
---@field fade? number Seconds for a change of track, up to 60. Default 1, or 0 after silence.
---@field restart? boolean Begins the track again, if it is playing.

---@class Game
game = {}

---Says what music should play from now on. Each call says all of it: an option that is left out goes back to its
---default. The track that is playing carries on, so this may be called on every tick.
---@param track string|false False is silence.
---@param options? MusicOptions
function game.music(track, options) end
