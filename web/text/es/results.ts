export const RESULT_FAULTS = {
  'cut-short': 'El enlace de ese resultado está cortado, así que no se añadió nada. Pide el enlace completo.',
  altered: 'El enlace de ese resultado está modificado o dañado, así que no se añadió nada. Pídelo de nuevo.',
  oversized: 'Ese enlace es demasiado largo para ser un resultado, así que no se añadió nada.',
  newer:
    'Ese resultado viene de un Last Word más reciente, así que no se añadió nada. Actualiza este y vuelve a intentarlo.',
};
