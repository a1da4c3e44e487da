Theme-bengal = Cour
    .text = De la craie sur la terre rouge, à l’ombre des feuilles
    .pieces = Cauris et graines
    .fine-pieces = Cauris et graines dorés
