%n = call i32 (i8*, ...)* @printf(i8* %s)
%f = call void ()* @pick()
%g = call i32 ()* @either()
