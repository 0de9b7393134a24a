declare void @outside()
@near = internal alias void (), void ()* @outside
@far = weak alias i8, bitcast (void ()* @near to i8*)
@inside = global i8* @far
@first = weak alias i8*, i8** @inside
@second = alias i8*, i8** @first

define void @f() {
  call void @near()
  ret void
}
