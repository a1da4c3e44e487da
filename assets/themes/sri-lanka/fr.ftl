Theme-sri-lanka = Granit
    .text = Des lignes taillées dans le granit moussu
    .pieces = Terre cuite et galets
    .fine-pieces = Terre cuite et galets sertis
