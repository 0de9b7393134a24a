declare void @use(...)

define void @f(ptr %p, <2 x ptr> %v, <2 x i32> %n) {
  %splats = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
  %moves = getelementptr i8, <2 x ptr> %v, <2 x i64> <i64 0, i64 1>
  %wide = bitcast <2 x i32> %n to i64
  call void (...) @use(<2 x ptr> %splats, <2 x ptr> %v, <2 x ptr> %moves, i64 %wide)
  ret void
}
