import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'Esta página no existe.',
  home: 'Jugar el reto de hoy',
  close: 'Cerrar',
  share: 'Compartir',
  copy: 'Copiar',
  copied: 'Copiado',
  copyByHand: 'No funcionó en este navegador. Selecciona el texto y cópialo a mano.',
  full: (limit: number) => `Llegaste al límite de ${limit} caracteres.`,
};

export const TROUBLE_TEXT = {
  cannotSave:
    'Last Word no puede guardar en este dispositivo: su almacenamiento está bloqueado o lleno. Aun así puedes jugar, pero puede que por ahora no aparezcan las partidas ya guardadas.',
  cannotKeep:
    'Tus ajustes durarán solo hasta que cierres esta página: el almacenamiento del navegador está bloqueado o lleno.',
  notOpenedYet:
    'Tus partidas guardadas aún no se han abierto. Cierra las otras pestañas de Last Word, si las hay.',
  notRead:
    'No se pueden abrir tus partidas guardadas porque una parte de la aplicación no se cargó. Recarga la página.',
  clockTooEarly:
    'El reloj de este dispositivo está mal: marca una fecha anterior al primer juego del día. Ponlo en hora.',
  wrongClock:
    'La fecha de este dispositivo no coincide con la del servidor, así que Last Word usa la del servidor.',
  puzzleChanged:
    'El reto cambió en el servidor, así que tu partida vuelve a empezar. Nada cuenta en tu contra.',
  unreadableGame: 'Una partida guardada está dañada o es de una versión más nueva. Se dejó como estaba.',
  unreadableList: 'Una lista guardada está dañada o es de una versión más nueva. Se dejó como estaba.',
};

export const HOLDUP_TEXT = {
  slow: 'Esperando al servidor…',
  hung: 'El servidor tarda en responder.',
  busy: 'El servidor tiene demasiadas solicitudes ahora mismo.',
  quota: 'El servidor superó su límite de hoy, hasta la medianoche UTC.',
  server: 'El servidor tiene un problema.',
  app: 'Algo salió mal en la app. Prueba a recargar.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Horca',
  flower: 'Flor',
  snowman: 'Muñeco de nieve',
};
