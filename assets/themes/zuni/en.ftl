Theme-zuni = Sandstone
    .text = A sandstone slab, in low sun
    .pieces = Potsherds
    .fine-pieces = Turquoise-set potsherds
