local helper = require("helper")

local function depth(n)
  return n == 0 and 0 or (depth(n - 1) * 31 + n) % 1000003
end

local task, line = io.read("l", "l")
local n = tonumber(line)
if task == "sum" then print(helper.total(line)) end
if task == "text" then print("«" .. line .. "»") end
if task == "device" then print(io.open("/dev/stdin"):read("a"):match("\n(%S+)")) end
if task == "deep" then print(depth(n)) end
if task == "hold" then
  local blocks, half = {}, string.rep("x", 32768)
  for i = 0, n + 4000 do blocks[i % n + 1] = half .. half end
  print(#blocks)
end
if task == "huge" then print(#string.rep(string.rep("x", 1000), n // 1000)) end
if task == "divide" then print(100 // n) end
while task == "spin" do end
while task == "flood" do print(line) end
