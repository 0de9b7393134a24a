declare i32 @setjmp(i8*) nounwind
declare i32 @"vfork"()
declare i32 @getcontext(i8*) returns_twice
declare i32 @setjump(i8*)
