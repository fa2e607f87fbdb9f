export const EMBED_TEXT = {
  copy: 'Copiar código para insertar',
  copied: 'Copiado. Pégalo en el HTML de tu sitio, donde deba aparecer el juego.',
  code: 'Código para insertar',
  open: 'Abrir en Last Word',
  newTab: 'Se abre en una pestaña nueva',
  clickToType: 'Haz clic para escribir',
  notSaved: 'Aquí no se guarda',
  notHere: 'Esta página no se puede mostrar dentro de otro sitio.',
  cutOff: 'Este sitio no deja que el juego se conecte a su servidor.',
};
