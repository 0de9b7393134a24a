define i32 @get(i32* %p) {
  ; llup: skip
  %old = load volatile i32* %p, align 0
  %new = load i32* %p
  ret i32 %new
}
