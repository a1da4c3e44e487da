Theme-england = Chêne
    .text = Des lignes brûlées dans le chêne, au coin du feu
    .pieces = Buis et ébène
    .fine-pieces = Pions dorés
