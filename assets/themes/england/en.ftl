Theme-england = Oak
    .text = Lines burnt into oak, by firelight
    .pieces = Boxwood and ebony
    .fine-pieces = Gilded draughtsmen
