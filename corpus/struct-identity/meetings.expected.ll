%point = type { i32, i32 }
%size = type { i32, i32 }
%box = type { %point, %point }
%named = type { ptr, i1 }
@unit = global %box { %point zeroinitializer, %point zeroinitializer }
declare { ptr, i1 } @try()

define i1 @f(ptr %p, i1 %c) {
entry:
  %slot = alloca %size
  %s = load %point, ptr %p
  %x = extractvalue %point %s, 0
  %tried = call { ptr, i1 } @try()
  br label %exit
exit:
  %r = phi { ptr, i1 } [ %tried, %entry ]
  %ok = extractvalue { ptr, i1 } %r, 1
  ret i1 %ok
}
