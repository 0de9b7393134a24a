@llvm.noinline = appending global [1 x i8*] [i8* bitcast (void ()* @slow to i8*)]

define void @slow() nounwind {
  ret void
}
