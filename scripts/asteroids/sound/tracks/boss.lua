-- For bosses. A minor, leaning on the Phrygian B flat; a chase down to the dominant; then the first part a fourth up.
local MENACE = "a3:m | a3:m | bb3:maj | a3:m | a3:m | f3:maj | bb3:maj | e3:7"
local CHASE = "a3:m | g3:maj | f3:maj | e3:maj | d4:m | a3:m | b3:dim7 | e3:7"
local RAISED = "d4:m | d4:m | eb4:maj | d4:m | f3:maj | d4:m | b3:m7b5 | e3:7"

local THREAT = "a4 . a4 . e5 - - - | f5 e5 c5 . a4 - - . | bb4 . bb4 . f5 - d5 - | e5 - - - c5 - a4 ."

game.define("rubble:music", "boss", {
  help = "For bosses",
  bpm = 152,
  volume = 1.55,
  chords = { MENACE, CHASE, RAISED, CHASE },
  layers = {
    pad = { instrument = "pad", attack = 0.02, release = 0.3, lowpass = 2400, pattern = {
      { "* - - * - - * .", times = 8 }, { "*", times = 8 },
    } },
    crash = { instrument = "crash", volume = 0.8, pattern = { "x", { ".", times = 7 } } },
    toms = { instrument = "tom", volume = 0.6, pan = -0.2, pattern = {
      { ".", times = 3 }, ". . . . . e3 c3 a2", { ".", times = 3 }, ". . . . (e3 e3) (c3 c3) (a2 a2) (e2 e2)",
    } },
    bass = { instrument = "bass", transpose = -24, volume = 0.9, lowpass = { 2400, 450 }, resonance = 0.5, pattern = {
      { "1.11 1.11 1.11 3.11", times = 8 }, { "1 1 4 1 1 4 1 3", times = 8 },
    } },
    kick = { instrument = "kick", volume = 0.85, pattern = { { "x x x x", times = 3 }, "x... x... x..x ..x." } },
    snare = { instrument = "snare", volume = 0.75, pattern = { { ". x . x", times = 7 }, ".... x... xoxo xxXX" } },
    hat = { instrument = "hat", pan = 0.35, pattern = "ooxo ooxo ooxo ooXo" },
    arp = { instrument = "pluck", volume = 0.5, pan = -0.4, echo = 0.3, transpose = 12, pattern = {
      { "4131 2131 4131 2123", times = 8 }, { "4321 4321 5432 5432", times = 8 },
    } },
    lead = { instrument = "lead", volume = 0.62, detune = 0.14, echo = 0.25, pattern = {
      THREAT, "a4 . a4 . e5 - a5 - | a5 - f5 - c5 - f5 - | f5 - d5 - bb4 - d5 f5 | e5 - - - g#4 - b4 .",
      "a5 - - e5 - - c5 e5 | g5 - - d5 - - b4 d5 | f5 - - c5 - - a4 c5 | e5 - - - b4 - g#4 .",
      "d5 e5 f5 - a5 - f5 - | e5 - c5 - a4 - c5 e5 | f5 - d5 - g#5 - f5 - | e5 - - - - - . .",
      { THREAT, transpose = 5 }, "c5 . c5 . a5 - - - | a5 - f5 - d5 - f5 - | f5 - d5 - b4 - a5 - | g#5 - - - b5 - - .",
      "c6 - b5 a5 - - e5 - | b5 - a5 g5 - - d5 - | a5 - g5 f5 - - c5 - | g#5 - f5 e5 - - b4 .",
      "f5 - a5 - d6 - a5 - | c6 - a5 - e5 - a5 - | b5 - g#5 - f5 - d5 - | e5 d5 b4 g#4 e4 - . .",
    } },
  },
})
