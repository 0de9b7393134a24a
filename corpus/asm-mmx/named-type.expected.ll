%mm = type <1 x i64>

define void @f(ptr %p) {
  %v = load %mm, ptr %p
  %operand = bitcast %mm %v to i64
  call void asm "", "r"(i64 %operand)
  ret void
}
