export const HAND_IN_TEXT = {
  handIn: 'Entregar',
  how: 'Muestra este código a tu docente o envía el enlace.',
  name: 'Tu nombre',
  copy: 'Copiar enlace',
  partial: (count: number, of: number) =>
    `Incluye ${count} de ${of}. Puedes volver a entregar cuando hayas jugado más.`,
};
