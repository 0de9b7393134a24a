%struct.with_a_long_name = type { i32 }

define void @f(ptr %p, ptr %q) {
  %grows = load i64, ptr %q                       ; <i64> [#uses=0]
  %shrinks = load ptr, ptr %p, align 8            ; <ptr> [#uses=0]
  %overflows.by.some = load i64, ptr %q, align 8  ; <i64> [#uses=0]
  %own = load i64, ptr %q           ; <i64> [#uses=0]
  %loose = load i64, ptr %q ; <i64> [#uses=0]
  ret void
}
