/** A whole number below 2^31. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
}

/** A name for a stored thing that no other tab or device will choose. */
export function freshId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}
