Theme-zuni = Arenisca
    .text = Una losa de arenisca, al sol poniente
    .pieces = Tiestos
    .fine-pieces = Tiestos con turquesa
