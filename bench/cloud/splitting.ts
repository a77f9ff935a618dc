/** The whole lines that begin within the first so many bytes. */
export function headOf(text, bytes) {
  return text.subarray(0, text.indexOf('\n', Math.ceil(bytes) - 1) + 1 || text.length);
}

/** By name, files of whole lines and about equal size. */
export function cutIntoFiles(text, count) {
  const border = (part) => (part === 0 ? 0 : headOf(text, (part * text.length) / count).length);
  const nameOf = (part) => `part-${String(part).padStart(4, '0')}.jsonl`;
  const parts = Array.from({ length: count }, (_, part) => [
    nameOf(part),
    text.subarray(border(part), border(part + 1)),
  ]);
  return Object.fromEntries(parts.filter(([, bytes]) => bytes.length > 0));
}
