%v = load ptr %p
