@table = global [4 x i16] zeroinitializer

define i32 @f(ptr %p, ptr %q) {
  %v = call i32 asm "", "=r,=*m,0,r,*m,~{memory}"(ptr nonnull elementtype(i32) align 4 %p, i32 1, ptr %p, ptr elementtype(ptr) %q)
  call void asm "", "*m"(ptr elementtype(i64) @table)
  ret i32 %v
}
