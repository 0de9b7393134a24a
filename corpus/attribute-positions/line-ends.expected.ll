; At the end of a line, `sext` and `zext` were attributes in any place.
declare zeroext
  i8 @narrow(i8 signext
  )
declare signext i8 @get()
define void @f() {
  call zeroext i8 @narrow(i8 signext
    1)
  %x = call signext i8 @get()
  zext i8 %x to i16
  ret void
}
