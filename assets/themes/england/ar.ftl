Theme-england = البلوط
    .text = خطوط محروقة في خشب البلوط، على ضوء النار
    .pieces = بقس وأبنوس
    .fine-pieces = أقراص مذهّبة
