---@meta
-- Sound. It is not state: it never changes how a game plays.

---One synthesised tone or noise.
---@class Tone
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" Default `"square"`.
---@field frequency? Range Hertz; a pair slides from the first to the second. Default 440.
---@field notes? number[] Frequencies played in turn, instead of `frequency`.
---@field duration? number Seconds, at most 10. Default 0.2.
---@field delay? number Seconds of silence first.
---@field attack? number Seconds to reach full volume. Default 0.003.
---@field decay? number How sharply it then dies away: 0 holds, 1 falls evenly, more is snappier. Default 1.
---@field volume? number 0 to 1. Default 0.5.
---@field lowpass? Range Muffles above this frequency; a pair slides.
---@field vibrato? number[] `{ hertz, depth }`, with the depth as a share of the frequency.

---A tone, several in `layers`, or a `file`.
---@class SoundDefinition: Tone
---@field layers? Tone[] Played together. `volume` then scales them all.
---@field file? string A WAV, AIFF or OGG in this mod.
---@field vary? number Each play is off pitch by up to this share. Default 0.
---@field help? string

---@class SoundOptions
---@field x? number Pans it to this place across the field.
---@field volume? number Default 1.
---@field pitch? number 2 is an octave up. Default 1.

---@class Game
game = {}

---Plays a sound once. Given an entity, it pans to its place.
---@param sound string
---@param options? SoundOptions|Entity
function game.sound(sound, options) end

---Keeps a sound looping for as long as this is called on every tick, so nothing needs stopping after a rewind.
---@param sound string
---@param options? SoundOptions|Entity
function game.loop(sound, options) end
