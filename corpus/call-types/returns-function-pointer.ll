declare i32 ()* @pick()
declare void (...)* @pick_variadic()

define void @run(i32 ()* ()* %indirect) {
  %a = call i32 ()* @pick()
  %b = call void (...)* @pick_variadic()
  %c = call i32 ()* %indirect()
  ret void
}
