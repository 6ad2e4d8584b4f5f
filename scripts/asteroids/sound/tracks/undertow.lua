-- For later waves. E minor, on a broken beat: a verse with the Dorian's A major, a chorus in G, and a falling bridge.
local VERSE = "e3:m7 | e3:m7 | g3:maj | a3:maj | e3:m7 | d4:maj | c4:maj7 | b3:sus4 b3:maj"
local CHORUS = "c4:maj | d4:maj | g3:maj | e3:m | a3:m7 | d4:7 | g3:maj7 | b3:7"
local BRIDGE = "e4:m | d4:maj | c4:maj7 | b3:m7 | a3:m7 | g3:maj | f#3:m7b5 | b3:sus4 b3:7"

local CALL = "b4 . b4 d5 e5 - - . | g5 - f#5 e5 d5 - b4 - | d5 . d5 e5 g5 - - a5 | e5 - - - c#5 - a4 ."
local REFRAIN = "g5 - - e5 - - g5 - | a5 - - f#5 - - a5 - | b5 - - a5 g5 - d5 - | e5 - - - . . e5 g5"

game.define("rubble:music", "undertow", {
  help = "For later waves",
  bpm = 134,
  volume = 1.55,
  chords = { VERSE, CHORUS, VERSE, BRIDGE, CHORUS },
  layers = {
    pad = { instrument = "pad", pattern = { { "*", times = 7 }, "* *" }, transpose = 12, volume = 0.8, attack = 0.2 },
    chime = { instrument = "bell", transpose = 12, volume = 0.5, pan = -0.3, echo = 0.6, pattern = {
      { ". . 3 . 4 . . . | . 3? . 2 . . . .", times = 4 }, { "3 . . 4 . . 5 . | 4 . . 3 . . . .", times = 4 },
    } },
    bass = { instrument = "bass", transpose = -24, volume = 0.9, resonance = 0.5, pattern = {
      { "1..1 ..1. .1.1 3.1. | 1..1 ..1. .1.3 4.3.", times = 4 }, { "1 1 3 1 1 3 1 3", times = 8 },
      { "1..1 ..1. .1.1 3.1. | 1..1 ..1. .1.3 4.3.", times = 4 }, { "1 - - - - - 1 3", times = 8 },
      { "1.11 3.11 1.11 3.43", times = 8 },
    } },
    kick = { instrument = "kick", volume = 0.85, pattern = {
      { "x... ..x. ..x. .... | x... ..x. ..x. ...o", times = 4 }, { "x x x x", times = 8 },
      { "x... ..x. ..x. .... | x... ..x. ..x. ...o", times = 4 }, { "x . . . . . o .", times = 8 },
      { "x x x x", times = 8 },
    } },
    snare = { instrument = "snare", volume = 0.7, transpose = 2, echo = 0.1, pattern = {
      { ".... x..o .o.. x... | .... x... .o.. x..o", times = 3 }, ". x . x | .... x..o x.ox .xxX",
    } },
    hat = { instrument = "hat", pan = -0.35, pattern = "x.oo x.o. x.oo x.o. | x.oo x.o. x.oo Xooo" },
    arp = { instrument = "pluck", volume = 0.5, pan = 0.4, echo = 0.45, transpose = 12, pattern = {
      { "1.31 .41. 3.14 .132", times = 8 }, { "1324 3142 1324 3542", times = 8 },
    } },
    lead = { instrument = "lead", wave = "square", volume = 0.45, echo = 0.35, pattern = {
      CALL, "b4 . b4 d5 e5 - g5 - | f#5 - - e5 d5 - a4 - | b4 - c5 - e5 - g5 - | e5 - - - d#5 - . .",
      REFRAIN, "a5 - - g5 e5 - c5 - | d5 - f#5 - a5 - c6 - | b5 - - - f#5 - g5 - | f#5 - - - d#5 - b4 .",
      CALL, "g5 . g5 a5 b5 - - . | a5 - - f#5 d5 - f#5 - | g5 - e5 - c5 - b4 c5 | b4 - - - - - . .",
      "b5 - - g5 | a5 - - f#5 | g5 - - e5 | f#5 - d5 . | e5 - - c5 | d5 - b4 d5 | c5 - e5 a5 | f#5 - - .",
      REFRAIN, "c6 - - b5 a5 - e5 - | f#5 - a5 - d6 - c6 - | b5 - - - g5 - d5 - | d#5 - f#5 - b5 - - .",
    } },
  },
})
