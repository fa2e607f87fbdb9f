export const RESULT_FAULTS = {
  'cut-short': 'O link desse resultado está incompleto, então nada foi adicionado. Peça o link inteiro.',
  altered: 'O link desse resultado foi alterado ou danificado, então nada foi adicionado. Peça-o de novo.',
  oversized: 'Esse link é longo demais para ser um resultado, então nada foi adicionado.',
  newer:
    'Esse resultado vem de um Last Word mais novo, então nada foi adicionado. Atualize este e tente de novo.',
};
