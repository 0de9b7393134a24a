define ptr @dead() {
  ret ptr null

unreachable:
  %a = bitcast ptr %b to ptr
  %b = getelementptr i8, ptr %a, i64 0
  %self = bitcast ptr %self to ptr
  ret ptr %a
}
