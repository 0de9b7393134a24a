@g = global ptr null ; <i8**> [#uses=4]
