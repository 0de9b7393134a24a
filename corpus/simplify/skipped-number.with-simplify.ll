; The skipped line would have to follow the new numbers.
define i32 @f(ptr %p) {
  %1 = bitcast ptr %p to ptr
  %2 = load i32, ptr %1
  ; llup: skip
  ret i32 %2
}
