const SLAB_WORDS = 1 << 15;

let slab = new Int32Array(0);
let used = 0;

/** A zeroed table cut from a shared buffer. A buffer of its own would cost more than a small search that fills it. */
export function wordTable(length: number): Int32Array {
  if (used + length > slab.length) {
    slab = new Int32Array(Math.max(SLAB_WORDS, length));
    used = 0;
  }
  used += length;
  return slab.subarray(used - length, used);
}

export function copyOfTable(table: Int32Array): Int32Array {
  const copy = wordTable(table.length);
  copy.set(table);
  return copy;
}
