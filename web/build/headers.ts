import { createHash } from 'node:crypto';

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The hashes of what the pages have inline in one kind of element. */
function hashes(pages: string[], element: RegExp): string {
  return [...new Set(pages.map((page) => hash(element.exec(page)?.[1] as string)))].join(' ');
}

const policyOf = (pages: string[], scripts: string): string =>
  [
    "default-src 'self'",
    `script-src ${scripts} ${hashes(pages, /<script type="module">(.*)<\/script>/s)}`,
    `style-src 'self' ${hashes(pages, /<style>(.*?)<\/style>/s)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/**
 * Cloudflare's `_headers` file. Every rule that matches applies, in order, and a header that is set twice is joined
 * with a comma, so the embed's rule first takes off with `!` what it replaces. Its policy names only its own scripts:
 * the app's page could not run under it.
 *
 * WebAssembly and the camera are for scanning codes. A frame with no origin needs CORS to load even the words that
 * say why it cannot play.
 */
export function headersFile(pages: string[], embeds: string[]): string {
  return `/*
  Content-Security-Policy: ${policyOf(pages, "'self' 'wasm-unsafe-eval'")}; frame-ancestors 'none'
  Cross-Origin-Opener-Policy: same-origin
  Permissions-Policy: camera=(self), geolocation=(), microphone=()
  Referrer-Policy: no-referrer
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
  X-Frame-Options: DENY

/embed/*
  ! Content-Security-Policy
  ! Permissions-Policy
  ! X-Frame-Options
  Content-Security-Policy: ${policyOf(embeds, "'self'")}
  Permissions-Policy: camera=(), geolocation=(), microphone=()
  X-Robots-Tag: noindex

/assets/*
  Access-Control-Allow-Origin: *
  Cache-Control: public, max-age=31536000, immutable
`;
}
