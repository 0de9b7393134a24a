; A program for the examples that instrument stores. It makes three.
@total = global i32 0

define i32 @main() {
  %1 = alloca i32
  store i32 1, ptr %1
  br label %2

2:
  %3 = phi i32 [ 0, %0 ], [ %4, %2 ]
  %4 = add i32 %3, 1
  store i32 %4, ptr @total
  %5 = icmp eq i32 %4, 2
  br i1 %5, label %6, label %2

6:
  ret i32 0
}
