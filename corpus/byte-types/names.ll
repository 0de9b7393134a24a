; b8 is no type here.
@b8 = global [3 x i8] c" b8"
