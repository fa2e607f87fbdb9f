export const EMBED_TEXT = {
  copy: 'Einbettungscode kopieren',
  copied: 'Kopiert. Füge ihn dort in das HTML deiner Website ein, wo das Spiel erscheinen soll.',
  code: 'Einbettungscode',
  open: 'In Last Word öffnen',
  newTab: 'Öffnet einen neuen Tab',
  clickToType: 'Zum Tippen klicken',
  notSaved: 'Nicht gespeichert',
  notHere: 'Diese Seite lässt sich nicht in einer anderen Website anzeigen.',
  cutOff: 'Diese Website lässt das Spiel nicht zu seinem Server durch.',
};
