declare i32 @setjmp(ptr) returns_twice nounwind
declare i32 @"vfork"() returns_twice
declare i32 @getcontext(ptr) returns_twice
declare i32 @setjump(ptr)
