Theme-plain = Sobre
    .text = Pour le plus fort contraste
    .pieces = Pions unis
