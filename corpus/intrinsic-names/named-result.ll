%pair = type { i32, i1 }

declare %pair @llvm.sadd.with.overflow.i32(i32, i32)

define %pair @add(i32 %a, i32 %b) {
  %sum = call %pair @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  ret %pair %sum
}
