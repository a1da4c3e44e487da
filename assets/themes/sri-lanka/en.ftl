Theme-sri-lanka = Granite
    .text = Lines cut in granite, with moss
    .pieces = Clay and river stones
    .fine-pieces = Jewelled clay and stones
