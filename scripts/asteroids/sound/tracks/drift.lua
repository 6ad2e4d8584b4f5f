-- For play. D minor: a verse twice, a chorus that goes round the fifths to F, and a darker bridge.
local VERSE = "d4:m | bb3:maj7 | f3:maj | c4:maj | d4:m | bb3:maj7 | g3:m7 | a3:sus4 a3:maj"
local CHORUS = "bb3:maj | c4:maj | a3:m7 | d4:m | g3:m7 | c4:7 | f3:maj7 | a3:7"
local BRIDGE = "g3:m | d4:m | eb4:maj7 | bb3:maj | g3:m | d4:m | e4:m7b5 | a3:sus4 a3:7"

local CALL = "a4 - - d5 - - e5 f5 | f5 - - d5 - - a4 - | c5 - - f5 - - g5 a5 | g5 - - - e5 - c5 ."

local FLOOR = { { "x x x x", times = 7 }, "x . x . x . x x" }
local BACKBEAT = { { ". x . x", times = 3 }, ".... x..o .... x.o.", { ". x . x", times = 3 }, ".... x... o.oo xoxX" }

game.define("rubble:music", "drift", {
  help = "For play",
  bpm = 126,
  volume = 1.55,
  chords = { VERSE, VERSE, CHORUS, BRIDGE },
  layers = {
    pad = { instrument = "pad", pattern = { { "*", times = 7 }, "* *" }, lowpass = 1900 },
    chime = { instrument = "bell", transpose = 12, volume = 0.55, pan = 0.3, echo = 0.6, pattern = {
      { "3 . . 2 . . 1 . | . . . . . . 2? 3?", times = 8 },
      { "4 . . 3 . . 2 . | 3 . . 2 . . 1 .", times = 4 },
      { "1 . 3 . | . . 2? .", times = 4 },
    } },
    bass = { instrument = "bass", transpose = -24, volume = 0.9, pattern = {
      { "1 . 1 1 . 1 1 . | 1 . 1 1 . 1 3 1", times = 8 },
      { "1.11 .11. 1.11 .131", times = 8 },
      { "1 - - 1 - - 1 .", times = 7 }, "1 1 1 1 1 1 2 3",
    } },
    kick = { instrument = "kick", volume = 0.85, pattern = { { FLOOR, times = 3 }, { "x . . x . . x .", times = 8 } } },
    snare = { instrument = "snare", volume = 0.7, echo = 0.12, pattern = {
      { BACKBEAT, times = 3 }, { ". . x .", times = 7 }, "o.o. o.o. oooo xxXX",
    } },
    hat = { instrument = "hat", pan = 0.35, pattern = {
      { "o x o x o x o x", times = 8 }, { "o.xo o.xo o.xo ooXo", times = 16 }, { ". x . x . x o x", times = 8 },
    } },
    arp = { instrument = "pluck", volume = 0.5, pan = -0.4, echo = 0.45, pattern = {
      { "1231 2312 3123 4321", times = 8 }, { "1343 1343 2454 2432", times = 8 },
      { "1234 5432 1234 5653", times = 8 }, { "5.31 .31. 5.31 .342", times = 8 },
    } },
    lead = { instrument = "lead", volume = 0.62, echo = 0.35, pattern = {
      CALL, "a4 - - d5 - - e5 f5 | a5 - - f5 - - d5 - | bb4 - d5 - f5 - e5 d5 | d5 - - - c#5 - . .",
      CALL, "f5 - - e5 - - d5 a5 | bb5 - - a5 - - f5 - | g5 - f5 - d5 - bb4 d5 | e5 - - - - - a4 c#5",
      "d5 - f5 - bb5 - - a5 | g5 - - e5 - - c5 - | c5 - e5 - a5 - - g5 | f5 - - d5 - - a4 -",
      "bb4 - d5 - g5 - - f5 | e5 - g5 - bb5 - a5 g5 | a5 - - - f5 - e5 f5 | e5 - - - c#5 - a4 .",
      "d5 - - bb4 | a4 - - . | g5 - - eb5 | d5 - f5 . | g5 - - bb5 | a5 - f5 d5 | e5 - g5 bb5 | a5 - - .",
    } },
  },
})
