declare ptr @pick()
declare ptr @pick_variadic()

define void @run(ptr %indirect) {
  %a = call ptr @pick()
  %b = call ptr @pick_variadic()
  %c = call ptr %indirect()
  ret void
}
