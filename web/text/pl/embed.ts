export const EMBED_TEXT = {
  copy: 'Kopiuj kod do osadzenia',
  copied: 'Skopiowano. Wklej go do HTML swojej strony tam, gdzie ma się pojawić gra.',
  code: 'Kod do osadzenia',
  open: 'Otwórz w Last Word',
  newTab: 'Otwiera się w nowej karcie',
  clickToType: 'Kliknij, aby pisać',
  notSaved: 'Gra bez zapisu',
  notHere: 'Tej strony nie można wyświetlić wewnątrz innej witryny.',
  cutOff: 'Ta witryna nie pozwala grze połączyć się z serwerem.',
};
