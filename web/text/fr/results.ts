export const RESULT_FAULTS = {
  'cut-short': 'Le lien de ce résultat est coupé, donc rien n’a été ajouté. Demandez le lien entier.',
  altered: 'Le lien de ce résultat a été modifié ou abîmé, donc rien n’a été ajouté. Redemandez-le.',
  oversized: 'Ce lien est trop long pour être un résultat, donc rien n’a été ajouté.',
  newer:
    'Ce résultat vient d’un Last Word plus récent, donc rien n’a été ajouté. Mettez celui-ci à jour, puis réessayez.',
};
