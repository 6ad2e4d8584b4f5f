-- What `./dev release` left.
local h = require "harness"

local downloads = { folder = h.source .. "/build-release", version = h.ok("--version").out:match "%d[%d.]*" }

-- An ARM64 machine makes only its own package.
downloads.native = h.status(h.shell "dpkg --print-architecture", 0).out:match "%S+"
downloads.architectures = downloads.native == "arm64" and { "arm64" } or { "amd64", "arm64" }

downloads.page = ("rubble-%s.html"):format(downloads.version)
downloads.zip = ("rubble-%s-windows.zip"):format(downloads.version)
function downloads.package(architecture) return ("rubble_%s_%s.deb"):format(downloads.version, architecture) end

downloads.names = { downloads.page, downloads.native ~= "arm64" and downloads.zip or nil }
for _, architecture in ipairs(downloads.architectures) do
  table.insert(downloads.names, downloads.package(architecture))
end

function downloads.path(name) return downloads.folder .. "/" .. name end

-- Fails if a file in a folder names where the sources or the cache were on this machine. Prose may hold a short path
-- such as /src by chance, so only binary files are searched.
function downloads.assert_no_build_paths(folder)
  local binaries = ("grep -rILZ '' %s"):format(h.quote(folder))
  h.contains(h.shell(binaries).out, "/rubble")
  local search = 'xargs -0 grep -lF -e %s -e "${XDG_CACHE_HOME:-$HOME/.cache}/rubble"'
  h.equal(h.shell(binaries .. " | " .. search:format(h.quote(h.source))).out, "")
end

return downloads
