export const PAGE_TEXT = {
  title: 'Last Word: Forca e Adivinhe a Palavra',
  description: 'Forca e Adivinhe a Palavra. Jogos novos todo dia, até offline. Sem anúncios.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `O Last Word precisa de JavaScript e, no mínimo, Safari ${safari}, Chrome ${chrome} ou Firefox ${firefox}.`,
  card: {
    line: 'Forca e Adivinhe a Palavra, com jogos novos todo dia.',
    promise: 'Funciona offline. Sem contas, anúncios ou rastreio.',
    words: ['escola', 'camisa', 'canela', 'caneta'],
  },
  dailyWord: 'Palavra do Dia',
  dailyHangman: 'Forca do Dia',
  randomWord: 'Adivinhe a Palavra',
  statistics: 'Estatísticas',
  scenes: { word: 'Adivinhe a Palavra, após três tentativas', hangman: 'Forca, no tema escuro' },
};
