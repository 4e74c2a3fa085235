// Plays a game's sound. The other half is common/src/host/web/audio.rs.

/* exported GameSound */

class GameSound {
  muted = false;
  /** Whether the game has made a sound yet. */
  isUsed = false;

  /**
   * @param {(address: number, length: number) => Uint8ClampedArray<ArrayBuffer>} bytes
   * @returns {Record<string, (...numbers: number[]) => unknown>} The wasm module `sound`.
   */
  imports(bytes) {
    return { bytes };
  }
}
