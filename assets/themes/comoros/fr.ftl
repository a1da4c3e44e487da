Theme-comoros = Comores
    .text = Des sillons dans le sable, au bord de l’eau
    .pieces = Galets
    .fine-pieces = Nacre et obsidienne
