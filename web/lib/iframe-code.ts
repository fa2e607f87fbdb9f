/** Plain ASCII, so that neither the host page's encoding nor a title's direction marks can garble the code. */
const escaped = (text: string): string =>
  text.replace(/[&<>"']|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const STYLE = 'width:100%;max-width:480px;border:0;border-radius:12px';

export const iframeCode = (address: string, title: string): string =>
  `<iframe src="${escaped(address)}" title="${escaped(title)}" width="480" height="600" style="${STYLE}" allow="clipboard-write; web-share" loading="lazy"></iframe>`;
