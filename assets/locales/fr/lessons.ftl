# The words of the lessons in assets/lessons.json, by their ids. Steps count from 1.

Lesson-steps-title = Lignes et pas
Lesson-steps-task-1 = Vous avez les Blancs, et vos pièces sont des pions. Un pion suit une ligne jusqu’au point voisin, en tous sens. Montez de b1 en b2.
Lesson-steps-wrong-1 = Ce pas est permis, mais ce n’est pas le bon. Réessayez : montez tout droit de b1 en b2.
Lesson-steps-task-2 = Seul un point sur deux a des diagonales, comme b2. Allez au centre, en c3.
Lesson-steps-wrong-2 = Depuis b2, montez en diagonale vers la droite.
Lesson-steps-moral = Les points à diagonales ont jusqu’à huit issues, les autres quatre : ce sont donc les points forts.

Lesson-jumps-title = Les sauts
Lesson-jumps-task-1 = Pour prendre, sautez l’ennemi et posez-vous juste derrière. Choisissez c2, puis le point libre c4.
Lesson-jumps-wrong-1 = Le pion noir est toujours là. Sautez de c2 par-dessus c3.
Lesson-jumps-task-2 = Au Dama, un pion saute en avant ou de côté, jamais en arrière. Prenez le dernier pion noir.
Lesson-jumps-wrong-2 = Le pion d4 est voisin du vôtre, avec un point libre derrière lui.
Lesson-jumps-moral = Qui prend toutes les pièces adverses gagne.

Lesson-chains-title = Les rafles
Lesson-chains-task-1 = Un pion qui a sauté peut sauter encore, même en tournant : c’est une rafle. Prenez trois pions en un tour.
Lesson-chains-wrong-1 = Il restait des pions à prendre. Sautez en a3, puis continuez à droite tant que vous le pouvez.
Lesson-chains-moral = Les trous entre vos pions sont des tremplins pour l’ennemi. Serrez les rangs.

Lesson-huffing-title = Souffler
Lesson-huffing-task-1 = Le pion noir pouvait prendre et ne l’a pas fait. Vous pouvez donc le souffler, c’est-à-dire l’ôter du plateau. Choisissez c3, puis jouez un coup.
Lesson-huffing-wrong-1 = Le droit de souffler ne dure qu’un tour. Choisissez le pion noir c3 avant de jouer.
Lesson-huffing-moral = Souffler n’est pas jouer : vous ôtez la pièce et gardez le trait. En partie, un guide vous oblige à prendre, sauf si vous le désactivez dans Joueurs.

Lesson-huffed-title = Se faire souffler
Lesson-huffed-task-1 = Votre pion a1 peut prendre. Pour une fois, allez plutôt de e1 en e2, jouez quand même, et observez.
Lesson-huffed-wrong-1 = En vraie partie, il faut prendre. Ici, allez de e1 en e2 pour voir ce que coûte l’oubli.
Lesson-huffed-moral = Vous perdez la pièce qui pouvait sauter, même si c’est une autre qui a bougé. Prenez donc dès que possible.

Lesson-crowning-title = Aller à dame
Lesson-crowning-task-1 = Un pion qui atteint la dernière rangée est damé : il devient dame. Allez-y en sautant.
Lesson-crowning-wrong-1 = La dernière rangée est la 5. Le pion c3 peut l’atteindre d’un saut.
Lesson-crowning-moral = Une dame vaut bien plus qu’un pion : protégez votre première rangée.

Lesson-king-title = La dame volante
Lesson-king-task-1 = Une dame vole le long des lignes, même en arrière, et saute de loin. Prenez les trois.
Lesson-king-wrong-1 = Suivez la grande diagonale jusqu’en e5, longez le haut vers la gauche, puis descendez.
Lesson-king-moral = Une dame se pose sur tout point libre derrière sa victime : visez celui qui mène plus loin.

Lesson-any-way-title = Alquerque : en tous sens
Lesson-any-way-task-1 = Dans l’Alquerque médiéval, un pion va en tous sens, et la dernière rangée n’a rien de spécial. Repartez en arrière et prenez-en deux.
Lesson-any-way-wrong-1 = De c5, sautez c4 en arrière, puis continuez sur la diagonale.
Lesson-any-way-moral = Un pion qui vous a dépassé peut encore vous prendre : regardez aussi derrière vous.

Lesson-bell-title = Règles de Bell
Lesson-bell-task-1 = Chez Bell, un pion ne recule jamais et ne revient sur aucun point. Allez en a2.
Lesson-bell-wrong-1 = Montez tout droit, en a2.
Lesson-bell-task-2 = Choisissez votre pion : le point barré lui est interdit. Le pion noir, sur sa dernière rangée, ne fait plus un pas. Jouez un coup.
Lesson-bell-wrong-2 = Tout coup permis convient.
Lesson-bell-moral = Qui ne peut plus jouer perd. Chez Bell, les coups en réserve comptent autant que les pièces.

