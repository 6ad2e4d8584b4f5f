-- Makes the images and sounds of the workstation mod. Every run gives the same bytes.
--
--   lua5.4 tools/workstation/make.lua mods/workstation
package.path = (arg[0]:match "^(.*/)" or "") .. "?.lua"

local folder = arg[1]
if not folder then
  io.stderr:write("usage: lua5.4 make.lua FOLDER, where FOLDER has images/ and sounds/ in it\n")
  os.exit(2)
end

for _, kind in ipairs { "images", "sounds" } do
  for name, bytes in pairs(require(kind)) do
    local file <close> = assert(io.open(("%s/%s/%s"):format(folder, kind, name), "wb"))
    assert(file:write(bytes))
  end
end
