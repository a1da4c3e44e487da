Theme-andalus = Andalus
    .text = Walnut and brass, on leather
    .pieces = Carved discs
    .fine-pieces = Inlaid discs
