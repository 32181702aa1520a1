-- As much of Mudlet as the package uses, keeping what it is told for a test to read.

mudlet = {key = {F7 = 7, F8 = 8}}
gmcp = {Char = {}, Room = {}, Emberhold = {}}
rooms, areas, sent, keys, handlers, widgets = {}, {}, {}, {}, {}, {}

local serial = 0
function registerAnonymousEventHandler(event, handler)
  serial = serial + 1
  handlers[serial] = {event = event, handler = handler}
  return serial
end
function killAnonymousEventHandler(id) handlers[id] = nil end
function raiseEvent(event, ...)
  for id = 1, serial do
    if handlers[id] and handlers[id].event == event then handlers[id].handler(event, ...) end
  end
end

function send(line) sent[#sent + 1] = line end
sendGMCP = send
function tempTimer(_, action) action() end
function tempKey(key, action) keys[key] = action return key end
function killKey(id) keys[id] = nil end
function setBorderBottom(size) border = size end

function openMapWidget() end
function centerview(id) centre = id end
function getAreaTable() return areas end
function addAreaName(name) serial = serial + 1 areas[name] = serial return serial end
function roomExists(id) return rooms[id] ~= nil end
function addRoom(id) rooms[id] = {exits = {}, stubs = {}, doors = {}} end
function setRoomName(id, name) rooms[id].name = name end
function setRoomArea(id, area) rooms[id].area = area end
function getRoomArea(id) return rooms[id].area end
function setRoomCoordinates(id, x, y, z) rooms[id].x, rooms[id].y, rooms[id].z = x, y, z end
function getRoomCoordinates(id) return rooms[id].x, rooms[id].y, rooms[id].z end
function getRoomsByPosition(area, x, y, z)
  for id, room in pairs(rooms) do
    if room.area == area and room.x == x and room.y == y and room.z == z then return {[0] = id} end
  end
  return {}
end
function setExit(from, to, direction) rooms[from].exits[direction] = assert(rooms[to]).name end
addSpecialExit = setExit
function setExitStub(id, direction, set) rooms[id].stubs[direction] = set or nil end
function setDoor(id, direction, state) rooms[id].doors[direction] = state end

local Widget = {}
Widget.__index = Widget
function Widget:new(given)
  widgets[given.name] = setmetatable({front = self, back = self}, Widget)
  return widgets[given.name]
end
function Widget:setStyleSheet() end
function Widget:show() self.shown = true end
function Widget:hide() self.shown = false end
function Widget:echo(text) self.text = text end
function Widget:setValue(_, _, text) self.text = text end
Geyser = {Container = Widget, Gauge = Widget, Label = Widget}
