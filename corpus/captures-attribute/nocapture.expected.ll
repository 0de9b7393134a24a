declare i64 @strlen(ptr captures(none) readonly)

define i64 @f(ptr captures(none) %s) {
  %n = call i64 @strlen(ptr captures(none) %s)
  ret i64 %n
}
