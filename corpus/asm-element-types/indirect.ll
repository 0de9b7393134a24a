@table = global [4 x i16] zeroinitializer

define i32 @f(i32* %p, i8** %q) {
  %v = call i32 asm "", "=r,=*m,0,r,*m,~{memory}"(i32* nonnull align 4 %p, i32 1, i32* %p, i8 **%q)
  call void asm "", "*m"(i64* bitcast ([4 x i16]* @table to i64*))
  ret i32 %v
}
