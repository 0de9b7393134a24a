@g = global i32 0
@a = global ptr @g
@b = global ptr @g

define i32 @f(i32 %x, i1 %c) {
  %y = add i32 %x, %x
  br i1 %c, label %done, label %done
done:
  %z = phi i32 [ %y, %0 ], [ %y, %0 ]
  ret i32 %z
  uselistorder i32 %x, { 1, 0 }
  uselistorder label %done, { 1, 0 }
}

uselistorder ptr @g, { 1, 0 }
