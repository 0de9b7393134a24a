; LLVM reads `!` and what follows it as two tokens.
define i32 @get(ptr %p) {
  %v = load i32, ptr %p, !range ! 0
  ret i32 %v
}
! 0 = ! {i32 0, i32 2}
