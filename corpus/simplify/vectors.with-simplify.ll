declare void @use(...)

define void @f(ptr %p, <2 x ptr> %v, <2 x i32> %n) {
  %splats = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
  %same = getelementptr i8, <2 x ptr> %v, <2 x i64> <i64 0, i64 0>
  %moves = getelementptr i8, <2 x ptr> %v, <2 x i64> <i64 0, i64 1>
  %numbers = bitcast <2 x i32> %n to <2 x i32>
  %wide = bitcast <2 x i32> %numbers to i64
  call void (...) @use(<2 x ptr> %splats, <2 x ptr> %same, <2 x ptr> %moves, i64 %wide)
  ret void
}
