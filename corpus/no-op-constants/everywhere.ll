%pair = type { i32, i32 }

@pair = global %pair zeroinitializer
@far = addrspace(1) global i32 0
@table = global [3 x i8*] [i8* bitcast (%pair* @pair to i8*), i8* bitcast (i32* getelementptr (%pair* @pair, i32 0, i32 1) to i8*), i8*bitcast(i32* null to i8*)]
@near = global i8 addrspace(1)* bitcast (i32 addrspace(1)* @far to i8 addrspace(1)*)
@glued = global i64 ptrtoint(i8* bitcast(%pair* @pair to i8*)to i64)
@lanes = global <2 x i32*> getelementptr (<2 x i32*> zeroinitializer, <2 x i32> <i32 0, i32 0>)

@first = alias getelementptr (%pair* @pair, i32 0, i32 0)
@bytes = alias bitcast (i32* getelementptr (%pair* @pair, i32 0, i32 0) to i8*)
@second = alias i8, bitcast (i32* getelementptr (%pair, %pair* @pair, i32 0, i32 1) to i8*)

declare void @any(...)
declare void @none()

define void @calls() {
  call void bitcast (void (...)* @any to void (i32)*)(i32 1)
  call void (i32, ...)* bitcast (void ()* @none to void (i32, ...)*)(i32 1, double 2.0)
  ret void
}
