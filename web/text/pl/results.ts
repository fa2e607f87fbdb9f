export const RESULT_FAULTS = {
  'cut-short': 'Link z tym wynikiem jest ucięty, więc nic nie dodano. Poproś o cały link.',
  altered:
    'Link z tym wynikiem został zmieniony lub uszkodzony, więc nic nie dodano. Poproś o niego ponownie.',
  oversized: 'Ten link jest za długi jak na wynik, więc nic nie dodano.',
  newer:
    'Ten wynik pochodzi z nowszej wersji Last Word, więc nic nie dodano. Zaktualizuj grę i spróbuj ponownie.',
};
