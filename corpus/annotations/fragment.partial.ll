%v = load i8** %p ; <i8*> [#uses=4]