Lesson-opening-title = L’échange d’ouverture
Lesson-opening-task-1 = Vous avez les Noirs. Le premier pas des Blancs offre toujours une prise. Prenez.
Lesson-opening-wrong-1 = De c4, sautez c3.
Lesson-opening-task-2 = Les Blancs ont dû reprendre, trouant leur première rangée. Profitez-en pour damer.
Lesson-opening-wrong-2 = Regardez la diagonale depuis a3.
Lesson-opening-moral = Après c2-c3, les prises forcées mènent les Noirs droit à dame. Gare aux trous que laisse une reprise.

Lesson-sacrifice-title = Deux pour un
Lesson-sacrifice-task-1 = Les Noirs doivent prendre ou être soufflés : profitez-en. Offrez un pion en c3 pour les attirer devant c1.
Lesson-sacrifice-wrong-1 = Offrez le pion c2, pour que la prise des Noirs finisse en c2.
Lesson-sacrifice-task-2 = Raflez-en deux.
Lesson-sacrifice-wrong-2 = Un pour un n’est qu’un échange. Sautez depuis c1 et continuez en diagonale.
Lesson-sacrifice-moral = Donner un pion pour deux : c’est souvent ainsi qu’on prend l’avantage.

Lesson-trap-title = Deux dames contre une
Lesson-trap-task-1 = La dame noire tient la grande diagonale. Offrez-y une dame, l’autre attendant derrière.
Lesson-trap-wrong-1 = Placez la dame c5 au centre. Les Noirs devront la prendre ou être soufflés.
Lesson-trap-task-2 = Elle a dû se poser devant votre autre dame. Concluez.
Lesson-trap-wrong-2 = De e5, sautez en diagonale.
Lesson-trap-moral = Une dame isolée fuit trop vite. Piégez-la en la forçant à prendre.

Lesson-triangles-title = Sholo Guti : les triangles
Lesson-triangles-task-1 = Deux points qui se suivent sur une ligne sont voisins, même s’ils semblent éloignés. Prenez trois pions en un tour, en sautant d’abord c1.
Lesson-triangles-wrong-1 = Suivez la base jusqu’en e1, puis le côté du triangle jusqu’en c3, et enfin la ligne du milieu.
Lesson-triangles-moral = Chaque triangle touche le carré en un seul point. Qui l’occupe tient la porte.

Lesson-two-threats-title = Sholo Guti : deux menaces
Lesson-two-threats-task-1 = Ici, nul n’est obligé de prendre : offrir un pion ne force rien. Attaquez-en deux à la fois : passez entre eux, en c5.
Lesson-two-threats-wrong-1 = Allez de c4 en c5. Aucun des deux pions noirs ne peut vous y prendre, car l’autre est derrière.
Lesson-two-threats-task-2 = Un seul a pu être sauvé. Prenez l’autre.
Lesson-two-threats-wrong-2 = De c5, sautez d5.
Lesson-two-threats-moral = Sans prise obligatoire, on gagne des pions par des doubles menaces imparables.

Lesson-long-lines-title = Peralikatuma : longues lignes
Lesson-long-lines-task-1 = Le côté de chaque triangle se prolonge à travers le carré, jusqu’au triangle suivant. Suivez-le depuis c1 et prenez quatre pions.
Lesson-long-lines-wrong-1 = Suivez la diagonale jusqu’en i7, puis tournez le long de la base de ce triangle.
Lesson-long-lines-moral = Au fond d’un triangle, un pion est plus près du combat qu’il n’y paraît.

Lesson-corners-title = Peralikatuma : coins sûrs
Lesson-corners-task-1 = Depuis e3, les Noirs menacent de sauter votre pion d2. Mettez-le là où aucun saut ne peut l’atteindre.
Lesson-corners-wrong-1 = Le pion d2 est toujours en danger. Reculez dans le coin, en c1.
Lesson-corners-moral = Aucune ligne ne se prolonge au-delà d’un coin : un pion y est imprenable.

Lesson-three-rows-title = Awithlaknannai : trois rangées
Lesson-three-rows-task-1 = On saute le long des rangées, ou à travers celle du milieu. Ici, il faut prendre et finir la rafle. Prenez-en trois.
Lesson-three-rows-wrong-1 = Coupez de a1 en b3, suivez cette rangée jusqu’en d3, puis redescendez en e1.
Lesson-three-rows-moral = Sur une rangée du bord, un pion n’est pris que le long de celle-ci. Au milieu, sauf aux deux bouts, trois lignes traversent chaque point.

Lesson-bait-title = Awithlaknannai : l’appât
Lesson-bait-task-1 = Les Noirs doivent prendre tout ce que vous offrez. Mettez un pion en d2 : la prise finira devant c1.
Lesson-bait-wrong-1 = Suivez la rangée du milieu, de c2 en d2.
Lesson-bait-task-2 = Raflez-en trois.
Lesson-bait-wrong-2 = Sautez de c1 en b3, puis continuez sur cette rangée.
Lesson-bait-moral = Avant chaque pas, calculez jusqu’au bout les prises qu’il impose.
