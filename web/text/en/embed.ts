export const EMBED_TEXT = {
  copy: 'Copy embed code',
  copied: 'Copied. Paste it into your site’s HTML, where the game should appear.',
  code: 'Embed code',
  open: 'Open in Last Word',
  newTab: 'Opens in a new tab',
  clickToType: 'Click to type',
  notSaved: 'Not saved here',
  notHere: 'This page cannot be shown inside another site.',
  cutOff: 'This site does not let the game reach its server.',
};
