export const RESULT_FAULTS = {
  'cut-short':
    'Der Link zu diesem Ergebnis ist unvollständig. Nichts wurde hinzugefügt. Bitte um den ganzen Link.',
  altered:
    'Der Link zu diesem Ergebnis wurde verändert oder beschädigt. Nichts wurde hinzugefügt. Lass ihn dir noch einmal schicken.',
  oversized: 'Der Link ist zu lang für ein Ergebnis. Nichts wurde hinzugefügt.',
  newer:
    'Das Ergebnis stammt aus einem neueren Last Word. Nichts wurde hinzugefügt. Aktualisiere dieses und versuche es noch einmal.',
};
