Theme-andalus = Andalusí
    .text = Nogal y latón, sobre cuero
    .pieces = Fichas talladas
    .fine-pieces = Fichas de taracea
