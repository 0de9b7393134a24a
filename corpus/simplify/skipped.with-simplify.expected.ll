; What a skipped line uses stays.
define i32 @f(ptr %p) {
  %b = bitcast ptr %p to ptr
  ; llup: skip
  store i32 0, ptr %b
  %v = load i32, ptr %b
  ret i32 %v
}
