-- What the other scripts share. Mudlet runs a script again whenever it is saved or reinstalled,
-- so whatever is set up here can also be taken down.

if emberhold then emberhold.takeDown() end
emberhold = {}

local undoings = {}

function emberhold.onTakeDown(undo)
  undoings[#undoings + 1] = undo
end

function emberhold.takeDown()
  for _, undo in ipairs(undoings) do undo() end
  undoings = {}
end

function emberhold.on(event, handler)
  local id = registerAnonymousEventHandler(event, handler)
  emberhold.onTakeDown(function() killAnonymousEventHandler(id) end)
end

-- The package may arrive in the middle of play. What is asked for anew is sent whole.
local function subscribe()
  sendGMCP('Core.Supports.Remove ["Char", "Room", "Emberhold.Attempt"]')
  sendGMCP('Core.Supports.Add ["Char 1", "Room 1", "Emberhold.Attempt 1"]')
end

emberhold.on("sysProtocolEnabled", function(_, protocol)
  -- Mudlet sends its own list straight after this event, and that would replace ours.
  if protocol == "GMCP" then tempTimer(0, subscribe) end
end)

emberhold.on("sysInstall", function(_, name)
  if name == "emberhold" then subscribe() end
end)

emberhold.on("sysUninstall", function(_, name)
  if name == "emberhold" then emberhold.takeDown() end
end)
