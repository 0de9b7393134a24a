@g = global i8* null ; <i8**> [#uses=4]
