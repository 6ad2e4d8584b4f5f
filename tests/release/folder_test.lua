-- The folder of downloads as a whole.
local h = require "harness"
local downloads = require "release.downloads"

local function there(command)
  return h.status(h.shell(("export LC_ALL=C; cd %s && %s"):format(h.quote(downloads.folder), command)), 0).out
end

h.case("it holds each download, with its checksum, and nothing else", function()
  local names = { table.unpack(downloads.names) }
  table.sort(names)
  h.equal(there "ls -A", "SHA256SUMS\n" .. table.concat(names, "\n") .. "\n")
  h.equal(there "sha256sum --check SHA256SUMS | sort", table.concat(names, ": OK\n") .. ": OK\n")
end)

h.finish()
