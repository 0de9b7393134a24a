%pair = type { i32, i32 }

@pair = global %pair zeroinitializer
@far = addrspace(1) global i32 0
@table = global [3 x ptr] [ptr @pair, ptr getelementptr (%pair, ptr @pair, i32 0, i32 1), ptr null]
@near = global ptr addrspace(1) @far
@glued = global i64 ptrtoint(ptr @pair to i64)
@lanes = global <2 x ptr> zeroinitializer

@first = alias i32, ptr @pair
@bytes = alias i8, ptr @pair
@second = alias i8, getelementptr (%pair, ptr @pair, i32 0, i32 1)

declare void @any(...)
declare void @none()

define void @calls() {
  call void @any(i32 1)
  call void (i32, ...) @none(i32 1, double 2.0)
  ret void
}
