import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'Diese Seite gibt es nicht.',
  home: 'Zum heutigen Rätsel',
  close: 'Schließen',
  share: 'Teilen',
  copy: 'Kopieren',
  copied: 'Kopiert',
  copyByHand: 'Das ging in diesem Browser nicht. Markiere den Text und kopiere ihn selbst.',
  full: (limit: number) => `Mehr als ${limit} Zeichen gehen nicht.`,
};

export const TROUBLE_TEXT = {
  cannotSave:
    'Last Word kann auf diesem Gerät nicht speichern: Der Speicher ist gesperrt oder voll. Spielen kannst du trotzdem, aber früher gespeicherte Spiele fehlen vielleicht vorerst.',
  cannotKeep:
    'Deine Auswahl gilt nur, bis du die Seite schließt: Der Browserspeicher ist gesperrt oder voll.',
  notOpenedYet:
    'Deine gespeicherten Spiele sind noch nicht geöffnet. Schließe die anderen Tabs von Last Word, falls es welche gibt.',
  notRead:
    'Deine gespeicherten Spiele lassen sich nicht öffnen, weil ein Teil der App nicht geladen wurde. Lade die Seite neu.',
  clockTooEarly:
    'Die Uhr dieses Geräts geht falsch: Sie zeigt ein Datum vor dem ersten Tagesrätsel. Bitte stelle sie.',
  wrongClock: 'Dieses Gerät zeigt ein anderes Datum als der Server. Last Word richtet sich nach dem Server.',
  puzzleChanged:
    'Das Rätsel auf dem Server hat sich geändert, dein Spiel beginnt neu. Nichts zählt gegen dich.',
  unreadableGame:
    'Ein gespeichertes Spiel ist beschädigt oder aus einer neueren Version. Es bleibt, wie es ist.',
  unreadableList:
    'Eine gespeicherte Liste ist beschädigt oder aus einer neueren Version. Sie bleibt, wie sie ist.',
};

export const HOLDUP_TEXT = {
  slow: 'Warten auf den Server…',
  hung: 'Der Server antwortet nur langsam.',
  busy: 'Der Server hat gerade zu viele Anfragen.',
  quota: 'Der Server hat sein Tageslimit erreicht, bis Mitternacht UTC.',
  server: 'Der Server hat eine Störung.',
  app: 'In der App ging etwas schief. Neu laden kann helfen.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Galgen',
  flower: 'Blume',
  snowman: 'Schneemann',
};
