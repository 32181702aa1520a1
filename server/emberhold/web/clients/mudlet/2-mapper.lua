-- Draws each room as it is entered, one step from the room that was left.

mudlet.mapper_script = true

-- Each direction: its step, and the number by which Mudlet knows it.
local DIRECTIONS = {
  n = {0, 1, 0, 1}, ne = {1, 1, 0, 2}, nw = {-1, 1, 0, 3}, e = {1, 0, 0, 4},
  w = {-1, 0, 0, 5}, s = {0, -1, 0, 6}, se = {1, -1, 0, 7}, sw = {-1, -1, 0, 8},
  u = {0, 0, 1, 9}, d = {0, 0, -1, 10}, ["in"] = {1, 0, 0, 11}, out = {-1, 0, 0, 12},
}
local DOOR_NAMES = {u = "up", d = "down"}
local DOOR_STATES = {open = 1, closed = 2, locked = 3, jammed = 3}
local ASIDE = {1, 0, 0}

local previous

local function stepTo(room)
  for name, number in pairs(previous.exits) do
    if number == room.num and DIRECTIONS[name] then return DIRECTIONS[name] end
  end
  return ASIDE
end

local function place(room)
  local area = getAreaTable()[room.area] or addAreaName(room.area)
  local x, y, z, step = 0, 0, 0, ASIDE
  if previous and roomExists(previous.num) and getRoomArea(previous.num) == area then
    step = stepTo(room)
    x, y, z = getRoomCoordinates(previous.num)
  end
  repeat -- worlds need not lie flat, so the spot may be taken
    x, y, z = x + step[1], y + step[2], z + step[3]
  until next(getRoomsByPosition(area, x, y, z) or {}) == nil
  addRoom(room.num)
  setRoomArea(room.num, area)
  setRoomCoordinates(room.num, x, y, z)
end

local function link(room)
  for name, number in pairs(room.exits) do
    local direction, known = DIRECTIONS[name], roomExists(number)
    if direction then
      setExitStub(room.num, direction[4], not known)
      if known then setExit(room.num, number, direction[4]) end
    elseif known then
      addSpecialExit(room.num, number, name)
    end
    local door = DOOR_STATES[room.doors[name]]
    if door and (direction or known) then setDoor(room.num, DOOR_NAMES[name] or name, door) end
  end
end

emberhold.on("gmcp.Room.Info", function()
  local room = gmcp.Room.Info
  if not previous then openMapWidget() end
  if not roomExists(room.num) then place(room) end
  setRoomName(room.num, room.name)
  link(room)
  if previous and roomExists(previous.num) then link(previous) end
  previous = room
  centerview(room.num)
end)

-- Mudlet calls this when a room on the map is double-clicked.
function doSpeedWalk()
  for _, command in ipairs(speedWalkDir) do send(command) end
end
