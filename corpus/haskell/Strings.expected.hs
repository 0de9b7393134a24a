-- "%v = load i8* %p"
text' = "define void @f(ptr %p) {\n\
        \  store i8 0, ptr %p\n\
        \  ret void\n\
        \}"
quoted = [r|declare void @g(ptr)|]
squares xs = [x|x <- xs]
