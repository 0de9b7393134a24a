declare void @outside()
@inside = global ptr @outside
@first = weak alias ptr, ptr @inside
@second = alias ptr, ptr @inside

define void @f() {
  call void @outside()
  ret void
}
