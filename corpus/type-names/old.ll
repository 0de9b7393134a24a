	type { i32 }		; type %0
	type opaque
%early = type { %byte, %byte* }
%byte = type i8
%same = type %early ; only another name
%maker = type { i32 } (i8)
%self = type %self*
%twice = type { i8 }
%twice = type { i8 }
@a = external global %0
@b = external global %same
@c = external global %byte
@d = external global %self

define void @f(%maker* %make, %self %s) {
  %made = call %maker* %make(i8 1)
  %next = load %self %s
  ret void
}
