/** The part of Lua's standard library that mods have. */
import type { Entry } from "./entry";

const FUNCTIONS = `
assert(value, message?) Raises an error unless the value is true, and otherwise returns its arguments.
error(message, level?) Stops with a message. Level 2 blames the caller's line.
getmetatable(value) The metatable of a value, or nil.
ipairs(list) Loops over the index and value of each item, up to the first nil.
load(text, name?, mode?, globals?) Compiles text into a function, or returns nil and the error.
next(table, key?) The key and value that follow a key.
pairs(table) Loops over every key and value, always in the same order.
pcall(action, ...) Calls a function. Returns true and its results, or false and its error.
print(...) Writes a line to the workshop's console.
rawequal(a, b) Compares without metamethods.
rawget(table, key) Reads a field without metamethods.
rawlen(value) The length, without metamethods.
rawset(table, key, value) Sets a field without metamethods.
require(module) Runs a file once and returns its value: "parts.boss" of this mod, or "lib:steer" of another.
select(index, ...) The arguments from an index on; for "#", how many there are.
setmetatable(table, metatable) Gives a table a metatable, and returns the table.
tonumber(value, base?) The number that a string spells, or nil.
tostring(value) Any value as text.
type(value) The name of a value's type, such as "number" or "table".
xpcall(action, handler, ...) Like pcall, with the error passed through a handler.
math.abs(x) The size of a number, without its sign.
math.acos(x) The angle that has this cosine.
math.asin(x) The angle that has this sine.
math.atan(y, x?) The angle of the direction x, y, in radians.
math.ceil(x) Rounds up.
math.cos(angle) The cosine of an angle in radians.
math.deg(radians) Radians as degrees.
math.exp(x) e to a power.
math.floor(x) Rounds down.
math.fmod(x, y) The remainder of a division, with the sign of x.
math.log(x, base?) The logarithm, natural unless a base is given.
math.max(x, ...) The largest.
math.min(x, ...) The smallest.
math.modf(x) The whole part and the fraction.
math.rad(degrees) Degrees as radians.
math.random(low?, high?) From 0 up to 1; or a whole number from 1 to low, or from low to high. It is part of state.
math.randomseed(seed) Starts the game's random numbers afresh.
math.sin(angle) The sine of an angle in radians.
math.sqrt(x) The square root.
math.tan(angle) The tangent of an angle in radians.
math.tointeger(x) The same number as an integer, or nil if it is not whole.
math.type(x) "integer", "float", or nil for anything else.
math.ult(a, b) Whether a is less than b, both taken as unsigned.
math.huge Infinity.
math.maxinteger The largest integer.
math.mininteger The smallest integer.
math.pi Half a turn, in radians.
string.byte(text, from?, to?) The codes of its bytes.
string.char(...) The string with these bytes.
string.find(text, pattern, from?, plain?) Where a pattern first starts and ends, or nil.
string.format(format, ...) Fills in %d, %s, %.2f and the like.
string.gmatch(text, pattern) Loops over each match of a pattern.
string.gsub(text, pattern, replacement, most?) Replaces matches. Returns the new text and their number.
string.len(text) Its length in bytes.
string.lower(text) In small letters.
string.match(text, pattern, from?) What a pattern first captures, or nil.
string.pack(format, ...) Values as bytes.
string.packsize(format) How many bytes a format packs.
string.rep(text, times, between?) Repeats it.
string.reverse(text) Its bytes, last first.
string.sub(text, from, to?) A part of it. Negative places count from the end.
string.unpack(format, bytes, from?) The values that bytes hold.
string.upper(text) In capitals.
table.concat(list, between?, from?, to?) Joins a list into one string.
table.insert(list, index?, value) Adds a value at the end, or at an index.
table.move(source, from, to, index, target?) Copies a run of items.
table.pack(...) A list of the arguments, with their number as n.
table.remove(list, index?) Takes out and returns the last item, or the one at an index.
table.sort(list, before?) Sorts in place. Equal items keep their order.
table.unpack(list, from?, to?) The items, as separate values.
utf8.char(...) The text with these code points.
utf8.codepoint(text, from?, to?) The code points of its characters.
utf8.codes(text) Loops over the place and code point of each character.
utf8.len(text, from?, to?) Its length in characters.
utf8.offset(text, number, from?) The byte at which a character starts.
utf8.charpattern A pattern for one character.`;

const LIBRARIES = { math: "Numbers and angles.", string: "Text.", table: "Lists.", utf8: "Characters." };

function entriesOf(library?: string): Entry[] {
  const lines = [...FUNCTIONS.matchAll(/^(?:(\w+)\.)?(\w+)(?:\((.*?)\))? (.*)/gm)];
  return lines.filter((line) => line[1] === library).map(([, , name = "", params, help]) => ({
    name,
    help,
    params: params?.split(", ").map((param) => ({ name: param.replace("?", ""), optional: param.endsWith("?") })),
  }));
}

export const STANDARD: Entry[] = [
  ...entriesOf(),
  ...Object.entries(LIBRARIES).map(([name, help]) => ({ name, help, members: () => entriesOf(name) })),
];

export const STRING_METHODS = entriesOf("string").map((entry) => ({
  ...entry,
  isMethod: true,
  params: entry.params?.slice(1),
}));
