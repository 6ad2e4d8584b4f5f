-- Prints one line of JSON with the median time of `work`, after as many runs again to warm it up.
return function(samples, work)
  local times = {}
  for index = 1, 2 * samples do
    local began = os.clock()
    work()
    times[(index - 1) % samples + 1] = (os.clock() - began) * 1000
  end
  table.sort(times)
  print(('{"median_ms":%.4f}'):format(times[math.ceil(samples / 2)]))
end
