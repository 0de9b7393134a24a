define ptr @f(i64 %n, ptr %p) {
  %low = trunc nuw i64 %n to i32
  %at = getelementptr inbounds nuw i8, ptr %p, i32 %low
  ret ptr %at
}
