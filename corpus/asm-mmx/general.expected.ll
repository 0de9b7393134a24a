define void @f(ptr %p) {
  %a = load <1 x i64>, ptr %p
  %operand = bitcast <1 x i64> %a to i64
  %b.bits = call i64 asm "notq $0", "=r,0"(i64 %operand)
  %b = bitcast i64 %b.bits to <1 x i64>
  %c.bits = call { <1 x i64>, i64 } asm "movq $2, $0; movq $2, $1", "=y,=r,y"(<1 x i64> %b)
  %c.part = extractvalue { <1 x i64>, i64 } %c.bits, 0
  %c.part1 = insertvalue { <1 x i64>, <1 x i64> } poison, <1 x i64> %c.part, 0
  %c.part2 = extractvalue { <1 x i64>, i64 } %c.bits, 1
  %c.part3 = bitcast i64 %c.part2 to <1 x i64>
  %c = insertvalue { <1 x i64>, <1 x i64> } %c.part1, <1 x i64> %c.part3, 1
  %d = extractvalue { <1 x i64>, <1 x i64> } %c, 1
  %operand1 = bitcast <1 x i64> %d to i64
  call void asm "movq $0, $1", "r,y"(i64 %operand1, <1 x i64> %a)
  ret void
}
