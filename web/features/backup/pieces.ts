/** Told the part that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

/** Small enough to deal with between two frames or so. */
const PIECE_BYTES = 128 * 1024;

/** A file's bytes. The page gets a turn while each piece is read. */
export async function* piecesOf(file: Blob, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < file.size; from += PIECE_BYTES) {
    onProgress?.(from / file.size);
    yield new Uint8Array(await file.slice(from, from + PIECE_BYTES).arrayBuffer());
  }
}
