%v = load ptr, ptr %p ; <ptr> [#uses=4]
