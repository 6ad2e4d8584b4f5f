-- A score for each sector. Their layers come in with the combo: pad, bass, kick, snare, hat, arp, lead.

-- D minor, easy-going: a verse that falls through the key, a chorus that climbs to the dominant, and a quiet bridge.
game.define("rubble:music", "shallows", {
  bpm = 112,
  chords = {
    { "d3:m7 | bb2:maj7 | f3:maj7 | c3:add9", times = 2 },
    "g3:m7 | bb2:maj7 | d3:m7 | c3:add9 | g3:m7 | bb2:maj7 | a2:sus4 | a2:7",
    "bb2:maj7 | a2:m7 | g3:m7 | f3:maj7 | bb2:maj7 | c3:add9 | a2:sus4 | a2:7",
  },
  layers = {
    pad = { instrument = "pad", pattern = "*", transpose = 12, volume = 0.8 },
    bass = { instrument = "bass", transpose = -12,
      pattern = { { "1 - . 1 . . 3 .", times = 3 }, "1 - . 1 . 3 2 3" } },
    kick = { instrument = "kick", pattern = { { "x . . x . . x .", times = 7 }, "x . . x . x . x" } },
    snare = { instrument = "snare", echo = 0.2, volume = 0.7,
      pattern = { { ". x . x", times = 7 }, ".... x... ..o. x.ox" } },
    hat = { instrument = "hat", pan = 0.35, volume = 0.7, pattern = "o x o x o x o x | o x o x o x o (o x)" },
    arp = { instrument = "bell", pan = -0.35, echo = 0.5, volume = 0.5, transpose = 12,
      pattern = { { "1 3 4 5 . 4 3 4", times = 8 }, { "1.35 .4.3 1.35 .6.5", times = 8 },
        { "5 . 4 . 3 4 . .", times = 8 } } },
    lead = { instrument = "lead", wave = "triangle", echo = 0.4, pattern = [[
      a4 - - d5 e5 - f5 - | d5 - - - . . c5 d5 | e5 - - c5 a4 - c5 - | g4 - - .
      a4 - - d5 e5 - f5 - | a5 - - - f5 - d5 - | e5 - f5 e5 c5 - a4 - | d5 - c5 .
      bb4 - d5 - g5 - - f5 | f5 - - d5 a5 - - - | a5 - g5 f5 e5 - f5 - | g5 - e5 .
      bb5 - a5 - g5 - d5 - | f5 - - g5 a5 - f5 - | e5 - d5 - | c#5 - e5 .
      d5 - - f5 | e5 - - c5 | d5 - - bb4 | c5 - a4 . | d5 - f5 a5 | g5 - e5 c5 | d5 - e5 - | c#5 - - .
    ]] },
  },
})

-- E minor, a restless waltz. Its second half leans on the flattened second.
game.define("rubble:music", "veil", {
  bpm = 150, beats = 3, echo_beats = 1,
  chords = {
    { "e3:madd9 | % | c3:maj7 | % | a2:m7 | % | b2:sus4 | b2:7", times = 2 },
    "c3:maj7 | d3:6 | g3:maj7 | e3:m7 | f3:maj7 | % | f#3:m7b5 | b2:7",
    "a2:m7 | % | e3:m7 | % | f3:maj7 | c3:maj7 | b2:sus4 | b2:7",
  },
  layers = {
    pad = { instrument = "pad", pattern = "*", transpose = 12, volume = 0.8, lowpass = 1100 },
    bass = { instrument = "bass", transpose = -12, pattern = "1 - - . 1 . | 1 - . 3 . 1" },
    kick = { instrument = "kick", pattern = { { "x . . . . . | x . . x . .", times = 3 }, "x . . | x x x" } },
    snare = { instrument = "tom", echo = 0.3, volume = 0.8,
      pattern = { { ". . x | . x .", times = 3 }, ". . x | . o x o x x" } },
    hat = { instrument = "hat", pan = -0.35, volume = 0.7, pattern = "x o o x o o | x o x o x (o o)" },
    arp = { instrument = "pluck", pan = 0.35, echo = 0.5, volume = 0.55, transpose = 12,
      pattern = { { "1 3 4 5 4 3 | 2 3 5 6 5 3", times = 8 }, { "5 3 1 6 4 2 | 123 456 543 432", times = 8 } } },
    lead = { instrument = "lead", echo = 0.4, lowpass = 2200, pattern = [[
      b4 - e5 | f#5 - g5 | e5 - - | b4 - . | c5 - e5 | a5 - g5 | f#5 - e5 | d#5 - .
      b4 - e5 | g5 - b5 | c6 - b5 | g5 - e5 | a5 - g5 | e5 - c5 | b4 - e5 | f#5 - .
      g5 - e5 | f#5 - a5 | b5 - f#5 | g5 - e5 | a5 - f5 | e5 - c5 | e5 - c5 | b4 - d#5
      e5 - - | . c5 a4 | b4 - - | . g4 b4 | c5 - e5 | g5 - e5 | f#5 - - | d#5 - .
    ]] },
  },
})

