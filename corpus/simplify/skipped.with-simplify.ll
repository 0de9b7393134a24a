; What a skipped line uses stays.
define i32 @f(ptr %p) {
  %a = bitcast ptr %p to ptr
  %b = bitcast ptr %a to ptr
  %c = bitcast ptr %b to ptr
  ; llup: skip
  store i32 0, ptr %b
  %v = load i32, ptr %c
  ret i32 %v
}
