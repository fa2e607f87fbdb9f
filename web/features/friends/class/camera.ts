// Reads QR codes from the camera, one after another.
import reader from 'zxing-wasm/reader/zxing_reader.wasm?url';

export type CameraState = 'starting' | 'looking' | 'insecure' | 'refused' | 'missing' | 'busy' | 'no-reader';

/** A code of 50 words is over 120 modules wide, and each needs a few pixels. */
const WANTED = { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } };
/** Between frames, so that the page answers taps. */
const REST_MS = 120;
/** A code that was out of view for this many frames, two seconds or more, is being shown again. */
const AWAY_FRAMES = 16;

const FAILURES: Record<string, CameraState> = { NotAllowedError: 'refused', NotFoundError: 'missing' };

/** The library's own reader, since most browsers have none, with its WebAssembly from this site. */
async function loadReader(): Promise<(video: HTMLVideoElement) => Promise<string[]>> {
  const { BarcodeDetector, prepareZXingModule } = await import('barcode-detector/ponyfill');
  // New overrides each time, so that a download which failed is tried again.
  await prepareZXingModule({ overrides: { locateFile: () => reader }, fireImmediately: true });
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  return async (video) => (await detector.detect(video)).map(({ rawValue }) => rawValue);
}

interface Watcher {
  onState(state: CameraState): void;
  /** The text of those that have just come into view. */
  onCodes(text: string): Promise<void>;
}

/** Shows the camera in the video, and tells of each code once as it comes into view. Gives a function that stops it. */
export function scanCodes(video: HTMLVideoElement, { onState, onCodes }: Watcher): () => void {
  let isOn = true;
  let stream: MediaStream | undefined;

  function stop(): void {
    isOn = false;
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  function fail(state: CameraState): void {
    if (!isOn) return;
    stop();
    onState(state);
  }

  async function run(): Promise<void> {
    if (!navigator.mediaDevices) return fail('insecure');
    const loading = loadReader().catch(() => fail('no-reader'));
    stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
    // The teacher may have left while the browser was asking her.
    if (!isOn) return stop();
    for (const track of stream.getTracks()) {
      track.onended = () => fail('busy');
      // Whoever aims at a laptop's camera expects a mirror.
      video.classList.toggle('mirrored', track.getSettings().facingMode !== 'environment');
    }
    video.srcObject = stream;
    await video.play();
    const read = await loading;
    if (!read || !isOn) return;
    onState('looking');

    const lastSeen = new Map<string, number>();
    for (let frame = 0; isOn; frame++) {
      // A frame can be unreadable, as while a phone is turned.
      const codes = await read(video).catch(() => []);
      const fresh = codes.filter((code) => frame - (lastSeen.get(code) ?? -AWAY_FRAMES) >= AWAY_FRAMES);
      for (const code of codes) lastSeen.set(code, frame);
      if (isOn && fresh.length > 0) await onCodes(fresh.join(' '));
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }

  onState('starting');
  run().catch((error: Error) => fail(FAILURES[error.name] ?? 'busy'));
  return stop;
}
