define i32 @get(ptr %p) {
  ; llup: skip
  %old = load volatile i32* %p, align 0
  %new = load i32, ptr %p
  ret i32 %new
}
