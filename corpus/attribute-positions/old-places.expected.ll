%pair = type { i32, i32 }

declare zeroext i8 @narrow(i16 signext, ptr byval(%pair)) nounwind
declare signext i8 @twice()
declare void @nothing()
declare i32 @count(i8 signext, ...)

define signext i8 @f(i16 %x, ptr %p, ptr %callback) {
  %r = call zeroext i8 @narrow(i16 signext %x, ptr byval(%pair) %p) nounwind
  %s = call signext i8 %callback(i8 signext %r)
  %n = call i32 (i8, ...) @count(i8 zeroext 1, float 1.0)
  ret i8 %s
}
