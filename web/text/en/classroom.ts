export const HAND_IN_TEXT = {
  handIn: 'Hand in',
  how: 'Show this code to your teacher, or send the link.',
  name: 'Your name',
  copy: 'Copy link',
  partial: (count: number, of: number) =>
    `It holds ${count} of ${of}. You can hand in again when you have played more.`,
};
