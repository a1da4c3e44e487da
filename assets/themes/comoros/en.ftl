Theme-comoros = Comoros
    .text = Grooves in sand, at the water's edge
    .pieces = Pebbles
    .fine-pieces = Pearl and obsidian
