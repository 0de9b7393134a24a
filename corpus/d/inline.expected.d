// CHECK: store i32 1, ptr %p
/+ "%v = load i8* %p" +/
alias get = __ir!(`%v = load i32, ptr %0
                   ret i32 %v`, int, int*);
enum put = q"IR
store i32 %1, ptr %0
IR";
enum both = "store i8 0, " ~ "ptr %0";
enum tokens = q{ store i8 0, i8* %0 };
