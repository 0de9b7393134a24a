define i32 @poll(ptr %port) {
  %v = load atomic volatile i32, ptr %port acquire, align 4
  store volatile i32 0, ptr %port
  ret i32 %v
}
