-- For the title. The tune of `drift`, slowed: bells state it, a beat joins, and it opens out into F major.
local VERSE = "d4:madd9 | bb3:maj7 | f3:add9 | c4:maj | d4:m7 | bb3:maj7 | g3:m9 | a3:sus4 a3:maj"
local OPEN = "f3:maj7 | c4:maj | d4:m7 | bb3:maj7 | g3:m7 | f3:maj | bb3:maj7 | a3:sus4 a3:7"

local CALL = "a4 - - d5 - - e5 f5 | f5 - - d5 - - a4 - | c5 - - f5 - - g5 a5 | g5 - - - e5 - c5 ."
local REST = { ".", times = 8 }

game.define("rubble:music", "title", {
  help = "For the title",
  bpm = 96,
  volume = 1.8,
  echo_feedback = 0.55,
  chords = { VERSE, VERSE, OPEN },
  layers = {
    pad = { instrument = "pad", pattern = { { "*", times = 7 }, "* *" }, attack = 0.7, release = 1.6 },
    chime = { instrument = "bell", echo = 0.5, pan = 0.2, pattern = {
      CALL, "a4 - - d5 - - e5 f5 | a5 - - f5 - - d5 - | bb4 - d5 - f5 - e5 d5 | d5 - - - c#5 - . .",
      REST, { ". . 5? . . 4? . 3?", times = 8, transpose = 12 },
    } },
    bass = { instrument = "bass", transpose = -24, volume = 0.75, lowpass = { 700, 260 }, pattern = {
      { "1", times = 8 }, { "1 - - 1 - - 1 3", times = 16 },
    } },
    kick = { instrument = "kick", volume = 0.7, pattern = {
      REST, { "x . . o . . . . | x . . o . . o .", times = 8 },
    } },
    snare = { instrument = "snare", volume = 0.45, echo = 0.4, pattern = { REST, REST, { ". . x .", times = 8 } } },
    hat = { instrument = "hat", volume = 0.7, pan = 0.4, pattern = { REST, { ". o x o . o x o", times = 16 } } },
    arp = { instrument = "pluck", volume = 0.4, pan = -0.4, echo = 0.5, lowpass = { 2600, 500 }, pattern = {
      { "1 3 2 3 1 3 4 3", times = 8 }, { "1323 4323 1323 5432", times = 16 },
    } },
    lead = { instrument = "lead", volume = 0.5, echo = 0.45, attack = 0.05, lowpass = { 3000, 1800 }, pattern = {
      REST, CALL, "f5 - - e5 - - d5 a5 | bb5 - - a5 - - f5 - | g5 - f5 - d5 - bb4 d5 | e5 - - - - - . .",
      "a5 - - - - - g5 f5 | g5 - - - e5 - c5 - | f5 - - - - - e5 d5 | d5 - - - f5 - a5 -",
      "bb5 - - - a5 - g5 - | a5 - - - f5 - c5 - | d5 - f5 - a5 - f5 - | e5 - - - - - . .",
    } },
  },
})
