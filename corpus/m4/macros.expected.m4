include(`util.m4')
define(`TYPED', `$1, ptr')
define(`ADDRESS', `i8*')
dnl %v = load i8* %p
define(`swap', `
define $2 @swap_$1_$2(ptr %p, ptr %q) nounwind {
  %v`'$1 = load $2, ptr %p
  %w = load TYPED(`$2') %p
  forloop(i, 0, eval(WIDTH * 2), `
    store i32 i, ptr %slot_`'i')
  $4
  %x = getelementptr [eval(2*WIDTH) x $2], ptr %a, i32 0, i32 1
  ret $2 %w
}')
each(%v = load i8* %p)
declare void @llvm.memset.p0i8.i32(ptr, i8, i32, i32, i1)
define(`twice', `repeat(2, $1)')
twice(`%v = load i8* %p')
once(`%v = load i8, ptr %p')
