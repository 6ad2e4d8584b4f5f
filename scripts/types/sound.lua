---@meta
-- Sound. It is not state: it never changes how a game plays.

---One synthesised tone or noise.
---@class Tone
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" Default `"square"`.
---@field frequency? Range Hertz; a pair slides. Default 440. For noise, 440 is a hiss and 30 a rumble.
---@field notes? number[] Up to 64 frequencies that share the duration, instead of `frequency`. 0 is a rest.
---@field duration? number Seconds, at most 10. Default 0.2.
---@field delay? number Seconds of silence first.
---@field attack? number Seconds to reach full volume. Default 0.003.
---@field decay? number How sharply it then dies away: 0 holds, 1 falls evenly, more is snappier. Default 1.
---@field volume? number 0 to 1. Default 0.5.
---@field lowpass? Range Muffles above this frequency; a pair slides. Default 10,000.
---@field vibrato? number[] `{ hertz, depth }`, with the depth as a share of the frequency.

---A tone, several in `layers`, or a `file`. A file wins over layers, and layers over a tone, so a patch can swap them.
---@class SoundDefinition: Tone
---@field layers? Tone[] Up to 8, played together. `volume` (default 1) then scales them all, as it does a file.
---@field file? string A WAV, AIFF, AIFC, Ogg Vorbis, FLAC or MP3 in this mod: up to 300 s. All mods share 256 MB, which
---is 25 minutes at 44,100 Hz.
---@field vary? number Each play is off pitch by up to this share. Default 0.
---@field help? string

---@class SoundOptions
---@field x? number Pans it to this place across the field. With a camera, it fades as the place goes out of view.
---@field y? number With `x`, for a camera.
---@field volume? number Default 1. More than 4 counts as 4.
---@field pitch? number 2 is an octave up and half as long. Default 1. Kept within four octaves.

---@class Game
game = {}

---Plays a sound once. Given an entity, it pans to its place. Plays of one sound at the same moment merge, and past
---6 of one sound or 24 in all the oldest fades out, so there is no need to ration them.
---@param sound string
---@param options? SoundOptions|Entity
function game.sound(sound, options) end

---Keeps a sound looping for as long as this is called on every tick, so nothing needs stopping after a rewind.
---A tone with `decay = 0` holds steady. Each sound has one loop, however many ask for it, and 12 can loop at once.
---@param sound string
---@param options? SoundOptions|Entity
function game.loop(sound, options) end
