; At the end of a line, `sext` and `zext` were attributes in any place.
declare zext
  i8 @narrow(i8 sext
  )
declare i8 @get() sext
define void @f() {
  call i8 @narrow(i8 sext
    1) zext
  %x = call i8 @get() sext
  zext i8 %x to i16
  ret void
}
