-- Writes this folder's .t7 files with the real Torch7. Run it here: luajit write_torch7.lua
-- The files are committed, since no distribution has Torch7 any more.
require 'torch'

local cube = torch.range(0, 23):short():reshape(2, 3, 4)
torch.class('Layer')
local layer = Layer()
layer.weight = cube[2]
layer.itself = layer

local value = {
  views = {cube, cube:permute(3, 2, 1), cube:narrow(3, 2, 2), cube[1]:narrow(1, 1, 1):expand(3, 4)},
  layers = {layer, layer},
  storage = torch.IntStorage({5, 6}),
  empty = torch.FloatTensor(),
  skipped = {1.5, 'text', true, function() return cube end},
  types = {},
}
for _, name in ipairs({'Byte', 'Char', 'Short', 'Int', 'Long', 'Half', 'Float', 'Double'}) do
  value.types[name] = torch.Tensor({0, 1, 100}):type('torch.' .. name .. 'Tensor')
end
torch.save('table.t7', value)

-- libthc must save these two byte for byte.
torch.save('tensor.t7', cube)
torch.save('named.t7', {cube = cube})
torch.save('ascii.t7', cube, 'ascii')
