Theme-plain = Sencillo
    .text = Para el máximo contraste
    .pieces = Fichas lisas
