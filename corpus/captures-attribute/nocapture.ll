declare i64 @strlen(ptr nocapture readonly)

define i64 @f(ptr nocapture %s) {
  %n = call i64 @strlen(ptr nocapture %s)
  ret i64 %n
}
