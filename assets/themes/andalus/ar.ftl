Theme-andalus = الأندلس
    .text = خشب جوز ونحاس على جلد
    .pieces = أقراص منقوشة
    .fine-pieces = أقراص مطعّمة
