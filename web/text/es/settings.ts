export const LAYOUT_TITLES = {
  usual: 'La del idioma',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'De la A a la Z',
};

export const SETTINGS_TEXT = {
  look: 'Aspecto',
  theme: 'Tema',
  picture: 'Dibujo del Ahorcado',
  highContrast: { label: 'Alto contraste', help: 'Blanco, negro y líneas más marcadas.' },
  keyboard: 'Teclado',
  layout: 'Distribución',
  largeKeys: { label: 'Teclas grandes' },
  enterOnRight: { label: 'Enviar a la derecha', help: 'Intercambia Enviar y Borrar.' },
  play: 'Juego',
  warnings: { label: 'Avisos amables', help: 'Avisa si una palabra contradice lo que ya sabes.' },
  sound: { label: 'Sonido' },
  vibration: { label: 'Vibración', help: 'Si el dispositivo la tiene.' },
  device: 'Este dispositivo',
  keepPuzzles: {
    label: 'Guardar retos en el dispositivo',
    help: 'Los retos diarios se descargan en cuanto salen y cada intento se comprueba aquí. Los guardados no necesitan señal.',
  },
  keptUpTo: (date: string) => `Este dispositivo tiene todos los retos diarios hasta el ${date}.`,
  noneKept: 'Aún no hay retos diarios guardados.',
  fetching: 'Descargando los retos diarios…',
  offline: 'Para descargar más hace falta conexión.',
  noRoom: 'El almacenamiento del navegador está bloqueado o lleno.',
  retrying: 'Last Word lo reintentará por su cuenta.',
  about: 'Acerca de',
  promise:
    'Last Word no tiene cuentas, anuncios ni rastreadores. Tus partidas se quedan en este dispositivo.',
  notices: 'Listas de palabras y sus licencias',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Claro', dark: 'Oscuro' };
