@3 = global i8 0 ; /* is no comment here

define i64 @f(i32 range(i32 0, 9) %4) memory(none) {
samesign:
  %wide = zext nneg i32 %4 to i64, !noext !0
  ret i64 %wide
}

!0 = !{}
