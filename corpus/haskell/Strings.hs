-- "%v = load i8* %p"
text' = "define void @f(i8* %p) {\n\
        \  store i8 0, i8* %p\n\
        \  ret void\n\
        \}"
quoted = [r|declare void @g(i8*)|]
squares xs = [x|x <- xs]
