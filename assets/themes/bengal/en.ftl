Theme-bengal = Courtyard
    .text = Chalk on red earth, in leaf shade
    .pieces = Shells and seeds
    .fine-pieces = Gilded shells and seeds
