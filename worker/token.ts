// A token is base64url of: version (1 byte), nonce (12), AES-256-GCM of the content and padding, tag (16).
import type { Game } from '../shared/game/game.ts';
import { sizeOfSecret } from '../shared/game/secret.ts';
import type { Config } from './env.ts';
import { Failure } from './failure.ts';

/** A token sealed for one purpose does not open for another. */
export type Purpose = 'game' | 'link';

const VERSION = 1;
const NONCE = 12;
const HEAD = 1 + NONCE;
const TAG = 16;
const SPACE = 32;
const BASE64URL = { alphabet: 'base64url' } as const;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const label = (purpose: Purpose): Uint8Array => encoder.encode(`last-word ${VERSION} ${purpose}`);
const ASSOCIATED_DATA = { game: label('game'), link: label('link') };

// Keys, not promises of keys: workerd ties a promise to the request that made it.
const imported = new Map<string, CryptoKey>();

export async function aesKey(secret: string, name: 'AES-GCM' | 'AES-CTR'): Promise<CryptoKey> {
  const bytes = await crypto.subtle.digest('SHA-256', encoder.encode(secret));
  return crypto.subtle.importKey('raw', bytes, name, false, ['encrypt', 'decrypt']);
}

async function importKey(secret: string): Promise<CryptoKey> {
  const key = await aesKey(secret, 'AES-GCM');
  imported.set(secret, key);
  return key;
}

/** Spaces that bring each tile up to three bytes of UTF-8, the most that an accented letter takes. */
function paddingFor({ rules, secret }: Game): string {
  let bytes = 3 * (sizeOfSecret(rules, secret) - secret.length);
  for (let at = 0; at < secret.length; at++) {
    const code = secret.charCodeAt(at);
    bytes += Number(code < 0x80) + Number(code < 0x800);
  }
  return ' '.repeat(bytes);
}

/** The token's length tells how long the secret is, and not whether it has accents. */
export const sealToken = (config: Config, game: Game): Promise<string> =>
  sealBytes(config, 'game', encoder.encode(JSON.stringify(game) + paddingFor(game)));

/** Only this worker's keys can have sealed what opens, so its shape needs no second check. */
export const openToken = async (config: Config, token: string): Promise<Game> =>
  JSON.parse(decoder.decode(await openBytes(config, 'game', token)));

/** Up to two spaces are added to the content. */
export async function sealBytes(config: Config, purpose: Purpose, content: Uint8Array): Promise<string> {
  // Whole groups of three bytes leave base64 no spare bits, so no two spellings are one token.
  const bytes = new Uint8Array(Math.ceil((HEAD + content.length + TAG) / 3) * 3);
  const plain = bytes.subarray(HEAD, -TAG);
  plain.fill(SPACE, content.length).set(content);
  bytes[0] = VERSION;
  const iv = crypto.getRandomValues(bytes.subarray(1, HEAD));
  const secret = config.tokenKeys[0] as string;
  const key = imported.get(secret) ?? (await importKey(secret));
  const cipher = { name: 'AES-GCM', iv, additionalData: ASSOCIATED_DATA[purpose] };
  bytes.set(new Uint8Array(await crypto.subtle.encrypt(cipher, key, plain)), HEAD);
  return bytes.toBase64(BASE64URL);
}

export async function openBytes(config: Config, purpose: Purpose, token: string): Promise<Uint8Array> {
  const wellFormed = token.length % 4 === 0 && !/[^\w-]/.test(token);
  const bytes = Uint8Array.fromBase64(wellFormed ? token : '', BASE64URL);
  if (bytes[0] === VERSION) {
    const cipher = { name: 'AES-GCM', iv: bytes.subarray(1, HEAD), additionalData: ASSOCIATED_DATA[purpose] };
    for (const secret of config.tokenKeys) {
      const key = imported.get(secret) ?? (await importKey(secret));
      try {
        return new Uint8Array(await crypto.subtle.decrypt(cipher, key, bytes.subarray(HEAD)));
      } catch {
        // Sealed by another key, or altered.
      }
    }
  }
  throw new Failure('bad-token', `This ${purpose} was altered, or was not made by this server.`).with({
    reason: `altered-${purpose}`,
  });
}
