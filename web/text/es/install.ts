export const INSTALL_TEXT = {
  title: 'Instala Last Word',
  lead: 'Juega con un toque, a pantalla completa y con los retos diarios incluso sin señal.',
  install: 'Instalar',
  how: 'Ver cómo',
  installed: 'Last Word está instalado en este dispositivo.',
  nudge: 'Ten Last Word a un toque.',
  decline: 'No volver a ofrecer la instalación',
  withButton: 'Ocupa cerca de un megabyte, y conserva tus partidas y ajustes.',
  fromMenu:
    'Busca en el menú del navegador «Instalar», «Añadir a pantalla de inicio» o «Añadir al Dock». Si no aparece, basta con un marcador.',
  moveHistory: 'Si la app empieza vacía, lleva tu historial',
  steps: {
    copy: {
      title: 'Copia tu historial',
      text: 'La app empieza vacía: no puede ver las partidas que jugaste en este navegador.',
    },
    save: {
      title: 'Guarda tu historial en un archivo',
      text: 'La app empieza vacía, y tu historial es demasiado largo para copiarlo y pegarlo.',
    },
    choose: {
      title: 'Ábrela y elige el archivo',
      text: 'Toca «Trae tu historial» sobre el tablero y luego «Elegir archivo». Tus rachas continúan.',
    },
    add: {
      title: 'Añádela a la pantalla de inicio',
      text: 'Toca el botón Compartir del navegador, que puede estar en su menú, y luego «Añadir a pantalla de inicio».',
    },
    paste: {
      title: 'Ábrela y pega',
      text: 'Toca «Trae tu historial» sobre el tablero y pega. Tus rachas continúan.',
    },
  },
  gathering: 'Reuniendo tus partidas…',
  saveHistory: 'Ir a tu historial',
  copyHistory: 'Copiar mi historial',
  safariForgets:
    'Safari borra el historial de un sitio tras una semana sin visitas. El de una app instalada no lo toca.',
  keep: {
    warning: 'Este navegador borra lo que guardas aquí tras una semana sin visitas.',
    install: 'Instalar la app',
    save: 'Guardar una copia',
  },

  playedBefore: '¿Ya jugabas?',
  bringHistory: 'Trae tu historial',
};
