	%0 = type { i32 }		; type %0
	%1 = type opaque
%early = type { i8, ptr }
%byte = type i8
; only another name
%self = type ptr
%twice = type { i8 }
@a = external global %0
@b = external global %early
@c = external global %byte
@d = external global %self

define void @f(ptr %make, %self %s) {
  %made = call { i32 } (i8) %make(i8 1)
  %next = load ptr, %self %s
  ret void
}
