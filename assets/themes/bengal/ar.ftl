Theme-bengal = الفناء
    .text = طباشير على تراب أحمر، في ظل الأوراق
    .pieces = أصداف وبذور
    .fine-pieces = أصداف وبذور مذهّبة
