%n = call i32 (ptr, ...) @printf(ptr %s)
%f = call ptr @pick()
