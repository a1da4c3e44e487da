Theme-plain = Plain
    .text = For the highest contrast
    .pieces = Plain counters
