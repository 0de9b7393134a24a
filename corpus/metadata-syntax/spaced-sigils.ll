; LLVM reads `!` and what follows it as two tokens.
define i32 @get(i32* %p) {
  %v = load i32* %p, !range ! 0
  ret i32 %v
}
! 0 = metadata ! {i32 0, i32 2}
