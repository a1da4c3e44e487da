Theme-plain = بسيط
    .text = لأعلى تباين
    .pieces = أقراص بسيطة
