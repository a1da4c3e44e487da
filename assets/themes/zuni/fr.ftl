Theme-zuni = Grès
    .text = Une dalle de grès, au soleil couchant
    .pieces = Tessons
    .fine-pieces = Tessons à turquoise
