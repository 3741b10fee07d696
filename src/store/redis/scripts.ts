// A notebook is a hash: `format`, `turn`, `pages` as JSON, and a `revision` that is new at each write.
// Each owner also has a sorted set of its notebooks by last use, and a hash of their sizes with their `total`.

/** KEYS: the notebook, the owner's last uses, the owner's sizes. ARGV: the lifetime, then the script's own. */
const SHELF = `
local notebook, uses, sizes = KEYS[1], KEYS[2], KEYS[3]

local function touch()
  local now = redis.call('TIME')
  redis.call('ZADD', uses, string.format('%d.%06d', now[1], now[2]), notebook)
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[1]) end
end

local function account(key, size)
  local change = size - (redis.call('HGET', sizes, key) or 0)
  if size > 0 then redis.call('HSET', sizes, key, size) else redis.call('HDEL', sizes, key) end
  return redis.call('HINCRBY', sizes, 'total', change)
end

local function fit(size, limit)
  local total = account(notebook, tonumber(size))
  touch()
  while total > tonumber(limit) do
    local oldest = redis.call('ZRANGE', uses, 0, 0)[1]
    if oldest == notebook then return end
    redis.call('ZREM', uses, oldest)
    redis.call('DEL', oldest)
    total = account(oldest, 0)
  end
end
`;

/** ARGV: format, pages, size, the owner's limit. */
export const OPEN = `${SHELF}
redis.call('HSET', notebook, 'format', ARGV[2], 'turn', 0, 'revision', 'blank', 'pages', ARGV[3])
fit(ARGV[4], ARGV[5])
`;

/** ARGV: format. Gives the format and, if it is ours, the next turn and the pages. */
export const BEGIN = `${SHELF}
local format = redis.call('HGET', notebook, 'format')
if format ~= ARGV[2] then return {format} end
touch()
return {format, redis.call('HINCRBY', notebook, 'turn', 1), redis.call('HGET', notebook, 'pages')}
`;

/** ARGV: the revision that was read, the new one, pages, size, the owner's limit. On a conflict, gives what is there. */
export const SWAP = `${SHELF}
if redis.call('HGET', notebook, 'revision') ~= ARGV[2] then
  return redis.call('HMGET', notebook, 'format', 'revision', 'pages')
end
redis.call('HSET', notebook, 'revision', ARGV[3], 'pages', ARGV[4])
fit(ARGV[5], ARGV[6])
`;

/** KEYS: the counter. ARGV: the window. Redis keeps the time, so replicas need not agree on it. */
export const COUNT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}
`;
