%pair = type { i32, i32 }

declare i8 @narrow(i16 signext, %pair* byval) zeroext nounwind
declare signext i8 @twice() signext
declare void @nothing() zeroext
declare i32 @count(i8 signext, ...)

define i8 @f(i16 %x, %pair* %p, i8 (i8 signext) signext* %callback) signext {
  %r = call i8 @narrow(i16 %x sext, %pair* %p byval) zeroext nounwind
  %s = call i8 %callback(i8 %r signext) signext
  %n = call i32 (i8 signext, ...)* @count(i8 1 zext, float 1.0 signext)
  ret i8 %s
}
