Theme-bengal = Patio
    .text = Tiza sobre tierra roja, a la sombra de las hojas
    .pieces = Conchas y semillas
    .fine-pieces = Conchas y semillas doradas
