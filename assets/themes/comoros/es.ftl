Theme-comoros = Comoras
    .text = Surcos en la arena, a la orilla del mar
    .pieces = Guijarros
    .fine-pieces = Nácar y obsidiana
