@llvm.noinline = appending global [1 x ptr] [ptr @slow]

define void @slow() noinline nounwind {
  ret void
}
