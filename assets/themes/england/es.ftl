Theme-england = Roble
    .text = Líneas quemadas en roble, junto al fuego
    .pieces = Boj y ébano
    .fine-pieces = Fichas doradas
