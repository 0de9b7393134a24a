declare i8* @make()

define void @f() {
  %kept = call i8* @make() [ "clang.arc.attachedcall"(i64 0) ]
  %unused = call i8* @make() [ "clang.arc.attachedcall"(i64 1) ]
  ret void
}
