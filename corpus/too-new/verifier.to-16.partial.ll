define <2 x i8> @ranged(ptr %p) {
  %v = load <2 x i8>, ptr %p, !range !0
  ret <2 x i8> %v
}

define void @scalable() {
  %slot = alloca { <vscale x 1 x i8>, <vscale x 1 x i8> }
  ret void
}

define i32 @jump() {
  %out = callbr i32 asm "", "=r,!i"() to label %next [label %away]
next:
  ret i32 %out
away:
  ret i32 %out
}

!0 = !{i8 0, i8 2}