-- C minor, hammering: a riff, a falling tetrachord, and the riff's answer in the relative major.
game.define("rubble:music", "forge", {
  bpm = 138,
  chords = {
    { "c3:m | % | ab2:maj | bb2:maj", times = 2 },
    "c3:m | bb2:maj | ab2:maj | g2:maj | f3:m | ab2:maj | g2:sus4 | g2:7",
    "eb3:maj | bb2:maj | f3:m | c3:m | ab2:maj | db3:maj | g2:sus4 | g2:7",
  },
  layers = {
    pad = { instrument = "pad", pattern = { { "*", times = 8 }, { "* - - * - - * -", times = 16 } }, transpose = 12,
      attack = 0.05, volume = 0.75 },
    bass = { instrument = "bass", transpose = -12, resonance = 0.4,
      pattern = { { "1.11 .14. 1.11 .13.", times = 3 }, "1.11 .14. 1.33 4.3." } },
    kick = { instrument = "kick", pattern = { { "x x x x", times = 7 }, "x . x . x x x x" } },
    snare = { instrument = "snare", volume = 0.8, pattern = { { ". X . X", times = 7 }, ".... X..o x.xo xxXX" } },
    hat = { instrument = "hat", pan = 0.3, volume = 0.7, pattern = "ooXo ooXo ooXo oXoX" },
    arp = { instrument = "pluck", pan = -0.35, echo = 0.3, volume = 0.5, transpose = 12,
      pattern = { { "4314 3143 1431 5431", times = 8 }, { "1345 1345 1346 5431", times = 16 } } },
    lead = { instrument = "lead", echo = 0.25, pattern = [[
      c5 . c5 eb5 . g5 - f5 | eb5 - d5 eb5 c5 - - . | c5 . c5 eb5 . ab5 - g5 | f5 - d5 - bb4 - d5 -
      c5 . c5 eb5 . g5 - bb5 | c6 - bb5 g5 eb5 - - . | ab5 - g5 eb5 c5 - eb5 - | f5 - - .
      g5 - - eb5 | f5 - - d5 | eb5 - - c5 | d5 - b4 g4 | ab4 c5 f5 ab5 | c6 - ab5 eb5 | d5 - c5 - | b4 d5 f5 .
      g5 - bb5 - g5 - eb5 - | f5 - - d5 bb4 - - . | ab5 - g5 - f5 - c5 - | eb5 - - d5 c5 - - .
      c5 eb5 ab5 c6 | db6 - ab5 f5 | g5 - d5 - | b4 - - .
    ]] },
  },
})

-- B minor, as an organ's judgement: a lament, the circle of fifths, and the lament a tone higher.
local LAMENT = "b2:m | f#3:maj | a2:maj | e3:maj | g3:maj | d3:maj | c#3:dim | f#3:7"
local VERDICT = [[
  f#5 - - b5 | a#5 - f#5 c#5 | e5 - - a5 | g#5 - e5 b4
  d5 - g5 a5 b5 - g5 - | a5 - f#5 - d5 - f#5 - | g5 - e5 c#5 | a#4 c#5 f#5 .
]]
game.define("rubble:music", "court", {
  bpm = 152,
  chords = {
    LAMENT, "e3:m7 | a2:7 | d3:maj7 | g3:maj7 | c#3:m7b5 | f#3:7 | b2:m | g#2:7", { LAMENT, transpose = 2 },
    "g3:maj7 | e3:m | f#3:sus4 | f#3:7",
  },
  layers = {
    pad = { instrument = "pad", wave = "square", pattern = "*", transpose = 12, attack = 0.04, volume = 0.6 },
    bass = { instrument = "bass", transpose = -12, pattern = { { "1 1 . 1 1 . 1 3", times = 3 }, "1 1 3 1 2 1 3 2" } },
    kick = { instrument = "kick", pattern = { { "x..x ..x. x..x ..x.", times = 3 }, "x..x ..x. x.x. xxxx" } },
    snare = { instrument = "snare", volume = 0.8, pattern = { { ". X . X", times = 3 }, ".... X..o .oxo XoXX" } },
    hat = { instrument = "hat", pan = 0.3, volume = 0.7, pattern = "Xoxo xoxo Xoxo xoxx" },
    arp = { instrument = "pluck", pan = -0.35, echo = 0.25, volume = 0.5, transpose = 12,
      pattern = { { "4342 4341 4342 4345", times = 8 }, { "1234 2345 3456 5432", times = 8 },
        { "6454 3454 6454 3212", times = 12 } } },
    lead = { instrument = "lead", echo = 0.3, pattern = {
      VERDICT,
      [[g5 - - f#5 g5 a5 b5 g5 | e5 - c#5 . | f#5 - - e5 f#5 g5 a5 f#5 | d5 - b4 .
        e5 - - d5 e5 f#5 g5 e5 | c#5 - a#4 c#5 | d5 - f#5 b5 | c6 - g#5 .]],
      { VERDICT, transpose = 2 }, "b5 - f#5 - | g5 - e5 - | f#5 - b4 - | a#4 - c#5 e5",
    } },
  },
})
