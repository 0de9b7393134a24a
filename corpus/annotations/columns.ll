%struct.with_a_long_name = type { i32 }

define void @f(%struct.with_a_long_name** %p, i64* %q) {
  %grows = load i64* %q                           ; <i64> [#uses=0]
  %shrinks = load %struct.with_a_long_name** %p, align 8 ; <%struct.with_a_long_name*> [#uses=0]
  %overflows.by.some = load i64* %q, align 8      ; <i64> [#uses=0]
  %own = load i64* %q               ; <i64> [#uses=0]
  %loose = load i64* %q ; <i64> [#uses=0]
  ret void
}
