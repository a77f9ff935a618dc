// The scanner's own memory. Nothing is freed: its lists only grow, and are used again for each shard. They start large,
// as a page costs nothing until it is written.

let top: usize = 0;

export function allocate(bytes: usize): usize {
  const address = (max(top, __heap_base) + 127) & ~63;
  top = address + bytes;
  const missingPages = <i32>(top >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return address;
}

export function reallocate(address: usize, usedBytes: usize, bytes: usize): usize {
  const moved = allocate(bytes);
  memory.copy(moved, address, usedBytes);
  return moved;
}
