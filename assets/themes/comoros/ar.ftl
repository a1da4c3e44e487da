Theme-comoros = جزر القمر
    .text = أخاديد في الرمل عند حافة الماء
    .pieces = حصى
    .fine-pieces = صدف وسبج
