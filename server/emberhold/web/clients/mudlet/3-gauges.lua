-- Stamina, toughness and the open attempt, in a strip under the game's text.

local HEIGHT = 56

local strip = Geyser.Container:new(
  {name = "emberhold.strip", x = 0, y = -HEIGHT, width = "100%", height = HEIGHT})

local function gauge(name, y, colour)
  local made = Geyser.Gauge:new(
    {name = "emberhold." .. name, x = 0, y = y, width = "25%", height = "50%"}, strip)
  made.front:setStyleSheet("background-color: " .. colour)
  made.back:setStyleSheet("background-color: #2b2623")
  return function(value, most)
    made:setValue(value, most, string.format("&nbsp;%s %d of %d", name, value, most))
  end
end

local showStamina = gauge("Stamina", 0, "#9a4a16")
local showToughness = gauge("Toughness", "50%", "#3f5c73")
local stakes = Geyser.Label:new(
  {name = "emberhold.stakes", x = "25%", y = 0, width = "75%", height = "100%"}, strip)
stakes:setStyleSheet("background-color: #1c1917; padding-left: 8px")

setBorderBottom(HEIGHT)
strip:show()
emberhold.onTakeDown(function()
  strip:hide()
  setBorderBottom(0)
end)

emberhold.on("gmcp.Char.Vitals", function()
  local vitals = gmcp.Char.Vitals
  showStamina(vitals.mv, vitals.maxmv)
  showToughness(vitals.hp, vitals.maxhp)
end)

-- A label reads its text as HTML.
local function escaped(text)
  return (text:gsub("[&<>]", {["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;"}))
end

local function odds(outcomes)
  local parts = {}
  for index, each in ipairs(outcomes) do
    parts[index] = string.format("%.0f%% %s", each.chance * 100, escaped(each.outcome))
  end
  return table.concat(parts, ", ")
end

emberhold.on("gmcp.Emberhold.Attempt", function()
  local attempt = gmcp.Emberhold.Attempt
  if not attempt.skill then return stakes:echo("") end
  stakes:echo(string.format(
    "<b>%s</b>: %d SP after %d of %d stages<br><b>%s</b>: %s<br><b>F8 Hold</b>: %s",
    escaped(attempt.skill), attempt.points, #attempt.rolls, attempt.stages,
    attempt.paced and "Going on" or "F7 Press", odds(attempt.press), odds(attempt.hold)))
end)
