define i32 @echo(i32 %x) naked {
  ret i32 %x
}
