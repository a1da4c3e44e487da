Theme-andalus = Andalous
    .text = Noyer et laiton, sur cuir
    .pieces = Pions sculptés
    .fine-pieces = Pions incrustés
