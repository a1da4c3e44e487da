Theme-sri-lanka = Granito
    .text = Líneas talladas en granito, con musgo
    .pieces = Barro y cantos
    .fine-pieces = Barro y cantos con gemas
