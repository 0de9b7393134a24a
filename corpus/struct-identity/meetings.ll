%point = type { i32, i32 }
%size = type { i32, i32 }
%box = type { %point, %point }
%named = type { i8*, i1 }
@unit = global %box { %size zeroinitializer, %point zeroinitializer }
declare { i32*, i1 } @try()

define i1 @f(%size* %p, i1 %c) {
entry:
  %slot = alloca %size
  %s = load %size* %p
  %x = extractvalue %point %s, 0
  %tried = call { i32*, i1 } @try()
  br label %exit
exit:
  %r = phi %named [ %tried, %entry ]
  %ok = extractvalue %named %r, 1
  ret i1 %ok
}
