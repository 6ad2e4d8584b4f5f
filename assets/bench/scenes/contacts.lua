-- The swarm as a mod would have it: Lua hears of every contact.
require("crowd").swarm()
