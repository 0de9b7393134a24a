%pair = type { i32, i1 }

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

define %pair @add(i32 %a, i32 %b) {
  %sum.call = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  %sum.extractvalue = extractvalue { i32, i1 } %sum.call, 0
  %sum.insertvalue = insertvalue %pair poison, i32 %sum.extractvalue, 0
  %sum.extractvalue1 = extractvalue { i32, i1 } %sum.call, 1
  %sum = insertvalue %pair %sum.insertvalue, i1 %sum.extractvalue1, 1
  ret %pair %sum
}
