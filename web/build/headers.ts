import { createHash } from 'node:crypto';

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The hashes of what the pages have inline in one kind of element. */
function hashes(pages: string[], element: RegExp): string {
  return [...new Set(pages.map((page) => hash(element.exec(page)?.[1] as string)))].join(' ');
}

/** Cloudflare's `_headers` file. Rules that overlap are joined with commas, so no header is set twice. */
export function headersFile(pages: string[]): string {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes(pages, /<script type="module">(.*)<\/script>/s)}`,
    `style-src 'self' ${hashes(pages, /<style>(.*?)<\/style>/s)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return `/*
  Content-Security-Policy: ${policy.join('; ')}
  Cross-Origin-Opener-Policy: same-origin
  Permissions-Policy: camera=(self), geolocation=(), microphone=()
  Referrer-Policy: no-referrer
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
  X-Frame-Options: DENY

/assets/*
  Cache-Control: public, max-age=31536000, immutable
`;
}
