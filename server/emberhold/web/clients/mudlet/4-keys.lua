-- F7 presses and F8 holds. Alt+P and Alt+H belong to Mudlet's own menus.

for key, command in pairs({F7 = "press", F8 = "hold"}) do
  local id = tempKey(mudlet.key[key], function() send(command) end)
  emberhold.onTakeDown(function() killKey(id) end)
end
