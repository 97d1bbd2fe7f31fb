local helper = {}

function helper.total(words)
  local sum = 0
  for word in words:gmatch("%S+") do sum = sum + tonumber(word) end
  return sum
end

return helper
